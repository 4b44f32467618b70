"""Choosing the house rules, each told by how it differs from the saloon game."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from math import ceil

from faro.content.cloth import Rect
from faro.content.words import Words
from faro.rules.house import HouseRules
from faro.rules.money import dollars
from faro.stage import inks
from faro.stage.buttons import Button, column, row
from faro.stage.desktop import Desktop
from faro.stage.picture import Item, Run, Sprite, Text, art, text
from faro.stage.scenes.baize import a_turn, baize, caption, cards_on
from faro.stage.scenes.pages import Pages
from faro.stage.scenes.sheet import Sheet
from faro.stage.stage import Stage

_LIST_WIDTH = 320
_TERM = inks.READING._replace(size=32)
_WORDED_CHOICES = ("first_card", "split", "high_card_pair", "bar", "hock")


def rules_title(words: Words, name: str) -> str:
    return _told_of(words, name, "title") or name.replace("_", " ").title()


def _told_of(words: Words, name: str, part: str) -> str:
    """A curator's own preset has no messages."""
    return words(f"rules.{name}.{part}") if words.has(f"rules.{name}.{part}") else ""


def rules_in_words(words: Words, rules: HouseRules) -> dict[str, str]:
    usual = HouseRules()
    terms = {
        "limits": words("terms.limits", minimum=dollars(rules.minimum), limit=dollars(rules.limit))
    }
    if rules.case_limit is not None:
        terms["case_limit"] = words("terms.case_limit", amount=dollars(rules.case_limit))
    parlays = {None: "unlimited", 0: "none"}.get(rules.parlays, "counted")
    terms["parlays"] = words(
        f"terms.parlays.{parlays}", count=rules.parlays, amount=dollars(rules.running_limit)
    )
    for key in _WORDED_CHOICES:
        if key in ("first_card", "split") or getattr(rules, key) != getattr(usual, key):
            terms[key] = words(f"terms.{key}.{getattr(rules, key)}")
    call, cat_hop = _odds(words, rules.call_pays), _odds(words, rules.cat_hop_pays)
    last_turn = "terms.calls" if rules.soda else "terms.no_soda"
    return terms | {"last_turn": words(last_turn, call=call, cat_hop=cat_hop)}


def departures(words: Words, rules: HouseRules) -> dict[str, str]:
    """The terms that differ from the saloon game's, but for those that the limit card gives."""
    usual = rules_in_words(words, HouseRules())
    return {
        key: term
        for key, term in rules_in_words(words, rules).items()
        if term != usual.get(key) and key not in ("limits", "case_limit", "parlays")
    }


def last_turn_shown(rect: Rect, words: Words, rules: HouseRules) -> list[Item]:
    told = words("terms.shown.call", odds=_odds(words, rules.call_pays))
    if not rules.soda:
        return [
            *cards_on(rect, ("KC", "4H")),
            caption(rect, words("terms.shown.no_call"), bad=True),
        ]
    return [*cards_on(rect, ("KC", "4H", "JD"), 100), caption(rect, told)]


def _odds(words: Words, pays: Fraction) -> str:
    return words("call.odds", pays=pays.numerator, stake=pays.denominator)


class HouseRulesSheet(Sheet):
    size = (1820, 1050)

    def __init__(self, stage: Stage, chosen: str, choose: Callable[[str], None]) -> None:
        super().__init__(stage)
        self._names = list(stage.props.presets)
        self._chosen = chosen if chosen in self._names else self._names[0]
        self._choose = choose
        self._pages = Pages(6, self._names.index(self._chosen))

    def heading(self) -> str:
        return self.words("terms.title")

    def contents(self) -> list[Item]:
        words, body, name = self.words, self.body, self._chosen
        rules = self.stage.props.presets[name]
        page = Rect(body.x + _LIST_WIDTH + 44, body.y, body.w - _LIST_WIDTH - 44, body.h)
        about = _told_of(words, name, "about")
        title = Run(rules_title(words, name), inks.HEADING._replace(size=44))
        cloth = Rect(page.x, page.y + 112, page.w, 270)
        turn, split, last = row(cloth.grown(-20, 0), 3)
        return [
            Text(page._replace(h=106), (title, Run(about, inks.ASIDE)), "left", 0),
            *baize(cloth),
            *a_turn(turn, words, rules),
            *cards_on(split, ("8H", "8C")),
            caption(split, words(f"terms.shown.{rules.split}"), bad=True),
            *last_turn_shown(last, words, rules),
            *self._terms(Rect(page.x, cloth.bottom + 10, page.w, page.bottom - cloth.bottom - 10)),
        ]

    def _terms(self, room: Rect) -> list[Item]:
        words = self.words
        terms = rules_in_words(words, self.stage.props.presets[self._chosen])
        usual = rules_in_words(words, HouseRules())
        lines = column(room._replace(h=room.h - 32), max(3, ceil(len(terms) / 2)), 0)
        cells = [cell for line in lines for cell in row(line, 2, 24)]
        items: list[Item] = []
        for (key, term), cell in zip(terms.items(), cells, strict=False):
            style = _TERM if term == usual.get(key) else _TERM._replace(colour=inks.RED_INK)
            items += [
                Sprite(art("ornaments/fist"), Rect.around((cell.x + 28, cell.centre[1]), 56, 28)),
                text(Rect(cell.x + 68, cell.y, cell.w - 68, cell.h), term, style, "left"),
            ]
        in_use, key_room = row(Rect(room.x, room.bottom - 34, room.w, 34), 2)
        items.append(text(in_use, words("terms.in_use"), inks.STRONG._replace(size=26), "left"))
        if terms != usual:
            items.append(text(key_room, words("terms.in_red"), inks.FOOTNOTE, "right"))
        return items

    def buttons(self) -> list[Button]:
        cells = column(self.body.grown(0, -12)._replace(w=_LIST_WIDTH), self._pages.per_page)
        choices = [
            Button(
                name,
                cell,
                rules_title(self.words, name),
                partial(self._pick, name),
                chosen=name == self._chosen,
                note=_told_of(self.words, name, "short"),
            )
            for name, cell in zip(self._pages.of(self._names), cells, strict=False)
        ]
        return [*self.footer(("done", self.back), *self._pages.turners(len(self._names))), *choices]

    def _pick(self, name: str) -> None:
        self._chosen = name
        self._choose(name)


def open_house_rules(desktop: Desktop) -> None:
    desktop.open(HouseRulesSheet(desktop, desktop.rules.name, desktop.choose_rules))
