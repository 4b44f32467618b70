"""Saying why a file is not YAML, in words for someone who has never heard of YAML."""

import re

import yaml

_NO_SPACE_AFTER_COLON = re.compile(r"[\s-]*[\w ]+:[^\s/]")
_NO_SPACE_AFTER_DASH = re.compile(r"\s*-[^\s-]")
_EQUALS = re.compile(r"\s*\w+\s*=")
_TEXT_AFTER_A_SIGN = re.compile(r"""[-:] (?:[{\["'][^}\]"']*[}\]"'].*\w|[*&%@`|>]\s*\w)""")
_ENOUGH_OF_A_LINE = 500
_QUOTE_IT = "put the whole text in quotes"


def explain(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str]:
    """The line to look at, and the cause with its mend."""
    lines = [line[:_ENOUGH_OF_A_LINE] for line in lines]
    problem, context = error.problem or "", error.context or ""
    here = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    began = error.context_mark.line if error.context_mark else here
    if "escape" in problem:
        return here + 1, "a backslash has a meaning between double quotes; use single quotes"
    if "quoted scalar" in context:
        return began + 1, "a quote opens here and never closes; close it with the same kind"
    if "flow" in context:
        return began + 1, f"a bracket here is not closed, or lacks a comma; mend it, or {_QUOTE_IT}"
    if "simple key" in context:
        return began + 1, _slip(lines[began]) or (
            "this line has no key; write 'key: value', indent it to go on with the line above, "
            "or start it with # to make it a comment"
        )
    if "mapping values" in problem:
        above = next((at for at in reversed(range(here)) if _has_content(lines[at])), here)
        if slip := _slip(lines[above]):
            return above + 1, slip
        if len(re.findall(r":(?: |$)", lines[here])) > 1:
            return here + 1, f"a colon inside text reads as a second key; {_QUOTE_IT}"
        if above != here and not re.search(r":|^\s*-", lines[above]):
            return above + 1, "this line has no key; add its colon, or start it with #"
        return here + 1, f"this key is indented under a value; line it up, or {_QUOTE_IT}"
    if _TEXT_AFTER_A_SIGN.search(lines[here]) or "cannot start any token" in problem:
        return here + 1, f"this text begins with a sign that YAML reads as its own; {_QUOTE_IT}"
    return here + 1, _slip(lines[here]) or (
        "this line does not fit with those above it; check its indentation, dashes and quotes"
    )


def _has_content(line: str) -> bool:
    return bool(line.strip()) and not line.lstrip().startswith("#")


def _slip(line: str) -> str | None:
    if _NO_SPACE_AFTER_DASH.match(line):
        return "the dash has no space after it; write '- item'"
    if ": " not in line and _NO_SPACE_AFTER_COLON.match(line):
        return "the colon has no space after it; write 'key: value'"
    if _EQUALS.match(line):
        return "a key takes a colon, not '='; write 'key: value'"
    return None
