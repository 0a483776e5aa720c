"""JSON, read by Python's json module."""
import json

from program import text_of
from samples import differences


def test_every_name_comes_back_unchanged(names):
    for table, rows in names.tables.items():
        records = json.loads(text_of(names.folder / f"{table}.json"))
        assert differences([[str(v) for v in record.values()] for record in records], rows) == []


def test_each_line_between_the_brackets_is_one_record(names):
    text = text_of(names.folder / "enemies.json")
    first, *lines, last = text.removesuffix("\n").split("\n")
    assert (first, last) == ("[", "]")
    assert [json.loads(line.removesuffix(",")) for line in lines] == json.loads(text)


def test_values_keep_their_types(typed):
    (record,) = json.loads(text_of(typed / "typed.json"))
    assert record == {"operator": "-2", "enemy": "1E3", "skill_level": "7", "effective_level": -2,
                      "start_distance": 1.5, "flying": False, "tags": ["a", "b"], "stage": None}
    assert record["flying"] is False
