"""Lua modules, read by Lua 5.1 and by MediaWiki's own mw.loadData."""
import pytest

import hostile
from lua import load_module
from program import text_of
from rendered import shown
from samples import differences

FIELDS = {"enemies": ["enemy", "enemy_id", "enemy_level"],
          "operators": ["operator", "operator_id", "skill_id", "part", "skill"]}

# In hexadecimal, so that the wiki's parser cannot touch the names on their way out.
HEX_NAMES = """return {names = function()
  local names = {}
  for i, row in ipairs(mw.loadData("Module:Names")) do
    names[i] = row.enemy:gsub(".", function(c) return ("%02x"):format(c:byte()) end)
  end
  return table.concat(names, ",")
end}"""


def rows_of(path, fields):
    return [[str(record.get(field)) for field in fields] for record in load_module(path)]


def test_every_name_comes_back_unchanged(names):
    for table, rows in names.tables.items():
        assert differences(rows_of(names.folder / f"{table}.lua", FIELDS[table]), rows) == []


def test_values_keep_their_types_and_an_empty_one_is_nil(typed):
    (record,) = load_module(typed / "typed.lua")
    assert record == {"operator": "-2", "enemy": "1E3", "skill_level": "7", "effective_level": -2,
                      "start_distance": 1.5, "flying": False, "tags": ["a", "b"]}
    assert record["flying"] is False


def test_a_hostile_title_stays_inside_its_comment(prose):
    modules = [load_module(prose / f"t{number}.lua") for number in range(len(hostile.PROSE))]
    assert differences([[row["enemy"] for row in module] for module in modules],
                       [["Dummy"]] * len(modules)) == []


def test_mw_loaddata_gives_back_every_name_from_a_saved_module(wiki, hostile_names):
    wiki.save("Module:Names", text_of(hostile_names.folder / "enemies.lua"))
    wiki.save("Module:Hex", HEX_NAMES)
    names = shown(wiki.render("{{#invoke:Hex|names}}")).split(",")
    assert differences([bytes.fromhex(name).decode() for name in names], hostile.NAMES) == []


def test_a_large_module_is_split_under_2_mib_with_no_row_lost(oversized):
    parts = [oversized.folder / name for name in ("big.lua", "big.part2.lua", "big.part3.lua")]
    assert set(oversized.folder.glob("*.lua")) == set(parts)
    assert max(part.stat().st_size for part in parts) < 2 * 1024 * 1024
    rows = [row for part in parts for row in rows_of(part, FIELDS["enemies"])]
    assert differences(rows, oversized.tables["big"]) == []


@pytest.mark.parametrize("value", ["function() end", "setmetatable({}, {})", "{[{}] = 1}"])
def test_the_loader_of_these_tests_refuses_what_mw_loaddata_does(tmp_path, value):
    (tmp_path / "bad.lua").write_text(f"return {{ {value} }}")
    with pytest.raises(AssertionError, match="may not hold|setmetatable|a key is"):
        load_module(tmp_path / "bad.lua")
