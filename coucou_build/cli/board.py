"""A position in plain characters, with each player's movement cases on their own right."""

import click

from coucou_build.game import SIDES, Position, Side, Square

_EGGS = {
    "green": click.style("G", "bright_green", bold=True),
    "red": click.style("R", "red", bold=True),
}
_ARROWS: dict[Side, dict[int, str]] = {
    "green": {-1: "\\", 0: "^", 1: "/"},
    "red": {1: "/", 0: "v", -1: "\\"},
}


def board_lines(position: Position) -> list[str]:
    """Nests are in brackets, and + marks the rows that allow the fast move."""
    board, eggs = position.board, position.eggs()
    nests = [board.nest(side) for side in SIDES]

    def case(side: Side, row: int) -> str:
        zone = board.zone(board.seen_by(side, Square(1, row)).row)
        arrows = (
            mark if zone and d in zone.directions else " " for d, mark in _ARROWS[side].items()
        )
        parts = ["".join(arrows), "+" if zone and zone.fast else " "]
        return " ".join(parts if side == "green" else reversed(parts))

    def cell(square: Square) -> str:
        egg = _EGGS[eggs[square]] if square in eggs else "."
        return f"[{egg}]" if square in nests else f" {egg} "

    files = range(1, board.files + 1)
    letters = " " * 11 + "".join(f" {Square(file, 1).letter} " for file in files).rstrip()
    rows = (
        f" {case('red', row)}  {row:>2} {''.join(cell(Square(file, row)) for file in files)}"
        f" {row:<2}  {case('green', row)}".rstrip()
        for row in range(board.rows, 0, -1)
    )
    return [letters, *rows, letters]
