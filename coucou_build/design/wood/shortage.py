"""The refusal for too little wood, with what would work."""

from bisect import bisect_left
from typing import NamedTuple

from msgspec.structs import replace

from coucou_build.design.wood.planks import Plank
from coucou_build.design.wood.sizing import Sizing
from coucou_build.design.wood.supply import Need, Supply
from coucou_build.geometry import EPSILON, how_many_cover, smallest_where
from coucou_build.notice import Notice, ProjectError

_FINEST = 0.01  # mm; a shortfall is told to this


class Remedy(NamedTuple):
    """More planks like the best that the user has, made longer if that one is too short."""

    need: Need
    supply: Supply
    like: Plank
    short: float  # by how much the best plank was too short
    more: int
    pieces: int  # in one panel


def shortage(sizing: Sizing) -> ProjectError:
    needs = list(sizing.needs(sizing.wished_squares()[-1], sizing.size))
    supplies = [supply for way in sizing.ways for supply in way]
    remedies = [_remedy(sizing, need, supply) for supply in supplies for need in needs]
    remedy = min(remedies, key=lambda remedy: (remedy.short, remedy.more, remedy.need.along))
    wish = sizing.settings.board
    return ProjectError(
        "planks.too_short" if remedy.short else "planks.too_few",
        key="board.size" if wish.size else "board.square" if wish.square else "planks.count",
        wanted=_wanted(sizing, remedy.need),
        needed=len(remedy.supply.pile) + remedy.more,
        have=len(remedy.supply.pile),
        more=remedy.more,
        pieces=remedy.pieces * sizing.settings.boards * sizing.sections,
        piece=remedy.need.along,
        plank=remedy.like.length,
        width=remedy.like.width,
        short=remedy.short,
        trim=sizing.saw.end_trim,
        best=_best(sizing),
        hints=[] if remedy.short else _blame_trims(sizing, needs, remedy.supply),
    )


def _remedy(sizing: Sizing, need: Need, supply: Supply) -> Remedy:
    saw, edge_trim = sizing.saw, sizing.settings.planks.edge_trim
    longest = max(supply.pile, key=lambda plank: (plank.length, plank.width))
    short = need.along + 2 * saw.end_trim - longest.length
    short = short if short > EPSILON else 0
    like = replace(longest, length=longest.length + short, avoid=(), lacks=None)
    panels = sizing.settings.boards * sizing.sections
    plenty = panels * how_many_cover(need.across + edge_trim, like.width)

    def pieces(count: int) -> int:
        return supply.supposing([*supply.pile, *[like] * count], saw, edge_trim).pieces_for(need)

    count = bisect_left(range(plenty), True, key=lambda count: pieces(count) > 0)
    return Remedy(need, supply, like, short, count, pieces(count))


def _wanted(sizing: Sizing, need: Need) -> Notice:
    wanted = Notice("planks.for_square", square=need.square)
    if sizing.size:
        wanted = Notice("planks.for_size", size=sizing.size)
    if sizing.settings.boards == 1:
        return wanted
    return Notice("planks.for_boards", wanted=wanted, boards=sizing.settings.boards)


def _best(sizing: Sizing) -> Notice:
    best = sizing.best(sizing.squares)
    if best is None:
        return Notice("planks.none")
    code = "planks.largest_unsized" if sizing.size else "planks.largest"
    return Notice(code, square=best.need.square)


def _blame_trims(sizing: Sizing, needs: list[Need], supply: Supply) -> list[Notice]:
    """Names a trim without which the pile would have done, and by how much it is missed."""
    saw, edge_trim = sizing.saw, sizing.settings.planks.edge_trim

    def would_do(longer: float = 0, wider: float = 0) -> bool:
        thrifty = saw._replace(end_trim=saw.end_trim - longer / 2)
        supposed = supply.supposing(supply.pile, thrifty, edge_trim - wider)
        return any(map(supposed.pieces_for, needs))

    short = smallest_where(0, 2 * saw.end_trim, _FINEST, lambda gain: would_do(longer=gain))
    if short <= 2 * saw.end_trim:
        return [Notice("planks.end_trim", short=short, trim=saw.end_trim)]
    short = smallest_where(0, edge_trim, _FINEST, lambda gain: would_do(wider=gain))
    if short <= edge_trim:
        return [Notice("planks.edge_trim", short=short, trim=edge_trim)]
    return []
