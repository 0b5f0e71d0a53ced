"""The computer player: an evaluation, and a search bounded by a count of positions."""

from collections import defaultdict
from contextlib import suppress
from functools import cache
from math import inf
from random import Random

from coucou_build.game.board import SIDES, Board, Side, Square
from coucou_build.game.errors import IllegalMoveError, check_choice
from coucou_build.game.move import Move
from coucou_build.game.position import Position
from coucou_build.game.search import WIN, OutOfNodes, Search

# Positions searched for a move. A count, unlike a clock, lets a seeded game repeat.
LEVELS = {"easy": 60, "medium": 2_500, "hard": 70_000}


def choose(position: Position, level: str, random: Random) -> Move:
    """The best move found, looking one move deeper at a time. `random` breaks the ties."""
    check_choice("level", level, LEVELS)
    moves = position.legal_moves()
    if not moves:
        raise IllegalMoveError("illegal.over")
    random.shuffle(moves)
    moves.sort(key=lambda move: position.after(move).winner is None)
    search = Search(evaluate, LEVELS[level])
    depth, best = 0, 0.0
    with suppress(OutOfNodes):
        while len(moves) > 1 and abs(best) < WIN / 2:
            best = -inf
            for move in list(moves):
                score = -search.score(position.after(move), depth, -inf, -best)
                if score > best:
                    best = score
                    moves.remove(move)
                    moves.insert(0, move)
            depth += 1
    return moves[0]


def evaluate(position: Position) -> int:
    """The worth of the mover's eggs, less that of the opponent's."""
    green, red = _worths(position.board)
    balance = sum(worth * (position.green & bits).bit_count() for worth, bits in green)
    balance -= sum(worth * (position.red & bits).bit_count() for worth, bits in red)
    return balance if position.turn == "green" else -balance


@cache
def _worths(board: Board) -> list[list[tuple[int, int]]]:
    """For each side, pairs of a worth and the bits of the squares where an egg has it."""

    def by_worth(side: Side) -> list[tuple[int, int]]:
        bits: dict[int, int] = defaultdict(int)
        for square in board.squares():
            bits[_worth(board, board.seen_by(side, square))] |= board.bit(square)
        return list(bits.items())

    return [by_worth(side) for side in SIDES]


def _worth(board: Board, own: Square) -> int:
    if abs(own.file - board.nest("red").file) > board.rows - own.row:
        return 10  # it can no longer reach the nest
    if abs(own.file - board.nest_file) <= 1 and own.row <= board.home_rows:
        return 170 if own.row == 1 else 125  # it guards a way into its own nest
    return 100 + 4 * own.row
