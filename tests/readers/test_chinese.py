"""The default tables in Chinese use the players' own terms."""
import csv

import openpyxl
import pytest

from program import text_of
from rendered import render_markdown, shown

TERMS = ["受力等级", "重量等级", "弹道类", "特效类", "拉至身前", "失衡免疫", "静态刚体", "专三"]


def missing_from(cells):
    """Only headings and cells count: the config's own notes use these terms too."""
    text = "\n".join(cells)
    return [term for term in TERMS if term not in text]


def cells_of(page):
    return [shown(cell) for cell in page.iter() if cell.tag in ("th", "td")]


def test_the_site_uses_every_term(browser, defaults):
    browser.open(defaults["zh"], language="zh-CN")
    assert missing_from(browser.each("th, td")) == []
    assert browser.each("html", "e.lang")[0].startswith("zh")


def test_the_wiki_pages_use_every_term(wiki, defaults):
    page = wiki.render("\n".join(text_of(path) for path in defaults["zh"].glob("*.wiki")))
    assert missing_from(cells_of(page)) == []


def test_the_markdown_uses_every_term(defaults):
    pages = [render_markdown(path) for path in defaults["zh"].glob("*.md")]
    assert missing_from(cell for page in pages for cell in cells_of(page)) == []


def test_the_workbook_uses_every_term(defaults):
    *sheets, _about = openpyxl.load_workbook(defaults["zh"] / "tables.xlsx").worksheets
    assert missing_from(str(cell) for sheet in sheets for row in sheet.values for cell in row) == []


@pytest.mark.parametrize("table", ["push-distances", "pull-outcomes"])
def test_in_csv_only_the_names_follow_the_language(defaults, table):
    def without_names(language):
        with open(defaults[language] / f"{table}.csv", encoding="utf-8", newline="") as file:
            return sorted([item for item in row.items() if item[0] not in ("operator", "skill")]
                          for row in csv.DictReader(file))

    assert without_names("zh") == without_names("en") != []
