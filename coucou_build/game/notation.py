"""A position as text: the rows from Red's side down, then the side to move."""

import re

from coucou_build.game.board import SIDES, Board, Side, Square, opponent
from coucou_build.game.errors import NotationError, wrong_type

_SIDE_BY_LETTER = {side[0]: side for side in SIDES}
_NOTATION = re.compile(r"([gr1-9/]+)\s+([gr])")


def read(text: str, board: Board) -> tuple[dict[Square, Side], Side]:
    """The eggs and the side to move."""
    if not isinstance(text, str):
        raise wrong_type("position", text)
    match = _NOTATION.fullmatch(text.strip().lower())
    if not match:
        raise NotationError("notation.position", text=text)
    rows = match[1].split("/")
    if len(rows) != board.rows:
        raise NotationError("notation.rows", found=len(rows), expected=board.rows)
    eggs: dict[Square, Side] = {}
    for row, written in enumerate(reversed(rows), 1):
        letters = re.sub("[1-9]", lambda run: "." * int(run[0]), written)
        if len(letters) != board.files:
            raise NotationError("notation.files", row=row, found=len(letters), expected=board.files)
        for file, letter in enumerate(letters, 1):
            if letter != ".":
                eggs[Square(file, row)] = _SIDE_BY_LETTER[letter]
    for side in SIDES:
        count = list(eggs.values()).count(side)
        if count > board.eggs_per_side:
            raise NotationError("notation.eggs", side=side, found=count, most=board.eggs_per_side)
    if all(eggs.get(board.nest(opponent(side))) == side for side in SIDES):
        raise NotationError("notation.two_winners")
    return eggs, _SIDE_BY_LETTER[match[2]]


def write(eggs: dict[Square, Side], turn: Side, board: Board) -> str:
    rows = (
        "".join(eggs.get(Square(file + 1, row), ".")[0] for file in range(board.files))
        for row in range(board.rows, 0, -1)
    )
    return re.sub(r"\.{1,9}", lambda run: str(len(run[0])), "/".join(rows)) + f" {turn[0]}"
