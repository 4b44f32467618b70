"""Choosing the house rules, each told by how it differs from the saloon game."""

from collections.abc import Callable
from functools import partial

from faro.content.cloth import Rect
from faro.content.words import Words
from faro.rules.house import HouseRules
from faro.rules.money import dollars
from faro.stage import inks
from faro.stage.buttons import Button, column
from faro.stage.desktop import Desktop
from faro.stage.picture import Item, Run, Shape, Sprite, Text, art
from faro.stage.scenes.pages import Pages
from faro.stage.scenes.sheet import Sheet
from faro.stage.stage import Stage

_LIST_WIDTH = 380
_WORDED_CHOICES = ("first_card", "split", "high_card_pair", "bar", "hock")


def rules_title(words: Words, name: str) -> str:
    known = words.has(f"rules.{name}.title")
    return words(f"rules.{name}.title") if known else name.replace("_", " ").title()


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
    call, cat_hop = (
        words("call.odds", pays=pays.numerator, stake=pays.denominator)
        for pays in (rules.call_pays, rules.cat_hop_pays)
    )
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


class HouseRulesSheet(Sheet):
    size = (1440, 920)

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
        page = Rect(body.x + _LIST_WIDTH + 70, body.y + 8, body.w - _LIST_WIDTH - 80, body.h - 16)
        about = words(f"rules.{name}.about") if words.has(f"rules.{name}.about") else ""
        title = Run(rules_title(words, name), inks.HEADING._replace(size=44))
        items: list[Item] = [
            Shape("box", Rect(page.x - 36, page.y, 1.5, page.h), inks.INK),
            Text(page._replace(h=190), (title, Run(about, inks.ASIDE)), "left", 0),
        ]
        lines = rules_in_words(words, self.stage.props.presets[name]).values()
        room = Rect(page.x, page.y + 196, page.w, min(page.h - 196, 70 * len(lines)))
        for line, strip in zip(lines, column(room, len(lines), 2), strict=True):
            items.append(
                Sprite(art("ornaments/fist"), Rect.around((strip.x + 30, strip.centre[1]), 60, 30))
            )
            beside = Rect(strip.x + 76, strip.y, strip.w - 76, strip.h)
            items.append(Text(beside, (Run(line, inks.READING),), "left"))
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
            )
            for name, cell in zip(self._pages.of(self._names), cells, strict=False)
        ]
        return [*self.footer(("done", self.back), *self._pages.turners(len(self._names))), *choices]

    def _pick(self, name: str) -> None:
        self._chosen = name
        self._choose(name)


def open_house_rules(desktop: Desktop) -> None:
    desktop.open(HouseRulesSheet(desktop, desktop.rules.name, desktop.choose_rules))
