"""The screws that hold the battens, and their holes."""

from msgspec import Struct

from coucou_build.design.shop import Shop, shop
from coucou_build.design.wood.battens import Battens
from coucou_build.design.wood.parts import Piece
from coucou_build.geometry import EPSILON, drop_noise, how_many_cover, round_to
from coucou_build.project import Settings

COVER = 3  # the least wood between a screw's point and the face
BITE = 6  # the least length of screw in the plank
_EDGE_CLEARANCE = 25
_TWO_SCREWS_FROM = 80  # a narrower piece takes one
_MOVEMENT = 0.01  # of solid wood across its grain, over a year indoors


class Hole(Struct, frozen=True):
    position: float  # on the batten's centre line, from the end that lies under piece A1
    slotted: bool


class Screws(Struct, frozen=True):
    length: float
    holes: tuple[Hole, ...]  # the same in every batten
    pilot: float
    clearance: float
    slot: float | None  # the length of a slot, for solid wood


def safe_screw(sizes: Shop, plank: float, batten: float) -> float | None:
    """The longest screw that stays under the face, if it bites enough."""
    length = max((s for s in sizes.screws if s <= plank + batten - COVER + EPSILON), default=0)
    return length if length - batten >= BITE - EPSILON else None


def batten_that_takes_screws(settings: Settings, plank: float) -> float | None:
    """The nearest batten thickness with which a screw would be safe, if there is one."""
    sizes = shop(settings)
    thicknesses = (round_to(thickness, sizes.mark_step) for thickness in range(9, 41))
    fitting = (t for t in thicknesses if safe_screw(sizes, plank, t))
    return min(fitting, key=lambda t: abs(t - settings.battens.thickness), default=None)


def choose_screws(settings: Settings, pieces: tuple[Piece, ...], battens: Battens) -> Screws | None:
    """None where no screw is safe: the battens are then bonded."""
    sizes = shop(settings)
    length = safe_screw(sizes, pieces[0].thickness, battens.thickness)
    if length is None:
        return None
    positions = [
        round_to(position, sizes.mark_step)
        for piece in pieces
        for position in _positions(piece, battens, sizes.mark_step)
    ]
    fixed, slot = positions, None
    if settings.planks.kind == "solid" and len(positions) > 2:
        fixed = sorted(positions, key=lambda position: abs(position - battens.length / 2))[:2]
        travel = _MOVEMENT * battens.length  # the outermost screw's, swelling and shrinking
        slot = drop_noise(
            how_many_cover(sizes.clearance_drill + travel, sizes.cut_step) * sizes.cut_step
        )
    holes = tuple(Hole(position, position not in fixed) for position in positions)
    return Screws(length, holes, sizes.pilot_drill, sizes.clearance_drill, slot)


def _positions(piece: Piece, battens: Battens, step: float) -> list[float]:
    near = piece.offset - battens.inset
    far = near + piece.width
    clear = max(_EDGE_CLEARANCE + step / 2, piece.width / 5)  # half a step is lost to rounding
    if piece.width >= _TWO_SCREWS_FROM:
        return [near + clear, far - clear]
    if piece.width >= 2 * _EDGE_CLEARANCE:
        return [(near + far) / 2]
    return [(max(near, 0) + min(far, battens.length)) / 2]
