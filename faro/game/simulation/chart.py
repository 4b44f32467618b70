"""Drawing the punters' purses over time as an SVG chart, with axes and a legend."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import accumulate, count, cycle

from faro.game.simulation.plan import Plan
from faro.game.simulation.totals import Sums, Totals
from faro.rules.money import DOLLAR, Cents, dollars

_WIDTH, _HEIGHT = 1000, 560
_LEFT, _RIGHT, _TOP, _BOTTOM = 120, 770, 84, 490
_LEGEND_ROW = 24
_LONGEST_NAME = 20
# Okabe and Ito's colours, which colour-blind readers can tell apart. Dashes mark a second round.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")
_DASHES = ("none", "8 4", "2 3")


def purse_chart(plan: Plan, totals: Totals) -> str:
    lines = [
        _purses(plan, totals, profile.purse, sums)
        for profile, sums in zip(plan.profiles, totals.punters, strict=True)
    ]
    amounts = [purse for line in lines for _, purse in line]
    across = _ticks(0, lines[0][-1][0], least_step=1)
    up = _ticks(min(0, *amounts), max(amounts), least_step=DOLLAR)
    height = max(_HEIGHT, _TOP + _LEGEND_ROW * (len(lines) + 1))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}" '
        f'viewBox="0 0 {_WIDTH} {height}" font-family="sans-serif" font-size="14">',
        f'<rect width="{_WIDTH}" height="{height}" fill="#ffffff"/>',
        *_headings(plan, totals),
        *_axes(across, up),
    ]
    strokes = cycle(
        f'fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dash}"'
        for dash in _DASHES
        for colour in _COLOURS
    )
    for row, (profile, line, stroke) in enumerate(zip(plan.profiles, lines, strokes, strict=False)):
        points = " ".join(f"{_x(deal, across):.1f},{_y(purse, up):.1f}" for deal, purse in line)
        name, y = profile.name["en"], _TOP + 8 + row * _LEGEND_ROW
        parts += [
            f'<polyline points="{points}" stroke-linejoin="round" {stroke}/>',
            f'<path d="M{_RIGHT + 22} {y}h28" {stroke}/>',
            _text(_RIGHT + 58, y + 5, _shortened(name), "start"),
        ]
    return "\n".join([*parts, "</svg>\n"])


def _purses(plan: Plan, totals: Totals, purse: Cents, sums: Sums) -> list[tuple[int, float]]:
    steps = max(sums.net_by_point, default=-1) + 1
    nets = accumulate((sums.net_by_point.get(point, 0) for point in range(steps)), initial=0)
    nights, last = (totals.nights, plan.deals) if plan.nights else (1, totals.deals)
    return [
        (min(point * plan.deals_a_point, last), purse + net / nights)
        for point, net in enumerate(nets)
    ]


def _headings(plan: Plan, totals: Totals) -> Iterator[str]:
    if plan.nights:
        title, across, up = "Purses through a night", "Deals into the night", "Mean purse"
        note = f"The mean over every night played ({totals.nights:,}), from seed {plan.seed}"
    else:
        title, across, up = "Purses, deal by deal", "Deals", "First purse plus net so far"
        note = f"Purses are refilled for each deal, so a line can go below $0. Seed {plan.seed}"
    middle = (_TOP + _BOTTOM) // 2
    yield _text(_LEFT, 36, title, "start", 'font-size="22"')
    yield _text(_LEFT, 60, note, "start", 'fill="#555555"')
    yield _text((_LEFT + _RIGHT) / 2, _BOTTOM + 50, across, "middle")
    yield _text(24, middle, up, "middle", f'transform="rotate(-90 24 {middle})"')


def _axes(across: Sequence[int], up: Sequence[int]) -> Iterator[str]:
    for amount in up:
        y, colour = _y(amount, up), "#dddddd" if amount else "#777777"
        yield f'<path d="M{_LEFT} {y:.1f}H{_RIGHT}" stroke="{colour}"/>'
        yield _text(_LEFT - 8, y + 5, dollars(amount), "end")
    for deal in across:
        x = _x(deal, across)
        yield f'<path d="M{x:.1f} {_BOTTOM}v6" stroke="#333333"/>'
        yield _text(x, _BOTTOM + 24, f"{deal:,}", "middle")
    yield f'<path d="M{_LEFT} {_TOP}V{_BOTTOM}H{_RIGHT}" fill="none" stroke="#333333"/>'


def _ticks(low: float, high: float, least_step: int) -> range:
    """Round numbers, at most nine, from under `low` to over `high`."""
    steps = (least_step * digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if high - low <= 7 * step)
    first, last = int(low // step), int(-(-high // step))
    return range(first * step, max(last, first + 1) * step + 1, step)


def _x(deal: float, ticks: Sequence[int]) -> float:
    return _LEFT + (_RIGHT - _LEFT) * deal / ticks[-1]


def _y(amount: float, ticks: Sequence[int]) -> float:
    return _BOTTOM - (_BOTTOM - _TOP) * (amount - ticks[0]) / (ticks[-1] - ticks[0])


def _shortened(name: str) -> str:
    name = "".join(letter if letter.isprintable() else " " for letter in name)
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 5]}…{name[-4:]}"


def _text(x: float, y: float, words: str, anchor: str, style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" {style}>{escape(words)}</text>'
