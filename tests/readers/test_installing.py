"""Installed or packaged, the program needs nothing of the checkout."""
import os
from pathlib import Path

from program import CONFIGS, arkshift, output_of

CHECKOUT = CONFIGS.parent


def assert_makes_the_default_tables(program, folder):
    # A program that does not know where the checkout is cannot depend on it.
    assert os.fsencode(CHECKOUT / "config") not in program.read_bytes()
    folder.mkdir()
    output_of("env", "--chdir", folder, program, "generate")
    made = {path.name: path.read_bytes() for path in (folder / "output").iterdir()}
    committed = CHECKOUT / "output"
    assert made == {path.name: path.read_bytes() for path in committed.iterdir() if path.is_file()}


def test_the_installed_program_makes_the_default_tables(tmp_path):
    output_of("cmake", "--install", Path(arkshift()).parent, "--prefix", tmp_path / "prefix")
    assert_makes_the_default_tables(tmp_path / "prefix/bin/arkshift", tmp_path / "empty")


def test_the_package_declares_its_libraries_and_makes_the_default_tables(tmp_path):
    settings = Path(arkshift()).with_name("CPackConfig.cmake")
    output_of("cpack", "--config", settings, "-B", tmp_path)
    [package] = tmp_path.glob("arkshift_*.deb")
    depends = output_of("dpkg-deb", "--field", package, "Depends")
    assert all(name in depends for name in ("libtbb", "libyaml-cpp", "libxlsxwriter"))
    output_of("dpkg-deb", "--extract", package, tmp_path / "root")
    assert_makes_the_default_tables(tmp_path / "root/usr/bin/arkshift", tmp_path / "empty")
