"""What a builder should know about a design that can be built."""

from math import isclose

from coucou_build.design.whole import Design
from coucou_build.design.wood.fastening import batten_that_takes_screws
from coucou_build.notice import Notice
from coucou_build.text import INCH

SWALLOWABLE = 45  # a pawn narrower than this gets the plainer warning
_CRAMPED_SQUARE = 40
_NOMINAL_WIDTHS = (4, 6, 8)  # inches; a "1 by 6" is sold smaller than its name


def cautions(design: Design) -> list[Notice]:
    project, found = design.project, []
    if project.boards > 1 and design.panel.square < _CRAMPED_SQUARE:
        found.append(
            Notice("caution.small_squares", boards=project.boards, square=design.panel.square)
        )
    for table, wood in (("planks", project.planks), ("battens", project.battens)):
        for inches in _NOMINAL_WIDTHS:
            if isclose(wood.thickness, INCH) and isclose(wood.width, inches * INCH):
                found.append(Notice("caution.nominal", table=table, inches=inches))
    if design.screws is None and project.planks.kind == "solid":
        batten = batten_that_takes_screws(project)
        found.append(Notice(f"caution.bonded_solid{'_or' if batten else ''}", batten=batten))
    return found
