"""Exact chances and edges, as fractions."""

from faro.odds.bets import BetOdds, odds_at, why_no_odds
from faro.odds.expectation import expected_gain

__all__ = ["BetOdds", "expected_gain", "odds_at", "why_no_odds"]
