"""Every way of putting one wrong value into a saved file's JSON."""

import json

NUMBERS = (0, -1, 1, 7, 10**6, 10**18, 10**19, 10**400, -(10**400), None)
TEXTS = ("", "x" * 300, "\x1b[2J\n", "AS", "AS\n", "K", "9 8", "A-2-3-4-5-6/K", "you", "pete", "0")
WORDS = ("bank", "brace", "undo", "move", "call", "won", "lost", "9" * 400, f"1/{'9' * 400}")


def edits(value):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield {other: kept for other, kept in value.items() if other != key}
            yield from (value | {key: edited} for edited in edits(inner))
    elif isinstance(value, list):
        yield from ([], value * 2, value[::-1], value[1:], value[:-1])
        for at, inner in enumerate(value[:4]):
            yield from ([*value[:at], edited, *value[at + 1 :]] for edited in edits(inner))
    elif isinstance(value, bool):
        yield not value
    else:
        yield from (*TEXTS, *WORDS) if isinstance(value, str) else NUMBERS


def edited_records(data):
    """Each ends a little after its edit, or most would be found out only by what follows."""
    lines = data.splitlines()
    for at, line in enumerate(lines):
        rest = lines[at + 1 : at + 2] if at else lines[1:]
        yield b"\n".join([*lines[:at], *lines[at + 1 :], b""])
        for edited in edits(json.loads(line)):
            yield b"\n".join([*lines[:at], json.dumps(edited).encode(), *rest, b""])
