"""A move and its notation."""

import re
from dataclasses import dataclass, field

from coucou_build.game.board import Square
from coucou_build.notice import Refusal

_NOTATION = re.compile(r"([a-z][1-9][0-9]?)\s*[-–x×]?\s*([a-z][1-9][0-9]?)")


class NotationError(Refusal, ValueError):
    """The text is not a move, or not a position."""


class IllegalMoveError(Refusal, ValueError):
    """The rules forbid this move in this position."""


@dataclass(frozen=True)
class Move:
    """Two squares name a move; `captures` only chooses how it is written. A pass has none."""

    squares: tuple[Square, Square] | None
    captures: bool = field(default=False, compare=False)

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read `e2-e3`, `d6xe7`, `E2 E3`, `e2e3` or `pass`."""
        typed = text.strip().lower()
        if typed == "pass":
            return PASS
        match = _NOTATION.fullmatch(typed)
        if not match:
            raise NotationError("notation.move", text=text)
        between = typed[match.end(1) : match.start(2)].strip()
        return cls((Square.parse(match[1]), Square.parse(match[2])), between in ("x", "×"))

    @property
    def origin(self) -> Square | None:
        return self.squares[0] if self.squares else None

    @property
    def target(self) -> Square | None:
        return self.squares[1] if self.squares else None

    @property
    def distance(self) -> int:
        """In rows: more than one for a fast move."""
        return abs(self.squares[1].row - self.squares[0].row) if self.squares else 0

    def __str__(self) -> str:
        if self.squares is None:
            return "pass"
        origin, target = self.squares
        return f"{origin}{'x' if self.captures else '-'}{target}"

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"


PASS = Move(None)
