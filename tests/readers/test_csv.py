"""CSV, read by Python's csv module."""
import codecs
import csv
import re
from unittest.mock import ANY

import samples

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def read(path, encoding="utf-8"):
    with open(path, encoding=encoding, newline="") as file:
        return list(csv.reader(file, strict=True))


def guarded(text):
    """A formula behind apostrophes gets one more, or taking the guard off would be ambiguous."""
    return "'" + text if text.lstrip("'").startswith(FORMULA_STARTS) else text


def test_every_name_comes_back_with_only_a_formula_guard_added(names):
    for table, rows in names.tables.items():
        expected = [[text if text is ANY else guarded(text) for text in row] for row in rows]
        assert samples.differences(read(names.folder / f"{table}.csv")[1:], expected) == []


def test_a_carriage_return_is_kept_and_guarded(returns):
    assert read(returns / "returns.csv")[1:] == [["a\rb"], ["'\rc"]]


def test_a_negative_number_is_not_guarded_though_the_same_text_is(typed):
    row = dict(zip(*read(typed / "typed.csv")))
    assert (row["effective_level"], row["operator"]) == ("-2", "'-2")
    assert re.fullmatch(r"1\.50*", row["start_distance"])


def test_bom_puts_a_byte_order_mark_before_the_same_table(tmp_path, real_zh):
    marked = samples.real_names(tmp_path, "zh", bom=True).folder / "enemies.csv"
    plain = real_zh.folder / "enemies.csv"
    assert marked.read_bytes() == codecs.BOM_UTF8 + plain.read_bytes()
    assert read(marked, "utf-8-sig")[0] == read(plain)[0] == ["enemy", "enemy_id", "enemy_level"]
