"""What sizing asks of a heap of wood, whichever way the panels are made from it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, Self

from coucou_build.design.wood.cutting import Cutting, Saw
from coucou_build.design.wood.parts import Piece
from coucou_build.design.wood.planks import Plank
from coucou_build.geometry import Point, drop_noise, smallest_where

WIDEST_MARGIN = 1.5  # squares


class Need(NamedTuple):
    """The least panel for one square and one layout. Pairs are across the pieces, then along."""

    square: float
    layout: str
    across: float
    along: float
    grid: Point  # the share of the grid that lies on one panel
    margins: Point  # how many the panel has: a half has none where it meets the other

    def with_margin(self, margin: float) -> Point:
        return self.grid[0] + self.margins[0] * margin, self.grid[1] + self.margins[1] * margin


class Supply(Protocol):
    """Planks of one thickness, from which a number of like panels are to come."""

    @property
    def pile(self) -> Sequence[Plank]: ...

    @property
    def one_piece(self) -> bool:
        """Whether a panel has to be."""

    def pieces_for(self, need: Need) -> int:
        """How many pieces make one panel; 0 if the pile does not suffice."""

    def enlarged(self, need: Need, step: float) -> Point:
        """The panel, with margins as wide and as even as costs no more wood."""

    def cut(self, across: float, along: float) -> tuple[tuple[Piece, ...], list[Cutting]]:
        """One panel's pieces, and the sawing that gives them to every panel."""

    def supposing(self, pile: Sequence[Plank], saw: Saw, edge_trim: float) -> Self:
        """The same way of working, with other wood or other losses."""


def widest_margins(need: Need, step: float, fits: Callable[[Point], bool]) -> Point:
    """The largest panel that `fits`, with one margin all round where that is over the least."""

    def size(margin: float) -> Point:
        across, along = need.with_margin(margin)
        return max(need.across, drop_noise(across)), max(need.along, drop_noise(along))

    # Half a step on each of two sides keeps the panel's sides to whole steps.
    step /= min(need.margins)
    too_wide = smallest_where(0, WIDEST_MARGIN * need.square, step, lambda m: not fits(size(m)))
    return size(too_wide - step)
