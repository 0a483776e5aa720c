"""The site, in Chromium."""
import base64
import re

import pytest
from selenium.webdriver.common.keys import Keys

import hostile
from browser import unmarked
from program import generate, output_of, small_config, tool
from samples import differences, name_in, roster

ENEMIES = "enemies-by-weight"


def sort_by(browser, table, column):
    browser.find(f"#table-{table} th:nth-child({column + 1}) button").click()
    return [row[column] for row in browser.rows(table)]


def test_every_name_comes_back_unchanged_in_its_own_cell(browser, names):
    written_in = re.search('<html lang="(.*?)"', (names.folder / "index.html").read_text("utf-8"))
    browser.open(names.folder, address="&".join(f"rows.{table}=9999" for table in names.tables),
                 language=written_in[1])
    for table, rows in names.tables.items():
        assert differences(unmarked(browser.rows(table)), unmarked(rows)) == []


def test_hostile_titles_notes_and_headings_are_shown_literally(browser, prose):
    browser.open(prose)
    for selector in ("h2", "nav a", "h2 + p", "th:last-child"):
        assert differences(browser.each(selector), hostile.PROSE) == []
    assert browser.driver.title == browser.find("h1").text == hostile.SCRIPTS[-1]
    assert browser.script("return window.ran") is None


def test_no_name_runs_as_script_even_after_sorting_and_searching(browser, hostile_names):
    browser.open(hostile_names.folder)
    sort_by(browser, "enemies", 0)
    browser.type("#search", "window.ran")
    assert {row[0] for row in browser.rows("enemies")} == {
        name for name in hostile.NAMES if "window.ran" in name}
    assert browser.script("return window.ran") is None
    assert browser.each("main script, img, [onfocus], td :not(small, span)") == []
    assert browser.errors() == []


def test_a_site_asks_for_nothing_but_its_own_file(browser, defaults, hostile_names, prose):
    for folder in (defaults["en"], hostile_names.folder, prose):
        browser.open(folder)
        browser.type("#search", "e")
        asked = [url for url in browser.requests() if not url.startswith("data:")]
        assert asked == [(folder / "index.html").as_uri()]
        assert browser.errors() == []


def test_a_numeric_column_sorts_by_value_in_both_directions(browser, defaults):
    # Weights reach 10, which as text would come before 2.
    weights = sorted(int(row["weight"]) for row in roster("enemies.csv")
                     if row["hidden"] == "false")
    assert weights[-1] >= 10
    browser.open(defaults["en"])
    assert [int(text) for text in sort_by(browser, ENEMIES, 1)] == weights[:100]
    assert [int(text) for text in sort_by(browser, ENEMIES, 1)] == weights[::-1][:100]


def test_words_in_a_numeric_column_sort_apart_from_its_numbers(browser, defaults):
    browser.open(defaults["en"])
    cells = sort_by(browser, "push-distances", 9)
    words = cells.count("too heavy")
    assert 0 < words < len(cells)
    assert cells[words:] == sorted(cells[words:], key=float)


def test_a_text_column_sorts_alphabetically_in_both_directions(browser, real_en):
    browser.open(real_en.folder)
    # Names that start alike would test the browser's collation, so only initials are compared.
    initials = sorted(row[0][0] for row in real_en.tables["operators"])
    assert [name[0] for name in sort_by(browser, "operators", 0)] == initials[:100]
    assert [name[0] for name in sort_by(browser, "operators", 0)] == initials[::-1][:100]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("typed_in", ["en", "zh"])
def test_the_search_finds_a_name_typed_in_either_language(browser, defaults, language, typed_in):
    shaw = next(row for row in roster("operators.csv") if row["name_en"] == "Shaw")
    crab = next(row for row in roster("enemies.csv") if row["name_zh"] == "浆果磐蟹")
    browser.open(defaults[language], language=language)
    browser.type("#search", name_in(shaw, "name", typed_in).lower())
    assert {row[0] for row in browser.rows("push-distances")} == {name_in(shaw, "name", language)}
    assert browser.rows(ENEMIES) == []
    browser.type("#search", name_in(crab, "name", typed_in))
    assert [name_in(crab, "name", language), crab["weight"]] in [
        row[:2] for row in browser.rows(ENEMIES)]
    assert name_in(crab, "name", language) in browser.find("#focus strong").text


def test_a_search_without_a_match_says_so_and_clearing_it_restores_the_page(browser, defaults):
    browser.open(defaults["en"])
    before = browser.count_visible("tbody tr")
    browser.type("#search", "zzzz")
    assert browser.find("#nothing").is_displayed() and browser.count_visible("tbody tr") == 0
    browser.type("#search", "")
    assert not browser.find("#nothing").is_displayed()
    assert browser.count_visible("tbody tr") == before


