"""The config's JSON Schema, read by jsonschema, must agree with the program."""
import json
import shutil
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from program import CONFIGS, ROSTERS, arkshift, generate, output_of, run, write_config

EVERY_KEY = Path(__file__).with_name("every_key.yaml")

# Each is the path to a key of every_key.yaml.
MISSPELT_KEYS = [
    "language", "limits.cases", "physics.frame_rate", "operators.0.group",
    "operators.0.where.slot", "operators.1.timing", "enemies.0.weights.step", "enemies.2.flying",
    "geometries.0.angle", "geometries.1.assists.0.frame", "tables.0.decimals",
    "tables.0.where.weight", "tables.1.values.0.aggregate",
]
MISSPELT_WORDS = {
    "language": "eng", "server": "zn", "formats.0": "cvs", "physics.rules": "documneted",
    "operators.1.action": "psuh", "operators.1.force": "moderatly",
    "operators.1.direction": "directonal", "operators.1.skill_level": "M4",
    "operators.1.assumed.0": "timming", "operators.2.ease": "quartic", "enemies.2.body": "moveable",
    "enemies.2.caveat": "hoverring", "enemies.2.assumed": "wieght", "geometries.1.facing": "rihgt",
    "geometries.2.position": "deployble", "tables.0.kind": "lsit", "tables.0.fields.2": "distnace",
    "tables.1.values.0.aggregate": "maximum", "tables.1.values.0.where.outcome": "movd",
}


@pytest.fixture(scope="module")
def schema():
    return json.loads(output_of(arkshift(), "schema"))


@pytest.fixture(scope="module")
def folder(new_folder):
    folder = new_folder()
    shutil.copytree(ROSTERS, folder / "rosters")
    return folder


def load(path):
    # The round trip through JSON unshares what YAML's aliases share.
    return json.loads(json.dumps(yaml.safe_load(path.read_bytes())))


def complaints(schema, config):
    return [error.message for error in Draft7Validator(schema).iter_errors(config)]


def locate(config, path):
    *parents, last = [int(step) if step.isdigit() else step for step in path.split(".")]
    for step in parents:
        config = config[step]
    return config, last


def keys_in(value):
    if isinstance(value, list):
        return set().union(*map(keys_in, value))
    return set(value) | keys_in(list(value.values())) if isinstance(value, dict) else set()


def keys_allowed_by(schema):
    """Leaves out the keys of a `where`, which are fields."""
    if isinstance(schema, list):
        return set().union(*map(keys_allowed_by, schema))
    if not isinstance(schema, dict):
        return set()
    inner = [value for key, value in schema.items() if key != "where"]
    return set(schema.get("properties", {})) | keys_allowed_by(inner)


def assert_both_refuse(schema, folder, config, typo):
    done = run(arkshift(), "generate", write_config(folder, config), "-o", folder / "refused")
    assert done.returncode == 2 and typo in done.stderr.decode()
    assert complaints(schema, config), f"the program refuses {typo}, but the schema accepts it"


def test_the_schema_is_valid_draft_07(schema):
    assert schema["$schema"] == Draft7Validator.META_SCHEMA["$schema"]
    assert complaints(Draft7Validator.META_SCHEMA, schema) == []


@pytest.mark.parametrize("name", ["arkshift.yaml", "pits.yaml", "spreadsheet.yaml", "wiki.yaml"])
def test_the_schema_accepts_a_shipped_config(schema, name):
    assert complaints(schema, load(CONFIGS / name)) == []


def test_both_accept_a_config_that_uses_every_key(schema, folder):
    config = load(EVERY_KEY)
    assert keys_allowed_by(schema) - keys_in(config) == set()
    assert complaints(schema, config) == []
    made = generate(folder, Path(shutil.copy(EVERY_KEY, folder)))
    assert {path.stem for path in made.glob("*.csv")} == {"pivot", "atlas", "setups"}
    assert list(made.glob("list/*.csv"))


def test_both_accept_another_name_for_a_server(schema, folder):
    config = {**load(EVERY_KEY), "server": "global"}
    assert (generate(folder, config) / "pivot.csv").is_file()
    assert complaints(schema, config) == []


@pytest.mark.parametrize("path", MISSPELT_KEYS)
def test_both_refuse_a_misspelt_key(schema, folder, path):
    config = load(EVERY_KEY)
    parent, key = locate(config, path)
    parent[key + "x"] = parent.pop(key)
    assert_both_refuse(schema, folder, config, key + "x")


@pytest.mark.parametrize("path", MISSPELT_WORDS)
def test_both_refuse_a_misspelt_word(schema, folder, path):
    config = load(EVERY_KEY)
    parent, key = locate(config, path)
    parent[key] = MISSPELT_WORDS[path]
    assert_both_refuse(schema, folder, config, MISSPELT_WORDS[path])


@pytest.mark.parametrize("key", ["operators", "enemies", "geometries"])
def test_both_refuse_a_config_without_a_required_key(schema, folder, key):
    config = load(EVERY_KEY)
    del config[key]
    assert_both_refuse(schema, folder, config, key)
