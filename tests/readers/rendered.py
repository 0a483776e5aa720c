"""Reads the HTML that a Markdown or wiki renderer made."""
import html5lib

from program import output_of, tool

EXTENSIONS = ["table", "autolink", "strikethrough", "footnotes", "tasklist"]


def parse_html(html):
    return html5lib.parse(html, namespaceHTMLElements=False).find("body")


def render_markdown(path):
    """--unsafe lets HTML through: <br> needs it, and it shows any tag that was not escaped."""
    flags = [word for extension in EXTENSIONS for word in ("--extension", extension)]
    return parse_html(output_of(tool("cmark-gfm"), "--unsafe", *flags, path))


def shown(element):
    """An element's text without footnote marks. Only <br> breaks a line, as in a browser."""
    text = (element.text or "").replace("\n", "")
    for child in element:
        if child.tag == "br":
            text += "\n"
        elif child.tag != "sup":
            text += shown(child)
        text += (child.tail or "").replace("\n", "")
    return text


def body_rows(table):
    return [row.findall("td") for row in table.iter("tr") if row.find("td") is not None]


def row_texts(page):
    (table,) = page.iter("table")
    return [[shown(cell) for cell in row] for row in body_rows(table)]


def tags_in_cells(page):
    return {inner.tag for cell in page.iter("td") for child in cell for inner in child.iter()}