def test_a_tables_filter_narrows_that_table_alone(browser, real_en):
    browser.open(real_en.folder)
    browser.type("#table-operators .filter", "cliffheart")
    assert browser.rows("operators") == [
        row for row in real_en.tables["operators"] if row[0] == "Cliffheart"]
    assert browser.rows("enemies") == real_en.tables["enemies"][:100]


def test_show_more_reaches_the_last_row(browser, real_en):
    browser.open(real_en.folder)
    more = browser.find("#table-enemies .more")
    counts = [len(browser.rows("enemies"))]
    while more.is_displayed():
        more.click()
        counts.append(len(browser.rows("enemies")))
        assert counts[-1] > counts[-2]
    assert len(counts) > 1
    assert unmarked(browser.rows("enemies")) == unmarked(real_en.tables["enemies"])


def test_no_page_is_wider_than_a_phone(browser, defaults, hostile_names, prose):
    for folder in (defaults["en"], defaults["zh"], hostile_names.folder, prose):
        browser.open(folder, width=390, language="zh" if folder == defaults["zh"] else "en")
        assert browser.script("return innerWidth") == 390
        assert browser.each("html", "e.scrollWidth - e.clientWidth") == [0]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_colours_follow_the_systems_scheme(browser, defaults, scheme):
    def is_dark(selector, style):
        colour = browser.script(f"return getComputedStyle(arguments[0]).{style}",
                                browser.find(selector))
        red, green, blue = re.fullmatch(r"rgb\((\d+), (\d+), (\d+)\)", colour).groups()
        return int(red) + int(green) + int(blue) < 3 * 128

    browser.open(defaults["en"], scheme=scheme)
    for selector in ("body", "th", "td", "#search"):
        assert is_dark(selector, "backgroundColor") == (scheme == "dark")
        assert is_dark(selector, "color") == (scheme == "light")


def test_on_a_phone_a_rows_skill_and_level_stay_in_view_of_its_last_column(browser, defaults):
    browser.open(defaults["en"], width=390, address="q=weedy")
    browser.script("document.querySelector('#table-push-distances .scroll').scrollLeft = 9999")
    cells = "#table-push-distances td:first-child"
    assert [" ".join(text.split()) for text in browser.each(cells, "e.innerText")][:2] == [
        "Weedy S1 Barrel Burst Lv1–3", "Weedy S1 Barrel Burst Lv4–M2"]
    assert all(browser.each(cells, "e.getBoundingClientRect().left >= 0"))
    assert all(browser.each("#table-push-distances td:last-child",
                            "e.getBoundingClientRect().right <= innerWidth"))


def test_a_footnote_mark_opens_its_note_and_only_marks_in_view_are_listed(browser, new_folder):
    def listed():
        return browser.each("[data-mark]:not([hidden])", "e.dataset.mark")

    operators = [{"name": name, "action": "push", "force": 1, "assumed": key}
                 for name, key in [("Amy", "force"), ("Bob", "timing")]]
    browser.open(generate(new_folder(), small_config(operators=operators, tables=[
        {"name": "t", "rows": "operator", "values": "distance", "formats": "html"}])), width=390)
    assert listed() == ["[a]", "[b]"]
    browser.paste("#search", "bob")
    assert listed() == ["[b]"]
    browser.click("td sup")
    assert "as a projectile or as an effect" in browser.find("#tip").text
    browser.find("#tip button").click()
    assert not browser.find("#tip").is_displayed()


def test_sorting_a_scrolled_table_shows_its_top(browser, defaults):
    box = f"#table-{ENEMIES} .scroll"
    browser.open(defaults["en"])
    assert browser.each(box, "(e.scrollTop = 900, e.scrollTop)") == [900]
    sort_by(browser, ENEMIES, 0)
    assert browser.each(box, "e.scrollTop") == [0]


def test_the_chinese_page_has_names_in_pinyin_order(browser, defaults):
    by_pinyin = ["暗索", "歌蕾蒂娅", "杏仁", "雪雉", "崖心"]  # an, ge, xing, xue, ya
    assert by_pinyin != sorted(by_pinyin)
    browser.open(defaults["zh"], language="zh-CN")
    names = dict.fromkeys(row[0] for row in browser.rows("pull-outcomes"))
    assert [name for name in names if name in by_pinyin] == by_pinyin


def test_the_pull_chart_can_be_read_without_colour(browser, defaults):
    browser.open(defaults["en"])
    chart = ".chart:nth-child(2)"
    assert browser.each(f"{chart} .key") == [f"Effective level {level}" for level in range(-2, 4)]
    dashes = browser.each(f"{chart} > svg polyline", "getComputedStyle(e).strokeDasharray")
    assert len(set(dashes)) == 6
    assert browser.each(f"{chart} .key polyline", "getComputedStyle(e).strokeDasharray") == dashes
    assert "within 0.67 tile of the operator" in browser.find(f"{chart} .note").text


