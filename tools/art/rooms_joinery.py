"""The shapes that rooms are built from: boards, panels, turned wood, arches and drapery."""

from collections.abc import Callable, Iterable
from random import Random

from tools.art.drawing import cut, dot, knots, placed, stroke

GOLD, BLACK = "#d9a848", "#120c0a"


def each(draw: Callable[[float], str], places: Iterable[float]) -> str:
    return "".join(map(draw, places))


def toned(paint: str, factor: float) -> str:
    return "#" + bytes(min(255, round(band * factor)) for band in bytes.fromhex(paint[1:])).hex()


def paper(path: str, fill: str, veil: str = "") -> str:
    """A cut shape, modelled by one of the stage's veils if one is named."""
    shape = f'<path d="{path}" fill="{fill}" fill-rule="evenodd"/>'
    return shape + paper(path, f"url(#{veil})") if veil else shape


def oblong(x: float, y: float, width: float, height: float) -> str:
    return f"M{x},{y} h{width} v{height} h{-width}Z"


def slab(x: float, y: float, width: float, height: float, fill: str, veil: str = "") -> str:
    return paper(oblong(x, y, width, height), fill, veil)


def ellipse(x: float, y: float, across: float, down: float) -> str:
    half = f"a{across},{down} 0 0 1"
    return f"M{x - across},{y} {half} {2 * across},0 {half} {-2 * across},0Z"


def arch(x: float, top: float, width: float, foot: float, rise: float = 0) -> str:
    """An opening centred on x, round-headed unless its rise is given."""
    half = width / 2
    rise = rise or half
    return f"M{x - half},{foot} V{top + rise} a{half},{rise} 0 0 1 {width},0 V{foot}Z"


def lifted(markup: str) -> str:
    return f'<g filter="url(#lift)">{markup}</g>'


def faint(markup: str, cover: float) -> str:
    return f'<g opacity="{cover}">{markup}</g>'


def dashed(markup: str, dash: float, gap: float) -> str:
    """Strokes broken into dashes, or into beads if the dash has no length."""
    cap = "butt" if dash else "round"
    return f'<g stroke-dasharray="{dash} {gap}" stroke-linecap="{cap}">{markup}</g>'


def gilded(markup: str) -> str:
    """Ornament that was drawn in white, as a mask."""
    return f'<g fill="{GOLD}">{markup.replace("#fff", GOLD)}</g>'


def flipped(markup: str) -> str:
    return f'<g transform="scale(-1 1)">{markup}</g>'


def paired(markup: str) -> str:
    return markup + flipped(markup)


def within(path: str, markup: str) -> str:
    name = "clip" + "".join(filter(str.isdigit, path))
    clip = f'<clipPath id="{name}"><path clip-rule="evenodd" d="{path}"/></clipPath>'
    return f'{clip}<g clip-path="url(#{name})">{markup}</g>'


def turned(profile: str, fill: str, veil: str = "round") -> str:
    """Lathe work, from 'radius,y' pairs. A pair given twice makes a sharp corner."""
    side = knots(profile)
    ring = [side[0], *side, side[-1]]
    ring += [-point.conjugate() for point in reversed(ring)]
    curves = "".join(
        f"Q{a.real},{a.imag} {(a + b).real / 2},{(a + b).imag / 2}"
        for a, b in zip(ring, [*ring[1:], ring[0]], strict=True)
    )
    return paper(f"M{side[0].real},{side[0].imag}{curves}Z", fill, veil)


def moulding(x: float, y: float, width: float, height: float, fill: str) -> str:
    """Three beads, each set back under the one above."""
    return "".join(
        slab(x + height * back, y + height * top, width - 2 * height * back, height * deep, *paint)
        for back, top, deep, paint in (
            (0.4, 0.7, 0.3, (toned(fill, 0.8), "bead")),
            (0.2, 0.3, 0.4, (toned(fill, 0.9), "eave")),
            (0, 0, 0.3, (fill, "bead")),
        )
    )


def panel(x: float, y: float, width: float, height: float, fill: str) -> str:
    def bevel(inset: float, upper: float, lower: float) -> str:
        w, h = width - 2 * inset, height - 2 * inset
        corner = f"M{x + inset},{y + inset + h}"
        return stroke(f"{corner} v{-h} h{w}", 3, toned(fill, upper)) + stroke(
            f"{corner} h{w} v{-h}", 3, toned(fill, lower)
        )

    field = slab(x + 13, y + 13, width - 26, height - 26, toned(fill, 1.05))
    return (
        slab(x, y, width, height, toned(fill, 0.72))
        + field
        + bevel(0, 0.4, 1.4)
        + bevel(13, 1.35, 0.5)
    )


