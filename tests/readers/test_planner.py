"""The pit planner, used as a player would. The figures for 2-8 are those of docs/pits.md."""
import shutil

import pytest
import yaml
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

import hostile
from pit_configs import guide, on_stages, pit_config
from planner import open_planner, wait_until_running
from program import CONFIGS, ROSTERS, generate

SHAW = "stage=main_02-08&skill=skchr_sqrrel_1&level=1"
SIZES = [390, 1280]


@pytest.fixture(scope="module")
def shipped(new_folder):
    """The planner of config/pits.yaml, without the tables beside it."""
    text = (CONFIGS / "pits.yaml").read_text("utf-8").replace(" rosters", f" {ROSTERS}")
    config = yaml.safe_load(text)
    config["tables"] = [{**table, "formats": "html"} for table in config["tables"]
                        if "html" in table["formats"]]
    return generate(new_folder(), config)


def group_of(browser, name):
    """The class of the list in which an enemy stands, and what is said of it."""
    rows = browser.each(".row:has(> strong)", "[e.firstChild.textContent, "
                        "e.closest('ul').classList[1], e.querySelector('.fate').textContent]")
    return next((group, fate) for label, group, fate in rows if label == name)


def click_enemy(browser, name):
    browser.click("#" + browser.script(
        "return [...document.querySelectorAll('button.row')]"
        ".find((e) => e.firstChild.textContent == arguments[0]).id", name))


def choose(browser, selector, label):
    Select(browser.find(selector)).select_by_visible_text(label)


def test_all_shipped_stages_are_one_small_file_that_asks_for_nothing(browser, shipped):
    assert (shipped / "index.html").stat().st_size <= 3_000_000
    open_planner(browser, shipped)
    assert browser.count_visible("#stages button") > 500
    browser.type("#stage", "2-8" + Keys.ENTER)
    assert browser.address() == "stage=main_02-08"
    assert [url for url in browser.requests() if not url.startswith("data:")] == [
        (shipped / "index.html").as_uri()]
    assert browser.errors() == []


@pytest.mark.parametrize("width", SIZES)
def test_shaw_drops_the_crabs_of_2_8_from_two_spots(browser, shipped, width):
    open_planner(browser, shipped, SHAW, width=width)
    assert browser.each("html", "e.scrollWidth - e.clientWidth") == [0]
    assert browser.each("#map", "e.getBoundingClientRect().bottom < innerHeight") == [True]
    spots = {}
    for _ in range(int(browser.find("#spot-place").text.split()[-1])):
        group, fate = group_of(browser, "Metal Crab")
        if group == "falls":
            click_enemy(browser, "Metal Crab")
            spots[browser.each("#chosen-mark", "e.dataset.spot")[0]] = len(
                browser.each("#map .works"))
        browser.click("#next_spot")
    assert spots == {"7,2,down": 5, "9,2,down": 5}
    assert browser.errors() == []


def test_a_slide_is_played_from_a_point_that_works_into_a_pit(browser, shipped):
    open_planner(browser, shipped, SHAW)
    browser.click("#again")
    assert browser.each("#map .token", "e.getAnimations().length") == [1]
    [points] = browser.each("#map polyline.trail", "[...e.points].map((p) => [p.x, p.y])")
    centre = "[e.transform.baseVal[0].matrix.e, e.transform.baseVal[0].matrix.f]"
    assert points[0] in browser.each("#map .works", centre)
    for (x, y), is_over_pit in ((points[0], False), (points[-1], True)):
        is_inside = f"e.isPointInFill(new DOMPoint({x}, {y}))"
        assert browser.each("#map .pit", is_inside) == [is_over_pit]


def test_the_legend_names_what_the_map_shows(browser, shipped):
    open_planner(browser, shipped, SHAW)
    assert set(browser.each(".legend li", "e.lastChild.textContent")) >= {
        "Low ground", "High ground", "Pit", "Spawn", "Goal", "Route", "Ground in range"}


def test_an_enemy_that_needs_a_higher_level_leads_to_it(browser, shipped):
    open_planner(browser, shipped, SHAW)
    name = browser.each("ul.other_level strong")[0]
    level = group_of(browser, name)[1].removeprefix("Needs ").removesuffix(" ›")
    click_enemy(browser, name)
    assert Select(browser.find("#level")).first_selected_option.text == level != "Lv1"
    assert group_of(browser, name)[0] == "falls"


def test_an_enemy_that_never_falls_says_why(browser, new_folder):
    config = pit_config([on_stages("2-8", weight_bonus=9)], [guide(formats="html")])
    open_planner(browser, generate(new_folder(), config), SHAW)
    assert "drops nobody" in browser.find("#answer h2").text
    assert group_of(browser, "Metal Crab") == (
        "never", "It is too heavy for this skill at any level.")
    assert "includes +9 weight" in browser.find("#answer").text


def test_a_modules_condition_stands_beside_the_answer(browser, shipped):
    open_planner(browser, shipped, SHAW)
    assert browser.each(".modifiers button", "e.id") == [
        "with-pus-y", "with-weightless", "with-tactical-point"]
    assert "blocking two or more" not in browser.find("#answer").text
    browser.click("#with-pus-y")
    assert "blocking two or more" in browser.find("#answer > details summary").text


