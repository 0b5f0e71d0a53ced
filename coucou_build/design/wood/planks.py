"""The user's planks one by one, each known by its place in their list."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from coucou_build.geometry import EPSILON
from coucou_build.project.stock import Row, Span

ALIKE = 0.5  # planks whose thicknesses differ by more would leave a step in the face


class Plank(Struct, frozen=True):
    """A plank, a sheet or a bar."""

    length: float
    width: float
    thickness: float
    number: int  # counts every plank of the list, from 1
    row: int = 0  # of the user's list, from 1; a bar is in none
    name: str = ""  # the user's, with a number where several planks share it
    avoid: tuple[Span, ...] = ()
    lacks: str | None = None


def pile_of(rows: Sequence[Row]) -> list[Plank]:
    sharing = Counter[str]()
    for row in rows:
        sharing[row.name] += row.count
    pile: list[Plank] = []
    named = Counter[str]()
    for place, row in enumerate(rows, 1):
        for _ in range(row.count):
            named[row.name] += 1
            shared = row.name and sharing[row.name] > 1
            name = f"{row.name} {named[row.name]}" if shared else row.name
            size = row.length, row.width, row.thickness
            pile.append(Plank(*size, len(pile) + 1, place, name, row.avoid, row.lacks))
    return pile


def by_thickness(pile: Iterable[Plank]) -> list[list[Plank]]:
    """Every largest group of planks that can share a face, the thickest first."""
    falling = sorted(pile, key=lambda plank: -plank.thickness)
    groups, end = [], 0
    for start, thickest in enumerate(falling):
        reached = end
        while end < len(falling) and thickest.thickness - falling[end].thickness <= ALIKE + EPSILON:
            end += 1
        if end > reached:
            groups.append(sorted(falling[start:end], key=lambda plank: plank.number))
    return groups
