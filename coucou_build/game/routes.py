"""Every move that a board offers, worked out once, so that finding legal ones is bit tests."""

from collections.abc import Mapping
from functools import cache
from itertools import count, takewhile
from typing import NamedTuple

from coucou_build.game.board import SIDES, Board, Side, Square, forward, opponent
from coucou_build.game.move import Move


class Landing(NamedTuple):
    bit: int
    quiet: Move
    capture: Move


class Exits(NamedTuple):
    """The ways out of one square: a line of landings in each direction, nearest first."""

    lines: tuple[tuple[Landing, ...], ...]
    fast_row: int  # the bits of this row, whose eggs make the reach; 0 where no move is fast


class _ExitsByIndex(dict[int, Exits]):
    """By `Board.index`. A square's are worked out when an egg first stands on it."""

    def __init__(self, board: Board, side: Side) -> None:
        self.board, self.side = board, side

    def __missing__(self, index: int) -> Exits:
        return self.setdefault(index, _exits(self.board, self.side, self.board.squares()[index]))


class Routes(NamedTuple):
    """One side's view of a board."""

    exits: Mapping[int, Exits]
    goal: int  # the bit of the opposing nest


@cache
def routes(board: Board) -> dict[Side, Routes]:
    return {
        side: Routes(_ExitsByIndex(board, side), board.bit(board.nest(opponent(side))))
        for side in SIDES
    }


def line(board: Board, side: Side, origin: Square, direction: int) -> list[Square]:
    """The squares from `origin` to the edge of the board, in one of a zone's directions."""
    step = forward(side)
    ahead = (Square(origin.file + direction * step * n, origin.row + step * n) for n in count(1))
    return list(takewhile(lambda square: square in board, ahead))


def _exits(board: Board, side: Side, origin: Square) -> Exits:
    zone = board.zone(board.seen_by(side, origin).row)
    if zone is None:
        return Exits((), 0)
    lines = (line(board, side, origin, direction) for direction in zone.directions)
    landings = tuple(
        tuple(
            Landing(board.bit(target), Move((origin, target)), Move((origin, target), True))
            for target in (squares if zone.fast else squares[:1])
        )
        for squares in lines
        if squares
    )
    row = sum(board.bit(Square(file + 1, origin.row)) for file in range(board.files))
    return Exits(landings, row if zone.fast else 0)
