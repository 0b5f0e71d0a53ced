"""The wood that the user has, as the rows of a list."""

from itertools import groupby

from msgspec import Struct

from coucou_build.project.schema import Settings

Span = tuple[float, float]  # from a plank's left end, face up, with its tongue away from you


class Row(Struct, frozen=True):
    """Planks that are all alike."""

    length: float
    width: float
    thickness: float
    count: int = 1
    name: str = ""
    avoid: tuple[Span, ...] = ()  # in order, and clear of each other
    lacks: str | None = None  # "tongue" or "groove"


def rows(settings: Settings) -> tuple[Row, ...]:
    planks = settings.planks
    runs = groupby(planks.pile)
    return tuple(Row(length, planks.width, planks.thickness, len([*run])) for length, run in runs)
