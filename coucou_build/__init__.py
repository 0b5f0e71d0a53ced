"""A build companion for Le Coucou picard. The public Python API is its rules engine."""

from coucou_build.game import IllegalMoveError, Move, NotationError, Outcome, Position, Rules

__version__ = "0.1.0"
__all__ = ["IllegalMoveError", "Move", "NotationError", "Outcome", "Position", "Rules"]
