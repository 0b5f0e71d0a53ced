"""Pawns for those with no 3D printer: sawn from the offcuts, or sliced from bought sticks."""

from collections import Counter
from math import sqrt

from msgspec import Struct

from coucou_build.design.shop import shop
from coucou_build.design.wood.cutting import Saw, Stock
from coucou_build.geometry import how_many_cover, round_down, round_to
from coucou_build.project import Settings

_HANDHOLD = 100  # the least wood that keeps fingers away from the blade
_SLICE = 12
_HANDY_STRIP = 500  # of a long blank, more strips are ripped rather than longer ones


class Blank(Struct, frozen=True):
    """An offcut that is ripped into strips, which are then crosscut into squares."""

    length: float
    strips: int
    per_strip: int
    pawns: int
    copies: int
    whole: bool  # a plank that the board does not need


class Sticks(Struct, frozen=True):
    """What to buy: this many dowels for Green, and as many square bars for Red."""

    length: float
    count: int
    slice: float


class SawnPawns(Struct, frozen=True):
    count: int  # both sides, with spares, for all the boards
    side: float
    corner: float  # measured along each edge, and sawn off to make an octagon
    blanks: tuple[Blank, ...]
    sticks: Sticks | None  # in place of blanks, where the offcuts do not suffice


def saw_pawns(
    project: Settings, planks: tuple[Stock, ...], diameter: float, count: int
) -> SawnPawns:
    sizes, kerf = shop(project), project.saw.kerf
    side = round_down(diameter, sizes.mark_step)
    blanks = _blanks(project, planks, side, count)
    if blanks:
        corner = round_to(side / (2 + sqrt(2)), sizes.mark_step)
        return SawnPawns(count, side, corner, blanks, None)
    side = max(size for size in sizes.dowels if size <= diameter)
    thickness, length = round_to(_SLICE, sizes.cut_step), sizes.bars[0]
    each = Saw(kerf, 0).yields(length - _HANDHOLD, thickness)
    return SawnPawns(
        count, side, 0.0, (), Sticks(length, how_many_cover(count / 2, each), thickness)
    )


def _blanks(
    project: Settings, planks: tuple[Stock, ...], side: float, count: int
) -> tuple[Blank, ...]:
    """From the longest offcuts first, then from whole planks. Empty if they do not suffice."""
    saw = Saw(project.saw.kerf, 0)
    strips = saw.yields(project.planks.width - project.planks.edge_trim, side)
    used: Counter[tuple[float, int, int, bool]] = Counter()
    for plank in sorted(planks, key=lambda plank: (not plank.cuts, -plank.offcut)):
        # The squares come from one end; the hand keeps the other, with its profile.
        near_trim = 0 if plank.cuts else project.planks.end_trim
        kept = max(_HANDHOLD, project.planks.end_trim)
        per_strip = saw.yields(plank.offcut - near_trim - kept, side)
        if pawns := min(count, strips * per_strip):
            handy = min(per_strip, saw.yields(_HANDY_STRIP, side))
            ripped = min(strips, how_many_cover(pawns, handy))
            used[plank.offcut, how_many_cover(pawns, ripped), pawns, not plank.cuts] += 1
            count -= pawns
    if count:
        return ()
    return tuple(
        Blank(length, how_many_cover(pawns, per_strip), per_strip, pawns, copies, whole)
        for (length, per_strip, pawns, whole), copies in used.items()
    )
