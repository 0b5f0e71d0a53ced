"""Sawing equal pieces out of planks or bars."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, islice
from typing import NamedTuple

from msgspec import Struct

from coucou_build.geometry import drop_noise, how_many_fit, round_down, smallest_where


class Cut(Struct, frozen=True):
    part: str
    start: float  # from the plank's near end, before it is trimmed
    length: float


class Stock(Struct, frozen=True):
    """A plank or a bar. The trim, the cuts, the kerfs and the offcut add up to its length."""

    length: float
    cuts: tuple[Cut, ...] = ()
    offcut: float = 0.0  # all that remains after the last kerf, the far end included


class Saw(NamedTuple):
    kerf: float
    end_trim: float  # lost at each end, saw cut included

    def yields(self, stock: float, piece: float) -> int:
        """No kerf is charged after the last piece."""
        return how_many_fit(stock - 2 * self.end_trim + self.kerf, piece + self.kerf)

    def total(self, pile: Sequence[float], piece: float) -> int:
        return sum(self.yields(stock, piece) for stock in pile)

    def fewest(self, pile: Sequence[float], piece: float, count: int) -> list[float]:
        """The longest of the pile, and just enough of them for `count` pieces."""
        longest = sorted(pile, reverse=True)
        running = list(accumulate(self.yields(stock, piece) for stock in longest))
        return longest[: bisect_left(running, count) + 1]

    def longest_piece(self, pile: Sequence[float], count: int, most: float, step: float) -> float:
        """The greatest multiple of `step`, up to `most`, of which the pile gives `count` pieces."""
        too_long = smallest_where(step, most, step, lambda piece: self.total(pile, piece) < count)
        return round_down(too_long - step, step)

    def cut(self, pile: Sequence[float], piece: float, parts: Sequence[str]) -> list[Stock]:
        """The whole pile, longest first, with `parts` laid on the fewest and shortest that do."""
        rising = sorted(pile)
        chosen = self._shortest(rising, piece, len(parts))
        waiting = iter(parts)
        return [
            self._lay(stock, piece, list(islice(waiting, self.yields(stock, piece))))
            if index in chosen
            else Stock(stock, (), stock)
            for index, stock in reversed(list(enumerate(rising)))
        ]

    def _shortest(self, rising: list[float], piece: float, count: int) -> set[int]:
        """Picks the longest first, each as short as it can be with its neighbours below."""
        below = [0, *accumulate(self.yields(stock, piece) for stock in rising)]
        chosen: set[int] = set()
        top = len(rising)
        for left in range(len(self.fewest(rising, piece, count)), 0, -1):
            while top > left and below[top - 1] - below[top - 1 - left] >= count:
                top -= 1
            top -= 1
            chosen.add(top)
            count -= below[top + 1] - below[top]
        return chosen

    def _lay(self, stock: float, piece: float, parts: list[str]) -> Stock:
        pitch = piece + self.kerf
        cuts = (
            Cut(part, drop_noise(self.end_trim + n * pitch), piece) for n, part in enumerate(parts)
        )
        return Stock(
            stock, tuple(cuts), drop_noise(max(0, stock - self.end_trim - len(parts) * pitch))
        )
