"""Pawns for those with no 3D printer: sawn from the offcuts, or sliced from bought sticks."""

from collections import defaultdict
from math import sqrt

from msgspec import Struct
from msgspec.structs import replace

from coucou_build.design.face import CRAMPED_SQUARE, Face
from coucou_build.design.shop import shop
from coucou_build.design.wood.planks import Plank
from coucou_build.design.wood.woodwork import Woodwork
from coucou_build.geometry import how_many_cover, round_down, round_to
from coucou_build.project import Settings

_HANDHOLD = 100  # the least wood that keeps fingers away from the blade
_SHORTEST_RIP = 300  # a shorter offcut is hard to clamp, and a table saw throws it back
_SLICE = 12
_HANDY_STRIP = 500  # of a long blank, more strips are ripped rather than longer ones


class Blank(Struct, frozen=True):
    """An offcut that is ripped into strips, which are then crosscut into squares."""

    length: float
    width: float  # once any groove is off
    strips: int
    per_strip: int
    pawns: int
    whole: bool  # a plank that the board does not need
    planks: tuple[Plank, ...] = ()  # of one row, which each give such a blank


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

    @property
    def whole_planks(self) -> list[Plank]:
        return [plank for blank in self.blanks if blank.whole for plank in blank.planks]


def saw_pawns(
    settings: Settings, face: Face, wood: Woodwork, diameter: float, count: int
) -> SawnPawns:
    sizes = shop(settings)
    side = round_down(diameter, sizes.mark_step)
    # Sawing the corners off tiny squares is slow, and close to the fingers.
    blanks = () if face.square < CRAMPED_SQUARE else _blanks(wood, side, count)
    if blanks:
        corner = round_to(side / (2 + sqrt(2)), sizes.mark_step)
        return SawnPawns(count, side, corner, blanks, None)
    side = max(size for size in sizes.dowels if size <= diameter)
    thickness, length = round_to(_SLICE, sizes.cut_step), sizes.bars[0]
    each = wood.saw.fits(length - _HANDHOLD, thickness)
    return SawnPawns(
        count, side, 0.0, (), Sticks(length, how_many_cover(count / 2, each), thickness)
    )


def _blanks(wood: Woodwork, side: float, count: int) -> tuple[Blank, ...]:
    """From the longest offcuts first, then from whole planks. Empty if they do not suffice."""
    saw = wood.saw
    used: dict[tuple[int, Blank], list[Plank]] = defaultdict(list)
    for plank, length in _leftovers(wood):
        whole = length == plank.length
        # The squares come from one end; the hand keeps the other, with its profile.
        start = saw.end_trim if whole else plank.length - length
        flaws = (flaw for flaw, beyond in plank.avoid if beyond > start)
        end = min(plank.length - max(_HANDHOLD, saw.end_trim), next(flaws, plank.length))
        width = plank.width - wood.edge_trim
        strips, per_strip = saw.fits(width, side), saw.fits(end - start, side)
        if pawns := min(count, strips * per_strip):
            handy = min(per_strip, saw.fits(_HANDY_STRIP, side))
            per_strip = how_many_cover(pawns, min(strips, how_many_cover(pawns, handy)))
            strips = how_many_cover(pawns, per_strip)
            used[plank.row, Blank(length, width, strips, per_strip, pawns, whole)].append(plank)
            count -= pawns
    blanks = (replace(blank, planks=tuple(planks)) for (_, blank), planks in used.items())
    return () if count else tuple(blanks)


def _leftovers(wood: Woodwork) -> list[tuple[Plank, float]]:
    """Each plank, with the length that the board leaves of it."""
    offcuts = [(cutting.plank, cutting.offcut) for cutting in wood.planks]
    spare = [(plank, plank.length) for plank in wood.spare]
    ordered = (
        left for kind in (offcuts, spare) for left in sorted(kind, key=lambda left: -left[1])
    )
    return [(plank, length) for plank, length in ordered if length >= _SHORTEST_RIP]
