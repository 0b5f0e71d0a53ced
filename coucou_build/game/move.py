"""A move and its notation."""

import re
from dataclasses import dataclass, field

from coucou_build.game.board import SQUARE_PATTERN, Square
from coucou_build.game.errors import NotationError, wrong_type

_NOTATION = re.compile(rf"({SQUARE_PATTERN})\s*[-–x×]?\s*({SQUARE_PATTERN})")


@dataclass(frozen=True)
class Move:
    """Two squares name a move; `captures` only chooses how it is written. A pass has none."""

    squares: tuple[Square, Square] | None
    captures: bool = field(default=False, compare=False)

    def __post_init__(self) -> None:
        """`Move("e2-e3")` and `Move(("e2", "e3"))` are read too."""
        given: object = self.squares
        if isinstance(given, str):
            parsed = Move.parse(given)
            object.__setattr__(self, "squares", parsed.squares)
            object.__setattr__(self, "captures", parsed.captures)
        elif isinstance(given, tuple | list) and len(given) == 2 and not isinstance(given, Square):
            object.__setattr__(self, "squares", (Square.of(given[0]), Square.of(given[1])))
        elif given is not None:
            raise wrong_type("move", given)

    @classmethod
    def of(cls, move: "Move | str") -> "Move":
        """A move, or its notation."""
        return move if isinstance(move, Move) else cls.parse(move)

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read `e2-e3`, `d6xe7`, `E2 E3`, `e2e3` or `pass`."""
        if not isinstance(text, str):
            raise wrong_type("move", text)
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


class Moves(list[Move]):
    """A list in which `"e2-e3" in moves` looks for the move, not for the text."""

    __slots__ = ()

    def __contains__(self, move: object) -> bool:
        return super().__contains__(Move.parse(move) if isinstance(move, str) else move)


PASS = Move(None)
