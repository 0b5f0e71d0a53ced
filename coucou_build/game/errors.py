"""What the engine refuses. `templates/text/*/notice/game.toml` has the sentences."""

from collections.abc import Collection

from coucou_build.notice import Refusal


class NotationError(Refusal):
    """The text is not a square, a move or a position."""


class IllegalMoveError(Refusal):
    """The rules forbid this move in this position."""


class WrongTypeError(Refusal, TypeError):
    """An argument is not the kind of thing that was expected."""


def wrong_type(expected: str, given: object) -> WrongTypeError:
    """`expected` names a sentence of the catalogue's `argument` table."""
    return WrongTypeError(f"argument.{expected}", given=_shown(given))


def check_choice(name: str, given: object, choices: Collection[str]) -> None:
    if not isinstance(given, str) or given not in choices:
        quoted = [repr(choice) for choice in choices]
        raise Refusal("argument.choice", name=name, given=_shown(given), choices=quoted)


def _shown(given: object) -> str:
    """As Python writes it, cut short enough for a sentence."""
    written = " ".join(repr(given).split())
    return written if len(written) <= 60 else f"{written[:60]}…"
