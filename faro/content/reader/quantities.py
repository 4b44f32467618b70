"""Reading money, counts, shares and payouts as people write them."""

import re
from fractions import Fraction

from faro.content.reader.spelling import plain, quoted
from faro.errors import FaroError
from faro.rules.money import DOLLAR, Cents, dollars

MOST_MONEY: Cents = 1_000_000_000_000 * DOLLAR
MOST_PAYOUT = 1000
_NUMBER = re.compile(r"[-+]?(?=\.?\d)(?:\d{0,18}|[1-9]\d{0,2}(?:[, '’_]\d{3}){1,5})(?:\.\d{0,18})?")
_MONEY = re.compile(r"(-?)(?:us\$|\$|usd)? ?(.*?) ?(?:\$|usd|dollars?|(¢|c|cents?))?")
_YES, _NO = ("yes", "true", "on", "y", "1"), ("no", "false", "off", "n", "0")


def parse_number(text: str, wanted: str = "a number; write it as in 5 or 2.5") -> Fraction:
    return _number(plain(text), text, wanted)


def parse_money(text: str, least: Cents = 1) -> Cents:
    found = _MONEY.fullmatch(plain(text)[:100])
    sign, digits, in_cents = found.groups() if found else ("", "", None)
    amount = _number(sign + digits, text, "an amount of dollars; write it as in 5, 0.25 or $1,000")
    cents = amount if in_cents else amount * DOLLAR
    if cents.denominator != 1:
        raise FaroError(f"{quoted(text)} has a fraction of a cent; give at most two decimals")
    _refuse_thousands_point(digits, text)
    if cents < least:
        fault = "negative" if cents < 0 else "too little"
        raise FaroError(f"{quoted(text)} is {fault}; give {dollars(least)} or more")
    if cents > MOST_MONEY:
        raise FaroError(f"{quoted(text)} is too much; give {dollars(MOST_MONEY)} or less")
    return int(cents)


def parse_count(text: str, least: int = 0, most: int = 1_000_000) -> int:
    count = parse_number(text, "a whole number; write it in digits, as in 3")
    _refuse_thousands_point(text.strip(), text)
    if count.denominator != 1:
        raise FaroError(f"{quoted(text)} is not a whole number; leave out the fraction")
    if not least <= count <= most:
        raise FaroError(f"{quoted(text)} is out of range; give {least:,} to {most:,}")
    return int(count)


def parse_share(text: str) -> Fraction:
    """`25%`, `0.25`, `1/4` or `1 in 4`, from nought to one."""
    wanted = "a share; write it as in 25%, 0.25 or 1/4"
    words = plain(text)
    if percent := re.fullmatch(r"(.*?) ?(?:%|per ?cent)", words):
        share = _number(percent[1], text, wanted) / 100
    else:
        share = _ratio(re.split(r"/| in ", words, maxsplit=1), text, wanted)
    if not 0 <= share <= 1:
        raise FaroError(f"{quoted(text)} is not between 0% and 100%; write it as in 25% or 0.25")
    return share


def parse_payout(text: str) -> Fraction:
    """`4`, `4:1`, `4 to 1`, `4-1` or `9/2`: the winnings for each unit staked."""
    parts = re.split(r"[ -]?to[ -]?|[:/]|(?<=[\d ])-", plain(text), maxsplit=1)
    payout = _ratio(parts, text, "a payout; write it as in 4, 4:1 or 4 to 1")
    if not 0 < payout <= MOST_PAYOUT:
        raise FaroError(f"{quoted(text)} is out of range; pay above 0, up to {MOST_PAYOUT} to 1")
    return payout


def parse_yes_no(text: str) -> bool:
    if plain(text) not in _YES + _NO:
        raise FaroError(f"{quoted(text)} is neither yes nor no; write one of them")
    return plain(text) in _YES


def _ratio(parts: list[str], text: str, wanted: str) -> Fraction:
    above, below = (_number(part.strip(), text, wanted) for part in [*parts, "1"][:2])
    if below <= 0:
        raise FaroError(f"{quoted(text)} is not {wanted}")
    return above / below


def _number(digits: str, text: str, wanted: str) -> Fraction:
    if _NUMBER.fullmatch(digits):
        return Fraction(re.sub(r"[, '’_]", "", digits))
    if re.fullmatch(r"-?\d[\d. ]*,[\d,.]*\d", digits):
        raise FaroError(
            f"the comma in {quoted(text)} is ambiguous; "
            "write decimals with a point (1.5) and thousands in threes (1,500)"
        )
    raise FaroError(f"{quoted(text)} is not {wanted}")


def _refuse_thousands_point(digits: str, text: str) -> None:
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", digits):
        raise FaroError(
            f"the point in {quoted(text)} is ambiguous; "
            f"write {digits.replace('.', '')} or {float(digits):g}"
        )
