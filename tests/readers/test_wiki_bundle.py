"""wiki-pages.txt, split by the rules of pywikibot's pagefromfile, which Debian does not ship."""
import re

import hostile
from program import generate, small_config, text_of


def pages_of(folder):
    """As with -titlestart:"<title>" -titleend:"</title>" -notitle."""
    title = re.compile(r"<title>(.*?)</title>")
    bodies = re.findall(r"\{\{-start-\}\}(.*?)\{\{-stop-\}\}", text_of(folder / "wiki-pages.txt"),
                        re.DOTALL)
    return sorted((title.search(body)[1], title.sub("", body, count=1).lstrip("\r\n"))
                  for body in bodies)


def expected_pages(folder, stems):
    """Each table is a page and a module, whose texts are those of its own files."""
    return sorted((namespace + title, text_of(folder / f"{stem}.{extension}"))
                  for title, stem in stems.items()
                  for namespace, extension in (("", "wiki"), ("Module:", "lua")))


def test_no_name_ends_a_page_early(hostile_names):
    stems = {f"Shift tables/{table}": table for table in hostile_names.tables}
    assert pages_of(hostile_names.folder) == expected_pages(hostile_names.folder, stems)


def test_no_title_or_note_ends_a_page_early(prose):
    stems = {f"Shift tables/t{number}": f"t{number}" for number in range(len(hostile.PROSE))}
    assert pages_of(prose) == expected_pages(prose, stems)


def test_a_page_title_may_end_in_an_apostrophe(tmp_path):
    stems = {"Launching 'Clip'": "clip", "位移/“夹子”": "zh"}
    folder = generate(tmp_path, small_config(
        formats=["wikitext", "lua"],
        tables=[{"name": stem, "page": title, "fields": "enemy"} for title, stem in stems.items()]))
    assert pages_of(folder) == expected_pages(folder, stems)


def test_each_part_of_a_split_table_is_a_page(oversized):
    stems = {"Big": "big", "Big/2": "big.part2", "Big/3": "big.part3"}
    assert pages_of(oversized.folder) == expected_pages(oversized.folder, stems)
