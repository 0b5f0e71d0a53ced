"""The kinds of value that a key takes. Each reads what TOML or the command line gave."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Protocol

from coucou_build.notice import ProjectError
from coucou_build.project.lengths import Typed, parse_length, parse_size


class Kind(Protocol):
    def read(self, value: Any) -> Any:
        """The value as the project holds it, or a `ProjectError`."""


class Choice:
    def __init__(self, choices: Iterable[str]) -> None:
        self.choices = tuple(choices)

    def read(self, value: Any) -> str:
        for choice in self.choices:
            if re.sub("[ _]", "-", shown(value).strip().lower()) == choice.lower():
                return choice
        raise ProjectError("value.choice", text=shown(value), choices=self.choices)


@dataclass(frozen=True)
class Count:
    low: int
    high: int

    def read(self, value: Any) -> int:
        digits = re.fullmatch(r"([0-9]{1,9})(\.0+)?", shown(value).strip())
        if not digits or not self.low <= int(digits[1]) <= self.high:
            raise ProjectError("value.count", text=shown(value), low=self.low, high=self.high)
        return int(digits[1])


@dataclass(frozen=True)
class Length:
    """Millimetres from `low` to `high`. A bare number under `usual` is taken for a slip."""

    low: float
    high: float
    usual: float = 0

    def read(self, value: Any) -> float:
        return self.admit(parse_length(shown(value)), shown(value))

    def admit(self, typed: Typed, text: str) -> float:
        length = typed.millimetres
        too_small = length < max(self.low, self.usual)
        if not typed.unit and too_small and self.low <= 10 * length <= self.high:
            raise ProjectError("value.centimetres", text=text)
        if not self.low <= length <= self.high:
            raise ProjectError("value.range", text=text, low=self.low, high=self.high)
        return length


@dataclass(frozen=True)
class Size:
    side: Length

    def read(self, value: Any) -> tuple[float, float]:
        text = " x ".join(map(shown, value)) if isinstance(value, list) else shown(value)
        first, second = parse_size(text)
        return self.side.admit(first, text), self.side.admit(second, text)


@dataclass(frozen=True)
class Lengths:
    each: Length
    most: int

    def read(self, value: Any) -> tuple[float, ...]:
        items = value if isinstance(value, list) else self._split(shown(value))
        if not 1 <= len(items) <= self.most:
            raise ProjectError("value.list", count=len(items), most=self.most)
        return tuple(self.each.read(item) for item in items)

    @staticmethod
    def _split(text: str) -> list[str]:
        """A list typed in one piece, with or without brackets and quotes."""
        inside = text.strip().removeprefix("[").removesuffix("]")
        # Between two digits a comma is a decimal one, unless the list is plainly of bare numbers.
        bare = re.fullmatch(r"\d{3,}(,\d{3,}){2,}|\d{4,}(,\d+)+", inside)
        items = re.split("," if bare else r";|(?<!\d),|,(?!\d)", inside)
        return [unquoted(item) for item in items if item.strip()]


def unquoted(text: str) -> str:
    """Without the quotes that a shell left on it."""
    quoted = re.fullmatch(r"([\"'])(.*)\1", text.strip(), re.DOTALL)
    return quoted[2] if quoted else text.strip()


def shown(value: Any) -> str:
    """The value as its author wrote it, near enough."""
    with suppress(ValueError):  # Python will not write out a number of thousands of digits
        return str(value).lower() if isinstance(value, bool) else str(value)
    return "…"
