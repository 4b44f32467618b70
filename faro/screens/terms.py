"""House rules in words."""

from faro.content.words import Words
from faro.rules.house import HouseRules
from faro.rules.money import dollars
from faro.table.state.phrases import odds_words

_WORDED_CHOICES = ("first_card", "split", "high_card_pair", "bar", "hock")


def rules_title(words: Words, name: str) -> str:
    return told_of(words, name, "title") or name.replace("_", " ").title()


def told_of(words: Words, name: str, part: str) -> str:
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
    call, cat_hop = odds_words(words, rules.call_pays), odds_words(words, rules.cat_hop_pays)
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
