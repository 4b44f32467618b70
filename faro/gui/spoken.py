"""Pictures and controls put into words, for whoever cannot see them."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from faro.content.words import Words
from faro.gui.controls import PRESSED, Control, leaves
from faro.gui.picture import Item, Text


class Said(NamedTuple):
    """The same words are said again only on another occasion, which is told by its identity."""

    text: str
    occasion: object = None


def joined(parts: Iterable[str]) -> str:
    """One line, with a stop after each part so that a voice draws breath there."""
    lines = (" ".join(line.split()) for part in parts for line in part.splitlines())
    # A voice would spell out a word in capitals.
    plain = (line.capitalize() if line.isupper() else line for line in lines if line)
    return " ".join(line if _ends(line) else f"{line}." for line in plain)


def read_off(items: Iterable[Item], controls: Iterable[Control] = ()) -> list[Said]:
    """A line for each row of lettering. What is on a button waits for the focus to come to it."""
    buttons = [c.rect for c in leaves(controls) if c.role in PRESSED]
    texts = (t for t in _texts(items) if not any(rect.holds(t.rect.centre) for rect in buttons))
    rows = groupby(texts, lambda text: (round(text.rect.y), round(text.rect.h)))
    return [Said(joined(run.text for text in row for run in text.runs)) for _, row in rows]


def lettered_on(name: str, controls: Sequence[Control], items: Iterable[Item]) -> list[str]:
    """What else is written on a button, and on whatever only a pointer uses in its place."""
    buttons = [c for c in leaves(controls) if c.role in PRESSED]
    if not (own := next((c for c in buttons if c.name == name), None)):
        return []
    parts = [own] * (own.look == "bare" or own.face == "")
    parts += (c for c in buttons if not c.is_stop and c.action is own.action)
    on_them = (t for t in _texts(items) if any(c.rect.holds(t.rect.centre) for c in parts))
    lines = (run.text for text in on_them for run in text.runs)
    # A single sign is part of a drawing, such as the figure on a chip.
    return [line for line in lines if len(line) > 1 and line.lower() not in own.label.lower()]


def described(words: Words, control: Control, controls: Sequence[Control]) -> str:
    label, state = control.label, ""
    twins = [c.name for c in controls if c.label == label and c.role == "button"]
    if len(twins) > 1 and control.name in twins:
        label = words("speech.one_of", label=label, at=twins.index(control.name) + 1, of=len(twins))
    if not control.action:
        state = words("speech.state.dimmed")
    elif control.role == "switch":
        state = words(f"speech.state.{'lit' if control.chosen else 'unlit'}")
    elif control.chosen:
        state = words("speech.state.chosen")
    return joined([label, state, control.note])


def _texts(items: Iterable[Item]) -> Iterable[Text]:
    return (item for item in items if isinstance(item, Text) and item.is_spoken)


def _ends(line: str) -> bool:
    return line.rstrip("\"'”’»“«」』 ")[-1:] in set(".!?:…,;。！？：，；؟،؛।")
