"""A lesson's picture in the list, made from its own cards and the things that it handles."""

from faro.content.cloth import Rect
from faro.content.words import Words
from faro.game.lesson import Lesson
from faro.gui import styles
from faro.gui.grounds import cloth_panel
from faro.gui.picture import Item, Sprite, art, text
from faro.rules.cards import RANK_NAMES, is_split
from faro.rules.commands import Bet, Call, SetMark
from faro.table.paint.cards import card
from faro.table.paint.chips import chips, figure_of, tag


def vignette(lesson: Lesson, words: Words, rect: Rect) -> list[Item]:
    actions = [step.action for step in lesson.steps]
    stake = next((action for action in actions if isinstance(action, Bet | Call)), None)
    first = 2 * lesson.turns_before + lesson.rules.soda
    cards, fanned = list(lesson.pack[first : first + 2]), isinstance(stake, Call)
    split = is_split(*cards)
    if fanned:
        cards = list(lesson.pack[-3:])
    elif isinstance(stake, Bet) and stake.spot.ranks and not split:
        cards = [f"{RANK_NAMES[rank]}S" for rank in stake.spot.ranks[:2]]
    items = cloth_panel(rect, 8)
    width = (146, 112, 104)[len(cards) - 1]
    for at, name in enumerate(cards):
        side = at - (len(cards) - 1) / 2
        centre = rect.at(0.5 + side * (0.19 if fanned else 0.41), 0.48 + fanned * abs(side) * 0.03)
        items.append(card(name, Rect.around(centre, width, width * 1.4), 2, fanned * side * 12))
    if split and not fanned:
        return [*items, tag(rect.at(0.5, 0.86), words("cloth.split"), "alert")]
    if stake:
        items += chips(
            "red", rect.at(0.5, 0.78 if fanned else 0.55), 72, figure_of(stake.amount), 2
        )
    for mark in dict.fromkeys(action.mark for action in actions if isinstance(action, SetMark)):
        if mark == "coppered":
            items.append(Sprite(art("copper"), Rect.around(rect.at(0.61, 0.46), 48, 48), 2))
        else:
            tablet = Rect.around(rect.at(0.26 if mark == "barred" else 0.74, 0.74), 78, 58)
            label = text(
                tablet.grown(-4), words(f"token.{mark}"), styles.HEADING._replace(least=18)
            )
            items += [Sprite(art("tablet"), tablet, 2), label]
    return items
