"""A throwaway MediaWiki on SQLite, driven by its maintenance scripts. No server runs."""
import os
import secrets
from pathlib import Path

from program import output_of, tool
from rendered import parse_html

# Debian's defaults write under /var, which is not ours to touch.
SETTINGS = """
$wgCacheDirectory = $wgTmpDirectory = __DIR__;
$wgDBerrorLog = false;
$wgDebugLogGroups = [];
wfLoadExtension('Scribunto');
$wgScribuntoDefaultEngine = 'luastandalone';
$wgScribuntoEngineConf['luastandalone']['luaPath'] = '%s';
"""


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

    def save(self, title, text):
        self.script("edit.php", "--user", "Admin", title, text=text)

    def source_of(self, title):
        return self.script("getText.php", title)
