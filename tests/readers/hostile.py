"""Text that means something to at least one reader."""

# Each of these would set window.ran if a browser took it for markup.
SCRIPTS = [
    "<script>window.ran=1</script>", "</script><script>window.ran=1</script>", "</script>",
    "<img src=x onerror=window.ran=1>", '"><img src=x onerror=window.ran=1>',
    '" autofocus tabindex="0" onfocus="window.ran=1', "</title><script>window.ran=1</script>",
]
HTML = ["<b>", "<b>x</b>", "<br>", "</td></tr></table>", "<!-- x", "&amp;", "&#65;", "a & b"]
MARKDOWN = [
    "|", "a|b", "a || b", "a\\|b", "\\", "a\\", "\\\\", "\\n", "*", "*x*", "**x**", "* x", "_",
    "_x_", "a_b_c", "`", "`x`", "```", "~~x~~", "# x", "x #", "> x", "1. x", "1) x", "- x", "---",
    "===", "[x](y)", "![x](y)", "[x]: y", "[^1]", ":smile:", "$x$",
]
WIKITEXT = [
    "[[x]]", "]]", "[[", "{{x}}", "{{{1}}}", "''", "''x''", "'''x'''", "x'", "'x", "~~~", "~~~~",
    "__TOC__", "__NOTOC__", "＿＿TOC＿＿", "-{x}-", "{|", "|}", "|-", "|+", "!", "a !! b", "== x ==",
    "----", "; a : b", ": x", "a : b ?", "« x »", "50 %", "a !important", "<nowiki>",
    "ISBN 1234567890", "RFC 123", "PMID 123", "#REDIRECT [[x]]", "{{-start-}}", "{{-stop-}}",
    "<title>x</title>", "Category:x", "Category: x", "分类:x", "File:x.png", "Media:x.png",
    "Special:Random", "wikipedia:x", "Talk:", "../x", "/x", "a#b", "%41", "<ref>x</ref>",
]
ADDRESSES = [
    "https://example.invalid/a_b*c*?d=1&e=2", "www.example.invalid/a_b_", "//example.invalid",
    "[https://example.invalid x]", "mailto:x",
]
SPREADSHEET = [
    "-2", "-", "+1", "=1+1", "'=1+1", "@x", "1E3", "2-8", "007", "1.50", "TRUE", "#N/A",
    "<r>x</r>", "_x0041_", "_x005F_x0041_", "a,b", "a;b", '"', 'say "x"',
]
CODE = ["no", "null", "nil", "~", "--[[", "]=]", "\\123", "{}", "{0}", "%s"]
SPACES = [
    "a\nb", "a\n", "\na", "a\n\nb", "a\n* b", "a\tb", "\ta", " a", "a ", "a  b",
    "a\u00a0b", "\u00a0a\u00a0", "\u3000a", "a\u2028b",
]
UNICODE = ["🦀", "👩‍🚀", "𠮷", '"庞贝"（赛虫）', "a\u200eb"]

NAMES = SCRIPTS + HTML + MARKDOWN + WIKITEXT + ADDRESSES + SPREADSHEET + CODE + SPACES + UNICODE

# A title or a note is prose, whose white space is the program's to lay out.
PROSE = [name for name in NAMES if name not in SPACES]
