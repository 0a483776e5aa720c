"""Both pages in a second engine."""
import pytest

from browser import ROWS
from firefox import Firefox
from pit_configs import guide, on_stages, pit_config
from planner import GUIDE_ROWS, native_rows
from program import generate


@pytest.fixture(scope="module")
def firefox(new_folder):
    instance = Firefox(new_folder())
    yield instance
    instance.close()


def test_the_tables_page_searches(firefox, defaults):
    firefox.open(defaults["zh"], "q=温蒂三技能专三&lang=zh")
    assert [row[:2] + row[3:4] for row in firefox.script(ROWS, "push-distances", True)] == [
        ["温蒂", "3", "专三"]]


def test_the_planner_draws_its_spots_and_agrees_with_the_native_guide(firefox, new_folder):
    folder = generate(new_folder(), pit_config([on_stages(["2-8", "3-3"])], [guide()]))
    firefox.open(folder, "stage=main_02-08&skill=skchr_sqrrel_1&level=1")
    assert set(firefox.async_script(GUIDE_ROWS, False, [[]]).splitlines()) == native_rows(folder)
    assert firefox.script(
        "return document.querySelector('[data-spot=\"7,2,down\"]').getBoundingClientRect().width"
    ) > 20
