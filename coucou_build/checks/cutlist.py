"""Checks the cut list against the planks that it is cut from, and the panel that it must make."""

import csv
from io import StringIO
from itertools import groupby, pairwise
from typing import NamedTuple

from coucou_build.checks.measure import Measures, at_least, near, same
from coucou_build.design import Design
from coucou_build.text import INCH, Wording


class Row(NamedTuple):
    part: str
    length: float
    width: float
    thickness: float
    source: str
    stock: float
    start: float
    end: float


def printed_tolerance(words: Wording) -> float:
    """Rounding may move a printed position by this much: it is the sum of two rounded lengths."""
    return (INCH / 16 if words.imperial else 0.1) + 1e-3


def cutlist(data: bytes, design: Design) -> Measures:
    words, project = design.project.words, design.project
    within, rows = printed_tolerance(words), _read(data, words)
    due = [(stock, cut) for stock in design.planks + design.battens.bars for cut in stock.cuts]
    yield same("part_count", len(due), len(rows))
    for row, (stock, cut) in zip(rows, due, strict=False):
        where = f"{row.source}, {row.part}"
        yield same("part_name", cut.part, row.part, row.source)
        yield near("part_size", design.part_size(cut.part), row[1:4], where, within)
        yield near("cut_place", (stock.length, cut.start), (row.stock, row.start), where, within)
        yield near("cut_length", row.length, row.end - row.start, where, 0.01)

    pieces = {piece.name for piece in design.pieces}
    for source, group in groupby(rows, key=lambda row: row.source):
        cuts = list(group)
        trim = project.planks.end_trim if cuts[0].part in pieces else 0
        spare = min(cuts[0].start, cuts[-1].stock - cuts[-1].end)
        yield at_least("end_trim", round(trim - 1.5 * within, 2), spare, source)
        for first, second in pairwise(cuts):
            yield near("kerf", project.saw.kerf, second.start - first.end, source, 2 * within)
    widths = {row.part: row.width for row in rows if row.part in pieces}
    yield near("cover", design.panel.across, sum(widths.values()), within=within * len(pieces) / 2)


def _read(data: bytes, words: Wording) -> list[Row]:
    def length(cell: str) -> float:
        return float(cell.replace(",", ".")) * (INCH if words.imperial else 1)

    text = StringIO(data.decode("utf-8-sig"), newline="")
    _, *lines = csv.reader(text, delimiter=words("language.csv_separator"))
    return [
        Row(
            part, length(a), length(b), length(c), source, length(stock), length(start), length(end)
        )
        for part, a, b, c, source, stock, start, end, _ in lines
    ]
