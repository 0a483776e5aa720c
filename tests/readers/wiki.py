"""A throwaway MediaWiki on SQLite, driven by its maintenance scripts. No server runs."""
import json
import os
import secrets
from pathlib import Path
from xml.sax.saxutils import escape

from program import output_of, tool
from rendered import parse_html

# Debian's defaults write under /var, which is not ours to touch.
SETTINGS = """
$wgCacheDirectory = $wgTmpDirectory = __DIR__;
$wgDBerrorLog = false;
$wgDebugLogGroups = [];
wfLoadExtension('ParserFunctions');
wfLoadExtension('Scribunto');
$wgScribuntoDefaultEngine = 'luastandalone';
$wgScribuntoEngineConf['luastandalone']['luaPath'] = '%s';
"""

# One line for eval.php: it renders each [title, text] of a file, with what that cost.
RENDER = " ".join("""
$results = [];
foreach (json_decode(file_get_contents('%s')) as [$title, $text]) {
    $output = MediaWiki\\MediaWikiServices::getInstance()->getParser()->parse(
        $text, Title::newFromText($title), ParserOptions::newFromAnon());
    $results[] = [$output->getText(['unwrap' => true]), $output->getLimitReportData(),
                  array_keys($output->getCategories())];
}
echo json_encode($results);
""".split())


class Wiki:
    """In Chinese, because only then is the converter on that acts on -{x}-."""

    def __init__(self, folder):
        self.scripts = Path(os.environ.get("MEDIAWIKI", "/usr/share/mediawiki")) / "maintenance"
        self.settings = folder / "LocalSettings.php"
        self.script("install.php", "--dbtype", "sqlite", "--dbpath", folder / "db", "--confpath",
                    folder, "--lang", "zh", "--server", "http://localhost", "--scriptpath", "",
                    "--pass", secrets.token_hex(16), "Readers", "Admin")
        with open(self.settings, "a", encoding="utf-8") as file:
            file.write(SETTINGS % tool("lua5.1"))

    def script(self, name, *arguments, text=""):
        return output_of(tool("php"), self.scripts / name, *arguments, stdin=text.encode(),
                         env={"MW_CONFIG_FILE": str(self.settings)})

    def render(self, text):
        return parse_html(self.script("parse.php", text=text))

    def parse_pages(self, pages):
        path = self.settings.with_name("pages.json")
        path.write_text(json.dumps(pages), encoding="utf-8")
        return json.loads(self.script("eval.php", text=RENDER % path + "\n"))

    def render_pages(self, pages):
        """For each (title, text): its HTML, and its use of each limit as (used, most)."""
        return [(parse_html(html), {key: use for key, use in report.items()
                                    if type(use) is list and type(use[0]) is int})
                for html, report, _ in self.parse_pages(pages)]

    def categories_of(self, pages):
        return [categories for _, _, categories in self.parse_pages(pages)]

    def load(self, pages):
        """Stores many (title, text) in one process, where saving each would take minutes."""
        dump = "".join(
            f"<page><title>{escape(title)}</title><revision><text>{escape(text.rstrip())}</text>"
            "</revision></page>" for title, text in pages)
        self.script("importDump.php", "--no-updates", text=f"<mediawiki>{dump}</mediawiki>")

    def save(self, title, text):
        self.script("edit.php", "--user", "Admin", title, text=text)

    def source_of(self, title):
        return self.script("getText.php", title)
