"""What the dealer tells a shared table: the one thing to do next, and who won what."""

from collections import Counter
from typing import NamedTuple

from faro.gui.announcement import Announcement, announce
from faro.kiosk.coach import has_guessed
from faro.kiosk.seats.chair import Chair
from faro.kiosk.seats.party import Party
from faro.rules.calls import call_odds
from faro.rules.money import Cents, dollars
from faro.table.state.beats import Beat
from faro.table.state.held import Token
from faro.table.state.own_results import has_result, own_results
from faro.table.state.view import View


class Prompt(NamedTuple):
    ask: str  # a message under `seats.ask`
    told: Announcement | None = None  # in place of the last turn's cards
    names: str = ""

    @property
    def asked(self) -> Announcement:
        some = "_by_name" if self.ask == "bet" and self.names else ""
        return announce(f"seats.ask.{self.ask}{some}", names=self.names)


def next_prompt(view: View, party: Party, seated: list[Chair], copper_is_new: bool) -> Prompt:
    """For those of the party who are being addressed."""
    chip = view.usual_chip
    if not seated:
        return Prompt("join", announce("seats.told.welcome", count=len(party.chairs)))
    if awaited := party.awaited:
        names = ", ".join(view.name_of(chair.player) for chair in awaited)
        return Prompt("waiting", announce("seats.told.waiting"), names)
    if view.calling.is_open:
        won = int(chip * call_odds(view.table.rules, view.calling.cards))
        pays = announce("call.guess.pays", amount=dollars(chip), won=dollars(won))
        has_yet_to = any(chair.may_bet and not has_guessed(chair.view) for chair in seated)
        return Prompt("call" if has_yet_to else "last_turn", pays)
    carried = (held for chair in seated for held, _ in chair.hand.carried)
    if any(isinstance(held, Token) for held in (*carried, *(c.hand.chosen for c in seated))):
        return Prompt("copper_where", announce("visit.told.copper"))
    told = announce("seats.told.token") if copper_is_new else None
    if not any(map(has_result, party.tallies.values())):
        told = announce("visit.told.two_cards")
    if view.table.is_last_turn:
        return Prompt("last_turn")
    bare = [view.name_of(c.player) for c in seated if c.may_bet and not c.staked]
    return Prompt("bet" if bare else "go_on", told, ", ".join(bare) * (len(bare) < len(seated)))


def gains(view: View, beat: Beat | None) -> dict[str, Cents]:
    """What the turn on show has done for each whom it touched, in the order of the rails."""
    total: Counter[str] = Counter()
    for result in own_results(view.shown, beat):
        total[result.punter] += result.gain
    return {player: total[player] for player in view.rails if player in total}


def outcome(view: View, player: str, gain: Cents) -> str:
    kind = "wins" if gain > 0 else "loses" if gain else "level"
    return view.words(f"seats.{kind}", name=view.name_of(player), amount=dollars(abs(gain)))
