"""The Chinese manual gives the English one's commands, and its first config works."""
import re
import subprocess
import textwrap

import pytest

from program import PROGRAM, ROOT

DOCS = ROOT / "docs"


def blocks_of(page, kind):
    found = re.findall(rf"```{kind}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    return [textwrap.dedent(block) for block in found]


def commands_of(page):
    lines = "".join(blocks_of(page, "sh")).replace(" --language zh", "").splitlines()
    return [line.split(" #")[0].strip() for line in lines]


@pytest.mark.parametrize("name", ["updating.md", "publishing.md", "pits.md", "first-config.md"])
def test_a_chinese_page_has_the_commands_of_the_english_one(name):
    assert commands_of(DOCS / "zh" / name) == commands_of(DOCS / name) != []


@pytest.mark.parametrize("page", sorted(DOCS.rglob("*.md")), ids=lambda page: str(page.relative_to(DOCS)))
def test_every_link_leads_to_a_page_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor and target.suffix == ".md":
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


@pytest.mark.parametrize("page", ["first-config.md", "zh/first-config.md"])
def test_the_first_config_gives_the_published_distances(page, tmp_path):
    subprocess.run([PROGRAM, "init", tmp_path], check=True)
    config = tmp_path / "shaw.yaml"
    config.write_text(blocks_of(DOCS / page, "yaml")[0], encoding="utf-8")
    table = subprocess.check_output([PROGRAM, "generate", config, "--stdout"], encoding="utf-8")
    assert "| 2.14 | 1.70 | 0.44 | 0.12 |" in table
