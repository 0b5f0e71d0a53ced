"""The pieces that make the face, and how each is ripped to width."""

from itertools import accumulate

from msgspec import Struct

from coucou_build.geometry import drop_noise
from coucou_build.project.schema import Planks

_NARROWEST = 40  # a narrower strip splits, and has no room for a screw


class Piece(Struct, frozen=True):
    """Pieces lie in order from the datum, each with its groove towards it."""

    name: str
    offset: float  # across the panel
    width: float
    groove_rip: float  # the face lost on the groove's side, saw cut included
    tongue_rip: float | None  # likewise; 0 takes the tongue alone, and None leaves it on

    @property
    def rips(self) -> tuple[float, float | None]:
        return self.groove_rip, self.tongue_rip


def lay_pieces(planks: Planks, count: int, across: float) -> tuple[Piece, ...]:
    widths = _widths(planks, count, across)
    offsets = [0, *accumulate(widths)]
    pieces = []
    for index, width in enumerate(widths):
        lost = drop_noise(planks.width - width)
        outermost = index == count - 1
        groove_rip = 0.0 if index else planks.edge_trim if outermost else lost
        ripped = lost > groove_rip or (outermost and planks.profiled)
        tongue_rip = drop_noise(lost - groove_rip) if ripped else None
        name = f"A{index + 1}"
        pieces.append(
            Piece(name, drop_noise(offsets[index]), drop_noise(width), groove_rip, tongue_rip)
        )
    return tuple(pieces)


def _widths(planks: Planks, count: int, across: float) -> list[float]:
    widths = [planks.width - planks.edge_trim] + [planks.width] * (count - 1)
    widths[-1] -= sum(widths) - across
    if widths[-1] >= _NARROWEST:
        return widths
    first = widths[0]
    widths[0] = min(first, (first + widths[-1]) / 2)
    widths[-1] -= sum(widths) - across
    # Inner pieces give what the outer ones still lack, the one beside the last piece first.
    for inner in range(count - 2, 0, -1):
        for outer, widest in ((-1, _NARROWEST), (0, min(first, _NARROWEST))):
            given = max(0, min(widest - widths[outer], widths[inner] - _NARROWEST))
            widths[outer] += given
            widths[inner] -= given
    return widths
