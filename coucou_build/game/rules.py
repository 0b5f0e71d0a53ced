"""The two points on which the sources can be read either way."""

from dataclasses import dataclass
from typing import Literal, get_args

from coucou_build.game.errors import check_choice

Capture = Literal["compulsory", "optional"]
FastMove = Literal["exact", "up-to"]


@dataclass(frozen=True)
class Rules:
    """Whether a player who can capture must, and whether a fast move may stop short."""

    capture: Capture = "compulsory"
    fast_move: FastMove = "exact"

    def __post_init__(self) -> None:
        check_choice("capture", self.capture, get_args(Capture))
        check_choice("fast_move", self.fast_move, get_args(FastMove))


READINGS = tuple(
    Rules(capture, fast) for capture in get_args(Capture) for fast in get_args(FastMove)
)
