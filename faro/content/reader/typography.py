"""Undoing what a word processor does to YAML's punctuation, while leaving prose as it is."""

import re
import unicodedata

from faro.content.problems import ContentError, Problem, note
from faro.content.reader.spelling import DASHES

CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\u00ad]")
# Pasted text is often full of these, and would never wrap. French spacing is left alone.
_HARD_SPACE_BEFORE_A_WORD = re.compile(r"(?<!«)\xa0(?=[^\W\d]|\{)")
_LINE_END = re.compile("\r*\n|[\r\x0b\x0c\x85\u2028\u2029]")
_CURLY = r"[“„”][^“”„]*[”“]|‘(?:[^‘’]|’(?=\w))*’"
_STRAIGHT = r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'"""
_LEAD = re.compile(rf"\s*(?:[-•{DASHES}](?:\s+|$))*")
_KEY = re.compile(rf"""({_CURLY}|{_STRAIGHT}|[^\s"'“„‘\[{{#][^:#]*):(?:\s+|$)""")
# Most lines need nothing done. The groups are what comes before the key, and the value.
_TIDY = re.compile(r"( *(?:- )?)[\w.-]*\w:(?: ([\w\"'$¿¡])[^\t]*)?")
_ANCHOR = re.compile(r"&\S+\s*")
_WHOLLY_CURLY = re.compile(rf"({_CURLY})(?:\s+#.*)?")
# Between brackets a comma parts the items, so `$1,000` must be quoted to stay whole.
_IN_BRACKETS = re.compile(
    rf"(?P<before>(?:^|[\[{{,:]) *)(?:{_STRAIGHT}|(?P<curly>{_CURLY})(?= *(?:[,:\]}}]|$)))"
    r"|(?P<amount>(?<=: )[-$]*\d[\d.]*(?:,\d[\d.]*)+"
    r"|(?<=[\[ ])(?:\$\d{1,3}(?:,\d{3})+|\d{1,3},0\d\d(?:,\d{3})*)(?:\.\d+)?)(?= *(?:[,\]}]|$))"
)


def tidy_lines(text: str, label: str) -> list[str]:
    """The same lines, so that their numbers hold, as YAML wants them."""
    if text.startswith("{\\rtf"):  # as TextEdit and WordPad save unless told otherwise
        raise ContentError([Problem(label, None, "this is a document; save it as plain text")])
    text = _INVISIBLE.sub("", unicodedata.normalize("NFC", text)).rstrip("\x1a")
    text = _HARD_SPACE_BEFORE_A_WORD.sub(" ", text)
    # An example copied from a web page may bring its fence of backticks along.
    lines = ["" if line.startswith("```") else line.rstrip() for line in _LINE_END.split(text)]
    if control := CONTROL.search(joined := "\n".join(lines)):
        cause = f"the control character U+{ord(control[0]):04X} is not text; delete it"
        raise ContentError([Problem(label, joined.count("\n", 0, control.start()) + 1, cause)])
    problems: list[Problem] = []
    value_column = None  # lines indented past this go on with the value above
    in_brackets = False
    for at, line in enumerate(lines):
        body = line.lstrip()
        indent = len(line) - len(body)
        goes_on = value_column is not None and indent > value_column
        if not goes_on and (tidy := _TIDY.fullmatch(line)):
            value_column, in_brackets = tidy.end(1) if tidy[2] else None, False
            continue
        if "\t" in line[:indent] and not body.startswith("#"):
            note(problems, Problem(label, at + 1, "a tab indents this line; use spaces instead"))
        line = " " * indent + body.replace("\t", " ")
        if goes_on:
            line = _tidy_brackets(line) if in_brackets else line
        elif body and not body.startswith("#"):
            line, value_column, in_brackets = _tidy_entry(line)
        lines[at] = line
    if problems:
        raise ContentError(problems)
    return lines


def _tidy_entry(line: str) -> tuple[str, int | None, bool]:
    lead = _LEAD.match(line)
    start = lead.end() if lead else 0
    head = "".join(" " if sign.isspace() else "-" for sign in line[:start])
    column, value = head.rfind("-"), line[start:]
    if key := _KEY.match(value):
        head += _straightened(key[1].rstrip()) + ": "
        column, value = start, value[key.end() :]
    if anchor := _ANCHOR.match(value):
        head, value = head + anchor[0], value[anchor.end() :]
    in_brackets = value.startswith(("[", "{"))
    value = _tidy_brackets(value) if in_brackets else _straightened(value)
    has_value = value and not value.startswith("#") and (column >= 0 or in_brackets)
    return head + value, column if has_value else None, in_brackets


def _tidy_brackets(text: str) -> str:
    def tidy(found: re.Match[str]) -> str:
        if found["amount"]:
            return f"'{found['amount']}'"
        return found["before"] + _straightened(found["curly"]) if found["curly"] else found[0]

    return _IN_BRACKETS.sub(tidy, re.sub(r"(?<=[:,])\s+", " ", text))


def _straightened(text: str) -> str:
    curly = _WHOLLY_CURLY.fullmatch(text)
    return "'" + curly[1][1:-1].replace("'", "''") + "'" if curly else text
