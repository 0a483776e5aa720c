"""The core in the browser gives the rows of the native guide, for whatever the config chose."""
import pytest

from pit_configs import guide, on_stages, pit_config, stage_ids
from planner import GUIDE_ROWS, SETUP_FIELDS, SETUP_ROWS, native_rows, open_planner
from program import generate


def planner_rows(browser, folder, is_challenge=False, alternatives=([],), script=GUIDE_ROWS):
    open_planner(browser, folder)
    browser.driver.set_script_timeout(240)
    text = browser.driver.execute_async_script(script, is_challenge, alternatives)
    return set(text.splitlines())


def assert_same(planner, native, at_least):
    assert len(native) >= at_least
    assert (sorted(planner - native)[:5], sorted(native - planner)[:5]) == ([], [])


def test_every_row_of_four_dozen_real_stages(browser, new_folder):
    setups = {"name": "setups", "kind": "setups", "formats": "csv"}
    folder = generate(new_folder(), pit_config([on_stages(stage_ids(48))], [guide(), setups]))
    assert_same(planner_rows(browser, folder), native_rows(folder), at_least=2000)
    assert_same(planner_rows(browser, folder, script=SETUP_ROWS),
                native_rows(folder, "setups", SETUP_FIELDS), at_least=300)


def test_challenge_mode_and_modifiers_need_not_be_in_the_config(browser, new_folder):
    stages = stage_ids(12)
    alternatives = [["pus-y"], ["hok-y"], ["weightless", "tactical-point"], ["rusted-blade"]]
    plain = generate(new_folder(), pit_config([on_stages(stages)], [guide()]))
    changed = generate(new_folder(), pit_config(
        [on_stages(stages, challenge=True, modifiers=alternatives)], [guide(formats="csv")]))
    assert_same(planner_rows(browser, plain, True, alternatives), native_rows(changed), 500)


@pytest.mark.parametrize("geometry, table, config", [
    ({}, {}, {"physics": {"rules": "client", "move_multiplier": 0.8, "frame_rate": 60}}),
    ({"blocking": False}, {}, {}),
    ({"force_bonus": 1, "weight_bonus": -1, "facing": ["up", "left"]}, {}, {}),
    ({}, {"where": {"action": "pull", "weight": {"from": 1}, "skill_level": {"from": 7}}}, {}),
], ids=["physics", "blocking", "geometry", "selection"])
def test_the_config_is_honoured(browser, new_folder, geometry, table, config):
    folder = generate(new_folder(), pit_config(
        [on_stages(["2-8", "3-3"], **geometry)], [guide(**table)], **config))
    assert_same(planner_rows(browser, folder), native_rows(folder), at_least=10)
