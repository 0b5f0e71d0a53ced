"""The two points on which the sources can be read either way."""

from dataclasses import dataclass
from typing import Literal, get_args

Capture = Literal["compulsory", "optional"]
FastMove = Literal["exact", "up-to"]


@dataclass(frozen=True)
class Rules:
    """Whether a player who can capture must, and whether a fast move may stop short."""

    capture: Capture = "compulsory"
    fast_move: FastMove = "exact"

    def __post_init__(self) -> None:
        for name, choices in (("capture", get_args(Capture)), ("fast_move", get_args(FastMove))):
            if getattr(self, name) not in choices:
                raise ValueError(f"{name} must be one of {choices}, not {getattr(self, name)!r}")


READINGS = tuple(
    Rules(capture, fast) for capture in get_args(Capture) for fast in get_args(FastMove)
)
