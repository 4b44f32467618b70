"""The table in words: what has just happened, and the reports that a listener asks for."""

from collections.abc import Callable

from faro.gui.spoken import Said, joined
from faro.rules.cards import RANK_OF, RANKS
from faro.rules.cases import showings
from faro.rules.money import dollars
from faro.table.host import Host
from faro.table.state.held import control_of
from faro.table.state.own_results import own_results
from faro.table.state.phrases import bet_words, rank_words
from faro.table.state.setup import Feature
from faro.table.state.speech import dealers_speech
from faro.table.state.view import View


class Aloud:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._standing: list[Said] = []
        self._arrived_at = host.table.shown.act  # a turn that was dealt before the player sat down

    def spoken(self) -> list[Said]:
        """A turn's cards are named as they land, and all else waits until it has been told."""
        host, table = self._host, self._host.table
        words, shown = host.words, table.shown
        speech = dealers_speech(words, shown, None, prompts=table.has(Feature.PROMPTS))
        is_news = shown.turn and shown.act is not self._arrived_at
        told = [speech.headline.text(words)] if is_news and speech.headline else []
        if not table.dealing.is_at_rest:
            return [*(Said(line, shown.act) for line in told + host.noticed()), *self._standing]
        if is_news and speech.detail and own_results(shown, None):
            told.append(speech.detail.text(words))
        if is_news and shown.table.hock:
            hock = rank_words(words, "name", RANK_OF[shown.table.hock])
            told.append(words("speech.hock", card=hock))
        if table.remarks.line:
            speech = speech.with_remark(words.pick(table.remarks.line))
        slip = table.messages.slip
        headline, detail, remark = host.speech(speech)
        # A prompt, like a punter's line, is said once for as long as it stands.
        prompt = detail if detail and not own_results(shown, None) else None
        self._standing = [
            Said(prompt.aloud(words) if prompt else ""),
            *host.spoken(),
            *map(Said, self._calling()),
            *self._passing(),
        ]
        of_the_turn = headline, None if prompt else detail, remark
        return [
            *(Said(line, shown.act) for line in told + host.noticed()),
            Said(joined([slip.says, slip.aside]) if slip else "", slip),
            *(Said(said.aloud(words), shown.act) for said in of_the_turn if said),
            *self._standing,
        ]

    def _passing(self) -> list[Said]:
        view, messages = self._host.seat.view, self._host.table.messages
        said = []
        if talk := messages.talk:
            names = (view.name_of(p) for p, at in view.shown.last_seat.items() if at == talk[0])
            said.append(Said(f"{[*names][-1]}: {view.words.pick(talk[1])}", talk))
        if held := control_of(self._host.seat.hand.chosen):
            thing = (
                dollars(view.chips[held]) if held in view.chips else view.words(f"control.{held}")
            )
            said.append(Said(view.words("speech.in_hand", thing=thing)))
        return said

    def _calling(self) -> list[str]:
        seat = self._host.seat
        words, calling = seat.view.words, seat.view.calling
        if not (calling.is_open and seat.view.table.takes_calls and seat.call_stake):
            return []
        cards = ", ".join(rank_words(words, "name", RANK_OF[card]) for card in calling.cards)
        asks = "call.pick_second" if calling.first else "call.pick_first"
        return [
            words("speech.last_three", cards=cards),
            words(asks, amount=dollars(seat.call_stake)),
        ]


def bets(view: View, others: bool = True) -> list[str]:
    """The player's first, with the purse and the turn, and then everyone else's."""
    words, table = view.words, view.table
    lines = _bets_of(view, view.player) or [words("speech.no_bets")]
    if view.player in table.purses:
        lines.append(words("speech.purse", amount=dollars(table.purses[view.player])))
    if not others:
        return lines
    lines.append(words("speech.turns_left", count=table.rules.turns - len(table.turns)))
    return lines + others_bets(view)


def others_bets(view: View) -> list[str]:
    others = (punter for punter in view.shown.seats if punter and punter != view.player)
    theirs = {punter: _bets_of(view, punter) for punter in others}
    return [f"{view.name_of(punter)}: {joined(down)}" for punter, down in theirs.items() if down]


def cases(view: View) -> list[str]:
    """The ranks by how many of each are left, with the cases first."""
    lines = []
    for left in (1, 2, 3, 4, 0):
        names = [rank_words(view.words, "name", r) for r in RANKS if view.table.unseen[r] == left]
        if names:
            lines.append(view.words(f"speech.left.{left}", cards=", ".join(names)))
    return lines


def tab(view: View) -> list[str]:
    words = view.words
    return [
        f"{rank_words(words, 'name', rank)}: {', '.join(words(f'speech.tab.{s}') for s in shown)}"
        for rank, shown in showings(view.table).items()
        if shown
    ] or [words("speech.tab.empty")]


REPORTS: dict[str, Callable[[View], list[str]]] = {"bets": bets, "cases": cases, "tab": tab}


def _bets_of(view: View, punter: str) -> list[str]:
    words = view.words
    return [
        joined(
            [
                bet_words(words, stack.spot, stack.amount, stack.coppered),
                words("speech.barred") * stack.barred,
                words("speech.halved") * stack.halved,
            ]
        )
        for stack in view.table.stacks_of(punter)
    ]