def boards(x: int, y: float, width: int, height: float, gap: int, fill: str) -> str:
    random = Random(x + y)
    return slab(x, y, width, height, toned(fill, 0.5)) + each(
        lambda at: slab(at, y, gap - 2, height, toned(fill, random.uniform(0.9, 1.07))),
        range(x, x + width, gap),
    )


def floor(top: float, fill: str) -> str:
    random = Random(top)
    return slab(0, top, 1920, 1080 - top, toned(fill, 0.4)) + each(
        lambda at: paper(
            f"M{960 + at},{top} h46 L{960 + (at + 46) * 2.6},1080 h-120Z",
            toned(fill, random.uniform(0.82, 1.1)),
        ),
        range(-984, 984, 48),
    )


def baluster(x: float, foot: float, height: float, fill: str) -> str:
    profile = "6,-100 6,-92 2,-88 6,-82 2,-76 3,-56 10,-28 2,-16 7,-12 6,0"
    return placed(turned(profile, fill), x, foot, height / 100)


def column(x: float, top: float, foot: float, radius: float, fill: str, trim: str = GOLD) -> str:
    shaft = slab(-20, 0, 40, (foot - top) * 20 / radius, fill, "round")
    flutes = stroke(
        each(lambda u: f"M{u},56 V{(foot - top) * 20 / radius}", (-14, -5, 5, 14)), 1.4, BLACK
    )
    capital = turned("36,0 36,8 36,8 27,12 22,34 20,40 27,44 20,50", trim)
    capital += paired(dot(29, 16, 8, toned(trim, 0.8)) + dot(29, 16, 3.5, toned(trim, 0.4)))
    capital += each(
        lambda u: cut(f"{u},40 {u},30 {u},22 {u * 1.3},12", 3, toned(trim, 0.5)), (-14, -5, 5, 14)
    )
    return placed(shaft + faint(flutes, 0.35) + capital, x, top, radius / 20)


def framed(path: str, picture: str, width: float, fill: str = GOLD) -> str:
    edge = stroke(path, width, toned(fill, 0.55)) + stroke(path, width * 0.66, fill)
    pearls = stroke(path, width * 0.36, toned(fill, 0.45))
    pearls += dashed(stroke(path, width * 0.28, toned(fill, 1.15)), 0, width * 0.36)
    return lifted(within(path, picture) + edge + pearls)


def drape(width: float, height: float, fill: str, folds: int = 7) -> str:
    """A curtain hung from the origin rightwards, and tied back to the left."""
    tie = height * 0.62

    def edge(n: float) -> list[str]:
        u = width * n / folds
        return [
            f"{u},0",
            f"{u},{tie * 0.5}",
            f"{u * 0.75},{tie * 0.85}",
            f"{u * 0.3},{tie}",
            f"{u * 0.45},{tie * 1.1}",
            f"{u * 0.5},{height * 0.85}",
            f"{u * 0.5},{height}",
        ]

    def curve(n: float) -> str:
        return f"{edge(n)[0]} C{' '.join(edge(n)[1:])}"

    cloth = stroke(f"M{curve(folds)}", width * 0.04, GOLD)
    cloth += paper(f"M{curve(folds)} H0 V0Z", fill)
    for n in range(folds):
        for offset, factor, broad in ((0.1, 0.72, 0.62), (0.05, 0.42, 0.26), (0.62, 1.3, 0.2)):
            line = edge(n + offset)
            for part, slim in ((line[:4], 1), (line[3:], 0.6)):
                cloth += cut(" ".join(part), width / folds * broad * slim, toned(fill, factor))
    loop = f"M0,{tie - 16} Q{width * 0.2},{tie + 14} {width * 0.31},{tie}"
    cord = stroke(loop, width * 0.035, GOLD)
    return cloth + cord + tassel(width * 0.28, tie, width / 200)


def tassel(x: float, y: float, scale: float) -> str:
    knot = stroke("M0,0 V24", 2.5, GOLD) + turned("2,22 9,28 3,36 9,46 11,68", GOLD)
    return placed(knot, x, y, scale)


def swag(x: float, y: float, width: float, drop: float, fill: str) -> str:
    def loop(deep: float) -> str:
        return f"0,0 {width * 0.15},{deep * 1.33} {width * 0.85},{deep * 1.33} {width},0"

    hem = "M" + loop(drop).replace(" ", " C", 1)
    fringe = dashed(stroke(hem, drop * 0.2, GOLD), 3, 2)
    folds = each(
        lambda n: (
            cut(loop(drop * n), drop * 0.12, toned(fill, 0.55))
            + cut(loop(drop * (n + 0.1)), drop * 0.05, toned(fill, 1.3))
        ),
        (0.14, 0.36, 0.58, 0.8),
    )
    return placed(fringe + paper(hem + "Z", fill) + folds, x, y)
