"""What a builder should know about a design that can be built."""

from collections.abc import Iterator
from math import isclose

from coucou_build.design.face import Face
from coucou_build.design.wood.fastening import batten_that_takes_screws
from coucou_build.design.wood.woodwork import Woodwork
from coucou_build.notice import Notice
from coucou_build.project import Settings
from coucou_build.text import INCH

SWALLOWABLE = 45  # a pawn narrower than this gets the plainer warning
_CRAMPED_SQUARE = 40
_NOMINAL_WIDTHS = (4, 6, 8)  # inches; a "1 by 6" is sold smaller than its name


def cautions(settings: Settings, face: Face, wood: Woodwork) -> Iterator[Notice]:
    if settings.boards > 1 and face.square < _CRAMPED_SQUARE:
        yield Notice("caution.small_squares", boards=settings.boards, square=face.square)
    for table, section in (("planks", settings.planks), ("battens", settings.battens)):
        for inches in _NOMINAL_WIDTHS:
            if isclose(section.thickness, INCH) and isclose(section.width, inches * INCH):
                yield Notice("caution.nominal", table=table, inches=inches)
    if wood.panel.fixing == "bonded" and wood.kind == "solid":
        batten = batten_that_takes_screws(settings, wood.panel.thickness)
        yield Notice(f"caution.bonded_solid{'_or' if batten else ''}", batten=batten)
