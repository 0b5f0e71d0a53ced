"""Alpha-beta search. With no evaluation it proves wins; with one it plays."""

from collections.abc import Callable
from math import inf

from coucou_build.game.move import Move
from coucou_build.game.position import Position

WIN = 1_000_000  # above any evaluation; a win scores more the sooner it comes
Evaluation = Callable[[Position], int]  # how good a position is for the side to move


class OutOfNodes(Exception):
    """The search has visited as many positions as it was allowed."""


class Search:
    def __init__(self, evaluate: Evaluation | None = None, nodes: float = inf) -> None:
        self.evaluate = evaluate
        self.nodes_left = nodes
        self._refutations: dict[int, Move] = {}  # by depth: what last cut the search short

    def score(
        self, position: Position, depth: int, alpha: float = -inf, beta: float = inf
    ) -> float:
        """The value for the side to move, `depth` single moves ahead; exact inside alpha..beta."""
        self.nodes_left -= 1
        if self.nodes_left < 0:
            raise OutOfNodes
        if position.winner:
            return (WIN + depth) * (1 if position.winner == position.turn else -1)
        if depth <= 0 and self.evaluate is None:
            return 0
        moves = position.legal_moves()
        if not moves:
            return 0
        if position.after(moves[0]).winner:
            return WIN + depth - 1
        if depth <= 0 and self.evaluate:
            # An evaluation means nothing in the middle of an exchange, so captures are played out.
            if not moves[-1].captures:
                alpha = max(alpha, self.evaluate(position))
            moves = [move for move in moves if move.captures]
        else:
            refutation = self._refutations.get(depth)
            moves.sort(key=lambda move: not move.captures and move is not refutation)
        for move in moves:
            if alpha >= beta:
                break
            alpha = max(alpha, -self.score(position.after(move), depth - 1, -beta, -alpha))
            if alpha >= beta:
                self._refutations[depth] = move
        return alpha


def winning_moves(position: Position, within: int) -> list[Move]:
    """Every first move that wins in at most `within` of the mover's turns, against any defence."""
    search = Search()
    return [
        move
        for move in position.legal_moves()
        if search.score(position.after(move), 2 * within - 2, -1, 0) < 0
    ]
