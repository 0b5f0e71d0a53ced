"""Names the rule that an illegal move breaks."""

from coucou_build.game.board import Board, Side, Square, forward, opponent
from coucou_build.game.move import PASS, Move
from coucou_build.game.routes import line
from coucou_build.game.rules import Rules
from coucou_build.notice import Notice


def broken_rule(
    move: Move, legal: list[Move], eggs: dict[Square, Side], side: Side, rules: Rules, board: Board
) -> Notice:
    """The first rule, in the order that a player learns them, against a move not in `legal`."""
    if not legal:
        return Notice("illegal.over")
    if legal == [PASS]:
        return Notice("illegal.must_pass")
    if move.squares is None:
        return Notice("illegal.cannot_pass")
    origin, target = move.squares
    for square in move.squares:
        if square not in board:
            return Notice("illegal.off_board", square=str(square))
    if eggs.get(origin) != side:
        return Notice("illegal.no_egg", square=str(origin), side=side)
    zone = board.zone(board.seen_by(side, origin).row)
    if zone is None:
        return Notice("illegal.far_row")
    distance = (target.row - origin.row) * forward(side)
    if distance <= 0:
        return Notice("illegal.not_ahead")

    rows = sorted(board.seen_by(side, Square(1, row)).row for row in zone.rows)
    lines = (line(board, side, origin, direction) for direction in zone.directions)
    path = next((squares[:distance] for squares in lines if target in squares), None)
    if path is None:
        return Notice("illegal.direction", rows=rows, directions=zone.directions)
    if distance > 1:
        reach = sum(owner == side and square.row == origin.row for square, owner in eggs.items())
        if not zone.fast:
            return Notice("illegal.one_square", rows=rows)
        if reach == 1:
            return Notice("illegal.alone", row=origin.row)
        if distance > reach or (distance < reach and rules.fast_move == "exact"):
            return Notice(f"illegal.reach.{rules.fast_move}", row=origin.row, reach=reach)
        if blocker := next((square for square in path[:-1] if square in eggs), None):
            return Notice("illegal.jump", square=str(blocker))
        if target == board.nest(opponent(side)):
            return Notice("illegal.fast_nest")
        if eggs.get(target) == opponent(side):
            return Notice("illegal.fast_capture")
    if target in eggs:
        return Notice("illegal.own_egg", square=str(target))
    return Notice("illegal.must_capture", moves=sorted(str(m) for m in legal if m.captures))
