"""Writing rows as CSV in which a spreadsheet takes no text for a formula."""

import csv
import io
import re
from collections.abc import Iterable

from faro.visible import on_one_line

# Where decimals have a comma, a spreadsheet starts a new cell at a semicolon.
_BEFORE_A_FORMULA = re.compile(r'(?:^|(?<=;))(?=[\s"]*[-=+@－＝＋＠])')


def csv_text(rows: Iterable[Iterable[object]], line_end: str) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator=line_end).writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    return _BEFORE_A_FORMULA.sub("'", on_one_line(value)) if isinstance(value, str) else value
