"""Runs the binary that the ARKSHIFT environment variable names, and other programs."""
import json
import os
import shutil
import subprocess
from pathlib import Path

CONFIGS = Path(__file__).resolve().parents[2] / "config"
ROSTERS = CONFIGS / "rosters"
FORMATS = ["csv", "json", "lua", "markdown", "wikitext", "xlsx", "html"]


def tool(name):
    """A missing reader is a failure: a skip would look like a pass."""
    path = shutil.which(name)
    assert path, f"{name} is not on PATH"
    return path


def run(*command, stdin=b"", env=None):
    return subprocess.run([str(word) for word in command], input=stdin, capture_output=True,
                          env={**os.environ, **(env or {})}, timeout=300)


def output_of(*command, **options):
    done = run(*command, **options)
    assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")[-2000:]
    return done.stdout.decode()


def arkshift():
    assert os.environ.get("ARKSHIFT"), "set ARKSHIFT to the path of the arkshift binary"
    return tool(os.environ["ARKSHIFT"])


def write_config(folder, config):
    """JSON is YAML in which every text is quoted, so `no` and `1E3` go in as text."""
    path = folder / "config.yaml"
    path.write_text(json.dumps(config, ensure_ascii=False, indent=1), encoding="utf-8")
    return path


def generate(folder, config, *options):
    """Makes the tables of a config (a path or a dict) and returns their folder."""
    path = config if isinstance(config, Path) else write_config(folder, config)
    output_of(arkshift(), "generate", path, "-o", folder / "out", *options)
    return folder / "out"


def small_config(**keys):
    """One push on one enemy, with the given keys added or replaced."""
    return {
        "operators": [{"name": "Pusher", "action": "push", "force": 1}],
        "enemies": [{"name": "Dummy", "weight": 1}],
        "geometries": [{"name": "ahead", "start_distance": 1}],
        **keys,
    }


def text_of(path):
    """Unlike read_text, leaves carriage returns alone."""
    return path.read_bytes().decode()
