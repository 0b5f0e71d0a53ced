"""Checks the cut list against the planks that it is cut from, and the panel that it must make."""

import csv
from collections import Counter
from io import StringIO
from itertools import groupby, pairwise
from typing import NamedTuple

from coucou_build.checks import laws
from coucou_build.checks.given import Given
from coucou_build.checks.measure import Measures, near, printed_tolerance, same
from coucou_build.design.laser.work import Laserwork
from coucou_build.design.wood.woodwork import Woodwork
from coucou_build.geometry import Rect
from coucou_build.text import INCH, Wording


class Line(NamedTuple):
    part: str
    length: float
    width: float
    thickness: float
    source: str
    stock: float
    start: float
    end: float
    allowance: float
    row: int  # of the user's list; 0 for a bar
    across: float


def cutlist(data: bytes, given: Given, wood: Woodwork | Laserwork, words: Wording) -> Measures:
    within, lines = printed_tolerance(words), _read(data, words)
    due = [(cutting.plank, cut) for cutting in wood.planks + wood.bars for cut in cutting.cuts]
    yield same("part_count", len(due), len(lines))
    for line, (plank, cut) in zip(lines, due, strict=False):
        where = f"{line.source}, {line.part}"
        yield same("part_name", cut.part.name, line.part, line.source)
        yield near("part_size", cut.part.size, line[1:4], where, within)
        yield near("cut_place", (plank.length, cut.start), (line.stock, line.start), where, within)
        yield near("cut_length", line.length + line.allowance, line.end - line.start, where, 0.01)
    if isinstance(wood, Laserwork):
        yield from _on_blanks(lines, given, wood, within)
    else:
        yield from _on_planks(lines, given, wood, within)


def _on_blanks(lines: list[Line], given: Given, work: Laserwork, within: float) -> Measures:
    for source, group in groupby(lines, key=lambda line: line.source):
        parts = [Rect(c.start, c.across, c.length, c.width).grown(-within) for c in group]
        yield from laws.on_a_blank(parts, work.blanks[0].size, given.settings, source)
    names = {part.name for part in work.panel.parts}
    copies = Counter(line.part for line in lines if line.part in names)
    yield same("part_copies", [given.settings.boards], sorted(set(copies.values())))


def _on_planks(lines: list[Line], given: Given, wood: Woodwork, within: float) -> Measures:
    widths = {line.part: line.width for line in lines if line.row}
    yield near(
        "pieces_across", wood.panel.across, sum(widths.values()), "", within * len(widths) / 2
    )

    planks = []
    for (source, row), group in groupby(lines, key=lambda line: (line.source, line.row)):
        pieces = [Rect(cut.start, cut.across, cut.end - cut.start, cut.width) for cut in group]
        if row:
            planks.append(laws.Sawn(source, row, pieces))
            continue
        for first, second in pairwise(pieces):
            yield near("kerf", given.settings.saw.kerf, second.x - first.right, source, 2 * within)
    yield from laws.sawing(planks, given.settings, 1.5 * within)
    yield laws.each_part(Counter(line.part for line in lines), given.settings)


def _read(data: bytes, words: Wording) -> list[Line]:
    def length(cell: str) -> float:
        return float(cell.replace(",", ".")) * (INCH if words.imperial else 1)

    def line(cells: list[str]) -> Line:
        part, long, wide, thick, source, stock, start, end, _, allowance, row, across = cells
        size = length(long), length(wide), length(thick)
        place = length(stock), length(start), length(end), length(allowance)
        return Line(part, *size, source, *place, int(row or 0), length(across))

    text = StringIO(data.decode("utf-8-sig"), newline="")
    _, *table = csv.reader(text, delimiter=words("language.csv_separator"))
    return [line(cells) for cells in table]
