"""The board model and the rules engine that plays on it."""

from coucou_build.game.board import SIDES, STANDARD, Board, Side, Square, Zone, forward, opponent
from coucou_build.game.errors import IllegalMoveError, NotationError
from coucou_build.game.move import PASS, Move
from coucou_build.game.position import Outcome, Position
from coucou_build.game.rules import READINGS, Rules

__all__ = [
    "PASS",
    "READINGS",
    "SIDES",
    "STANDARD",
    "Board",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Outcome",
    "Position",
    "Rules",
    "Side",
    "Square",
    "Zone",
    "forward",
    "opponent",
]