def test_printing_shows_every_row_and_column(browser, defaults):
    browser.open(defaults["en"], width=718)  # A4, less its margins
    browser.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": "print"})
    browser.script("dispatchEvent(new Event('beforeprint'))")
    rows = (defaults["en"] / f"{ENEMIES}.csv").read_text("utf-8").count("\n") - 1
    assert len(browser.rows(ENEMIES)) == rows
    assert set(browser.each("html, .scroll", "e.scrollWidth - e.clientWidth")) == {0}
    assert set(browser.each(".scroll", "e.scrollHeight - e.clientHeight")) == {0}
    browser.script("dispatchEvent(new Event('afterprint'))")
    assert len(browser.rows(ENEMIES)) == 100


def test_a_printed_table_repeats_its_headings_in_whole_words(browser, defaults):
    browser.open(defaults["en"], width=390)
    pdf = base64.b64decode(browser.driver.execute_cdp_cmd("Page.printToPDF", {})["data"])
    pages = output_of(tool("pdftotext"), "-layout", "-", "-", stdin=pdf).split("\f")
    assert len(pages) > 20
    assert all("Skill" in page and "Weight" in page for page in pages[:8])
    assert all("Body" in page for page in pages[-12:-3])
    assert not re.search(r"\b(Weig|Weigh|Operato)\b", "".join(pages))


def test_a_phone_shows_a_sentence_the_search_and_skills_on_its_first_screen(browser, defaults):
    browser.open(defaults["en"], width=390, height=660)
    tops = [browser.each(selector, "e.getBoundingClientRect().bottom")[0] for selector in
            ("#introduction", "#search", "#table-push-distances tbody tr:nth-child(2)")]
    assert tops == sorted(tops) and tops[-1] < 660


@pytest.mark.parametrize("written_in", ["en", "zh"])
def test_the_page_starts_in_the_browsers_language_and_a_tap_changes_it(
        browser, defaults, written_in):
    def owners():
        return {row[0] for row in browser.rows("push-distances")}

    for language, name in (("zh-TW", "阿消"), ("en-GB", "Shaw"), ("ja,zh", "阿消")):
        browser.open(defaults[written_in], address="q=shaw", language=language)
        assert owners() == {name}
    browser.click("#language")
    browser.wait_for("html[lang=en] #language")
    assert (owners(), browser.address()) == ({"Shaw"}, "q=shaw&lang=en")
    assert browser.each(".see-also a", "e.hash") == ["#lang=en"]
    browser.open(defaults[written_in], address="q=shaw&lang=constructor", language="de")
    assert owners() == {{"en": "Shaw", "zh": "阿消"}[written_in]}
    assert browser.errors() == []


def test_a_link_to_a_filtered_and_sorted_table_opens_on_it(browser, defaults):
    browser.open(defaults["en"], width=390)
    browser.paste(f"#table-{ENEMIES} .filter", "hound")
    browser.click(f"#table-{ENEMIES} th:nth-child(2) button")
    rows = browser.rows(ENEMIES)
    browser.open(defaults["en"], width=390, address=browser.address())
    assert browser.rows(ENEMIES) == rows
    assert abs(browser.each(f"#table-{ENEMIES}", "e.getBoundingClientRect().top")[0]) < 2


def test_a_phone_tells_a_modules_rows_apart(browser, defaults):
    browser.open(defaults["en"], width=390)
    for table in ("push-modules", "pull-modules"):
        labels = browser.each(f"#table-{table} td:first-child", "e.innerText")
        assert len(set(labels)) == len(labels) > 20


def test_the_focus_and_the_place_follow_a_link_and_come_back(browser, defaults):
    browser.open(defaults["en"])
    browser.find(f"nav a[href='#table-{ENEMIES}']").send_keys(Keys.ENTER)
    browser.press(Keys.TAB)
    assert browser.each(f"#table-{ENEMIES} .filter:focus", "1") == [1]
    cell = f"#table-{ENEMIES} tr:nth-child(60) [data-enemy]"
    browser.script("arguments[0].focus()", browser.find(cell))
    place = browser.each(cell, "e.getBoundingClientRect().top")
    browser.press(Keys.ENTER)
    assert browser.each("#focus:focus", "scrollY") == [0]
    browser.back()
    assert 0 < browser.each(cell + ":focus", "e.getBoundingClientRect().top")[0] < 850
    assert 0 < place[0] < 850


def test_a_name_is_never_taken_for_a_heading_or_for_another_table(browser, new_folder):
    browser.open(generate(new_folder(), small_config(
        enemies=[{"name": "Weight 2 dummy", "weight": 1}],
        tables=[{"name": name, "rows": "operator", "columns": ["enemy", "weight"],
                 "values": "distance", "formats": "html"} for name in ("a b", "a_b")])))
    assert browser.each("th[data-weight]", "e.dataset.weight") == ["1", "1"]
    assert len(set(browser.each("section", "e.id"))) == 2
