"""A position, its legal moves and its outcome."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from coucou_build.game import notation
from coucou_build.game.board import SIDES, STANDARD, Board, Side, Square, opponent
from coucou_build.game.errors import IllegalMoveError, NotationError, check_choice, wrong_type
from coucou_build.game.move import PASS, Move, Moves
from coucou_build.game.referee import broken_rule
from coucou_build.game.routes import Routes, routes
from coucou_build.game.rules import Rules

_DEFAULT_RULES = Rules()


class Outcome(StrEnum):
    """How a game ended. A win equals the winner's name."""

    GREEN = "green"
    RED = "red"
    DRAW = "draw"


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """Immutable. Make one with `start` or `parse`."""

    green: int  # a `Board.bit` for each egg
    red: int
    turn: Side
    rules: Rules
    board: Board
    _routes: dict[Side, Routes] = field(compare=False)

    @classmethod
    def of(
        cls,
        eggs: Mapping[Any, Side],
        turn: Side,
        rules: Rules = _DEFAULT_RULES,
        board: Board = STANDARD,
    ) -> "Position":
        """`eggs` is by square or by name, as in `{"e2": "green"}`."""
        _check_setting(rules, board)
        check_choice("turn", turn, SIDES)
        if not isinstance(eggs, Mapping):
            raise wrong_type("eggs", eggs)
        placed: dict[Square, Side] = {}
        for name, side in eggs.items():
            check_choice("side", side, SIDES)
            if name not in board:
                raise NotationError("illegal.off_board", square=str(name))
            placed[Square.of(name)] = side
        return cls._unchecked(placed, turn, rules, board)

    @classmethod
    def _unchecked(
        cls, eggs: dict[Square, Side], turn: Side, rules: Rules, board: Board
    ) -> "Position":
        green, red = (sum(board.bit(at) for at in eggs if eggs[at] == side) for side in SIDES)
        return cls(green, red, turn, rules, board, routes(board))

    @classmethod
    def start(cls, rules: Rules = _DEFAULT_RULES, *, board: Board = STANDARD) -> "Position":
        _check_setting(rules, board)
        eggs = {square: side for side in SIDES for square in board.starting_eggs(side)}
        return cls._unchecked(eggs, "green", rules, board)

    @classmethod
    def parse(
        cls, text: str, rules: Rules = _DEFAULT_RULES, *, board: Board = STANDARD
    ) -> "Position":
        """Read what `str` writes, or raise `NotationError`."""
        _check_setting(rules, board)
        return cls._unchecked(*notation.read(text, board), rules, board)

    def __str__(self) -> str:
        return notation.write(self.eggs(), self.turn, self.board)

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r}, {self.rules})"

    def eggs(self) -> dict[Square, Side]:
        taken = self.green | self.red
        return {
            square: "green" if self.green >> index & 1 else "red"
            for index, square in enumerate(self.board.squares())
            if taken >> index & 1
        }

    @property
    def winner(self) -> Side | None:
        if self.green & self._routes["green"].goal:
            return "green"
        return "red" if self.red & self._routes["red"].goal else None

    @property
    def outcome(self) -> Outcome | None:
        """None while the game goes on."""
        if self.winner:
            return Outcome(self.winner)
        return None if self.legal_moves() else Outcome.DRAW

    def legal_moves(self) -> list[Move]:
        """Wins, then captures, then the rest. `[PASS]` when stuck; empty once the game is over."""
        if self.winner:
            return Moves()
        if moves := self._moves(self.turn):
            return Moves(moves)
        return Moves([PASS] if self._moves(opponent(self.turn)) else [])

    def play(self, move: Move | str) -> "Position":
        """The position after `move`, or `IllegalMoveError` with the rule that it breaks."""
        move = Move.of(move)
        legal = self.legal_moves()
        if move not in legal:
            rule = broken_rule(move, legal, self.eggs(), self.turn, self.rules, self.board)
            raise IllegalMoveError(rule.code, **rule.values)
        return self.after(move)

    def after(self, move: Move) -> "Position":
        """`play` without the check, for a move that came from `legal_moves`."""
        green, red = self.green, self.red
        if move.squares:
            origin, target = self.board.bit(move.squares[0]), self.board.bit(move.squares[1])
            if self.turn == "green":
                green, red = green ^ origin | target, red & ~target
            else:
                green, red = green & ~target, red ^ origin | target
        return Position(green, red, opponent(self.turn), self.rules, self.board, self._routes)

    def _moves(self, side: Side) -> list[Move]:
        own, theirs = (self.green, self.red) if side == "green" else (self.red, self.green)
        exits, goal = self._routes[side]
        stops_a_fast_move = own | theirs | goal
        may_stop_short = self.rules.fast_move == "up-to"
        wins: list[Move] = []
        captures: list[Move] = []
        quiet: list[Move] = []
        waiting = own
        while waiting:
            index = waiting.bit_length() - 1
            waiting ^= 1 << index
            lines, fast_row = exits[index]
            reach = (own & fast_row).bit_count()
            for line in lines:
                bit, step, capture = line[0]
                if bit & own:
                    continue
                if bit & stops_a_fast_move:
                    (wins if bit & goal else captures).append(capture if bit & theirs else step)
                    continue
                quiet.append(step)
                if reach < 2:
                    continue
                for distance, (bit, fast, _) in enumerate(line[1:reach], 2):
                    if bit & stops_a_fast_move:
                        break
                    if may_stop_short or distance == reach:
                        quiet.append(fast)
        can_capture = captures or any(win.captures for win in wins)
        if can_capture and self.rules.capture == "compulsory":
            return wins + captures
        return wins + captures + quiet


def _check_setting(rules: object, board: object) -> None:
    if not isinstance(rules, Rules):
        raise wrong_type("rules", rules)
    if not isinstance(board, Board):
        raise wrong_type("board", board)
