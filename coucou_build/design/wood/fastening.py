"""The screws that hold the battens, and their holes."""

from collections.abc import Sequence
from statistics import fmean

from msgspec import Struct

from coucou_build.design.shop import Gauge, Shop, shop
from coucou_build.design.wood.battens import GRIP, Battens
from coucou_build.design.wood.parts import Piece
from coucou_build.geometry import EPSILON, drop_noise, how_many_cover, round_to
from coucou_build.project import Settings

COVER = 3  # the least wood between a screw's point and the face
BITE = 6  # the least length of screw in the plank
_EDGE_CLEARANCE = 25  # from a joint or an edge of the panel
_END_CLEARANCE = 15  # from a hole's rim to the batten's end, or it splits
_TWO_SCREWS_FROM = 80  # a narrower piece takes one
_APART = 20  # two screws any closer hold no better than one
_MOVEMENT = 0.01  # of solid wood across its grain, over a year indoors
_STILL = 40  # within this of the anchor, the wood moves less than a screw's play


class Hole(Struct, frozen=True):
    position: float  # on the batten's centre line, from the end that lies under piece A1
    slotted: bool


class Screws(Struct, frozen=True):
    length: float
    gauge: str
    holes: tuple[Hole, ...]  # the same in every batten
    pilot: float
    clearance: float
    slot: float | None  # the length of a slot, for solid wood


def safe_screw(sizes: Shop, plank: float, batten: float) -> tuple[Gauge, float] | None:
    """The longest screw that stays under the face and bites enough, in the lightest gauge."""
    shortest, longest = batten + BITE - EPSILON, plank + batten - COVER + EPSILON
    for gauge in sizes.screws:
        if safe := [length for length in gauge.lengths if shortest <= length <= longest]:
            return gauge, max(safe)
    return None


def batten_that_takes_screws(settings: Settings, plank: float) -> float | None:
    """The nearest batten thickness with which a screw would be safe, if there is one."""
    sizes = shop(settings)
    thicknesses = (round_to(thickness, sizes.mark_step) for thickness in range(9, 41))
    fitting = (thickness for thickness in thicknesses if safe_screw(sizes, plank, thickness))
    return min(fitting, key=lambda t: abs(t - settings.battens.thickness), default=None)


def choose_screws(settings: Settings, pieces: Sequence[Piece], battens: Battens) -> Screws | None:
    """None with no battens, or where no screw is safe: the battens are then bonded."""
    sizes = shop(settings)
    screw = safe_screw(sizes, pieces[0].thickness, battens.thickness)
    if screw is None or not battens.starts:
        return None
    gauge, length = screw
    positions = _positions(pieces, battens, sizes.mark_step, gauge.clearance)
    travels = _travels(positions, battens) if settings.planks.kind == "solid" else {}
    slot = None
    if travels:
        steps = how_many_cover(gauge.clearance + max(travels.values()), sizes.cut_step)
        slot = drop_noise(steps * sizes.cut_step)
    holes = tuple(Hole(position, position in travels) for position in positions)
    return Screws(length, gauge.name, holes, gauge.pilot, gauge.clearance, slot)


def _travels(positions: list[float], battens: Battens) -> dict[float, float]:
    """How far each screw moves as solid wood swells and shrinks, but for those at the anchor."""
    fixed = sorted(positions, key=lambda position: abs(position - battens.length / 2))[:2]
    if abs(fixed[0] - fixed[-1]) > 2 * _STILL:
        del fixed[1]
    anchor = fmean(fixed)
    return {at: 2 * _MOVEMENT * abs(at - anchor) for at in positions if at not in fixed}


def _positions(
    pieces: Sequence[Piece], battens: Battens, step: float, diameter: float
) -> list[float]:
    edge = _EDGE_CLEARANCE + step / 2  # half a step is lost to rounding
    end = _END_CLEARANCE + diameter / 2 + step / 2

    def from_end(wanted: float, joint: float) -> float:
        """Moves a hole in from a batten's end, as far as the joint beyond it allows."""
        return max(wanted, min(end, max(joint - edge, min(GRIP, joint) / 2)))

    positions = []
    for piece in pieces:
        near = piece.offset - battens.inset
        far = near + piece.width
        clear = max(edge, piece.width / 5) if piece.width >= _TWO_SCREWS_FROM else piece.width / 2
        first, second = (
            battens.length - from_end(battens.length - from_end(wanted, far), battens.length - near)
            for wanted in (near + clear, far - clear)
        )
        positions += [first, second] if second - first >= _APART else [(first + second) / 2]
    return [round_to(position, step) for position in positions]
