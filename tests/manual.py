"""The manual's pages, found by name in whichever of its folders they are."""

import re
from pathlib import Path
from textwrap import dedent

DOCS = Path(__file__).parent.parent / "docs"


def page(name):
    (file,) = DOCS.rglob(name)
    return file.read_text(encoding="utf-8")


def blocks(name, kind=r"\w*"):
    found = re.findall(r"```(\w*)\n(.*?) *```", page(name), re.DOTALL)
    return [dedent(block) for marked, block in found if re.fullmatch(kind, marked)]