def test_without_an_operator_the_skills_are_ranked_and_lead_to_their_spots(browser, shipped):
    open_planner(browser, shipped, "stage=main_02-08&level=1")
    counts = [int(text.split()[0]) for text in browser.each(".skills .facts")]
    assert counts == sorted(counts, reverse=True) and counts[0] > counts[-1]
    assert sum(int(facts.partition("×")[2]) for facts in browser.each("ul.walks .facts")) == 39
    at_best_spot = browser.each(".skills .fate")[0].split()[0]
    browser.click(".skills button")
    assert f"drops {at_best_spot} of " in browser.find("#answer h2").text


def test_what_is_not_covered_says_so(browser, shipped):
    open_planner(browser, shipped, "stage=nowhere")
    assert "“nowhere” is not covered" in browser.find("#stages").text
    browser.type("#stage", "1-7" + Keys.ENTER)  # which has no pit
    assert "“1-7” is not covered" in browser.find("#stages").text
    browser.type("#stage", "２－８" + Keys.ENTER)
    uncovered = browser.each("#operator optgroup[label='Not covered'] option")
    choose(browser, "#operator", uncovered[0])
    assert browser.find("#answer h2").text.endswith("is not covered")
    assert browser.each("#map .mark") == []


@pytest.mark.parametrize("width", SIZES)
def test_a_view_survives_reloading_and_sending_and_back_undoes_each_step(browser, shipped, width):
    def view():
        return browser.each("#stage, select", "e.value"), browser.each("main", "e.innerHTML")

    open_planner(browser, shipped, width=width)
    views = [view()]
    for step in (lambda: browser.type("#stage", "2-8" + Keys.ENTER),
                 lambda: choose(browser, "#operator", "Shaw"),
                 lambda: choose(browser, "#level", "M3"),
                 lambda: choose(browser, "#mode", "Challenge"),
                 lambda: browser.click("#with-pus-y"),
                 lambda: browser.click("#map .mark:not(#chosen-mark)"),
                 lambda: browser.click("#enlarge"),
                 lambda: browser.click("#language")):
        step()
        assert view() not in views
        views.append(view())
    assert "坠落" in browser.find("#answer h2").text
    address = browser.address()
    browser.driver.refresh()
    wait_until_running(browser)
    assert view() == views[-1]
    for earlier in reversed(views[:-1]):
        browser.back()
        assert view() == earlier
    open_planner(browser, shipped, address, width=width)
    assert view() == views[-1]
    assert browser.each("html", "e.scrollWidth - e.clientWidth") == [0]
    assert browser.errors() == []


def test_it_works_by_keyboard_alone(browser, shipped):
    def tab_to(selector):
        for _ in range(20):
            browser.press(Keys.TAB)
            if browser.each(selector + ":focus"):
                return
        pytest.fail(f"Tab does not reach {selector}")

    open_planner(browser, shipped)
    tab_to("#stage")
    browser.press("2-8", Keys.ENTER)
    tab_to(".skills button")
    browser.press(Keys.ENTER)
    browser.press(Keys.SHIFT, Keys.TAB, Keys.TAB)
    seen = set(browser.each("#chosen-mark:focus", "e.dataset.spot"))
    for key in (Keys.LEFT, Keys.UP, Keys.RIGHT, Keys.DOWN):
        browser.press(key)
        seen.add(browser.each("#chosen-mark:focus", "e.dataset.spot")[0])
    assert len(seen) > 1


def test_the_colours_follow_the_systems_scheme(browser, shipped):
    colours = {}
    for scheme in ("light", "dark"):
        open_planner(browser, shipped, SHAW, scheme=scheme)
        colours[scheme] = browser.each(
            "body, #stage, .rows li",
            r"getComputedStyle(e).backgroundColor.match(/\d+/g).reduce((a, b) => a + +b, 0)")
    assert max(colours["dark"]) < 3 * 128 < min(colours["light"])


def test_names_stay_text(browser, new_folder):
    config = pit_config([on_stages("2-8")], [guide(formats="html")], title=hostile.SCRIPTS[-1])
    config["operators"] = [{"id": f"id{number}", "name": name, "action": "push", "force": 3,
                            "deploy": "melee", "range": "1-1"}
                           for number, name in enumerate(hostile.SCRIPTS)]
    open_planner(browser, generate(new_folder(), config), "stage=2-8")
    assert sorted(browser.each(".skills strong")) == sorted(hostile.SCRIPTS)
    assert browser.find("h1").text == hostile.SCRIPTS[-1]
    assert browser.script("return window.ran") is None
    assert browser.errors() == []


def test_the_shipped_pages_link_to_each_other(browser, defaults, shipped, new_folder):
    output = new_folder()
    shutil.copy(defaults["en"] / "index.html", output)
    shutil.copytree(shipped, output / "pits")
    browser.open(output)
    browser.click(".see-also a")
    wait_until_running(browser)
    browser.click(".see-also a")
    assert browser.driver.current_url == (output / "index.html").as_uri()


def test_one_config_can_have_a_planner_beside_other_tables(browser, new_folder):
    atlas = {"name": "atlas", "kind": "pit_atlas", "formats": "html"}
    folder = generate(new_folder(), pit_config([on_stages("2-8")], [guide(), atlas]))
    browser.open(folder)
    assert browser.each("section", "e.id") == ["table-atlas"]
    browser.click(".see-also a")
    wait_until_running(browser)
    assert browser.driver.current_url == (folder / "planner-guide.html").as_uri()
    assert browser.each(".see-also a", "e.href") == [(folder / "index.html").as_uri()]
