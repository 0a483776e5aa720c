"""The program for Linux, and the one from the zip in a wine of its own."""
import os
import pty
import re
import select
import subprocess
import zipfile
from pathlib import Path

import pytest

PATIENCE = 600  # seconds


class Program:
    def __init__(self, command, environment=None):
        self.command = command
        self.environment = environment

    def start(self, folder, *arguments, **streams):
        streams = streams or dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                  stderr=subprocess.PIPE)
        return subprocess.Popen([*self.command, *arguments], cwd=folder, env=self.environment,
                                **streams)

    def run(self, folder, *arguments):
        """The status, standard output as bytes, and standard error as text."""
        process = self.start(folder, *arguments)
        out, err = process.communicate(timeout=PATIENCE)
        return process.returncode, out, err.decode()

    def must(self, folder, *arguments):
        status, out, err = self.run(folder, *arguments)
        assert status == 0, err
        return out

    def in_own_console(self, folder, *arguments, prompt=None):
        """Wine gives a program on a terminal a console to itself, as a double-click does.

        Presses Enter at `prompt`. Returns the status, and what was shown without its spaces.
        """
        ours, theirs = pty.openpty()
        process = self.start(folder, *arguments, stdin=theirs, stdout=theirs, stderr=theirs)
        raw, shown = b"", ""
        while True:
            if select.select([ours], [], [], 1)[0]:
                raw += os.read(ours, 65536)
                shown = re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|\s", "", raw.decode(errors="ignore"))
            elif process.poll() is not None:
                break
            elif prompt and re.search(prompt, shown):
                os.write(ours, b"\r")
        os.close(ours)
        os.close(theirs)
        return process.returncode, shown


@pytest.fixture(scope="session")
def linux():
    return Program([os.environ["ARKSHIFT"]])


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    environment = dict(
        os.environ, WINEPREFIX=str(tmp_path_factory.mktemp("wine")), WINEDEBUG="-all",
        LC_ALL="C.UTF-8", WINEDLLOVERRIDES="mscoree,mshtml,winebrowser.exe,winemenubuilder.exe=")
    environment.pop("DISPLAY", None)
    quiet = dict(env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    # Wine's own processes start here, or they would inherit a test's pipes and hold them open.
    subprocess.run(["wineserver", "--persistent"], **quiet)
    subprocess.run(["wine", "wineboot", "--init"], **quiet)
    yield Program(["wine"], environment)
    subprocess.run(["wineserver", "--kill"], **quiet)


@pytest.fixture(scope="session")
def unzipped(tmp_path_factory):
    folder = tmp_path_factory.mktemp("zip") / "下载 1"
    zipfile.ZipFile(os.environ["ARKSHIFT_ZIP"]).extractall(folder)
    return folder / "arkshift-windows"


@pytest.fixture(scope="session")
def windows(wine, unzipped):
    return Program([*wine.command, unzipped / "arkshift.exe"], wine.environment)


@pytest.fixture
def excel(wine, tmp_path_factory):
    holder = tmp_path_factory.mktemp("excel") / "hold.exe"
    subprocess.run(["x86_64-w64-mingw32-gcc-posix", Path(__file__).with_name("hold.c"), "-o",
                    holder], check=True)
    return Program([*wine.command, holder], wine.environment)
