"""Checks the plan's drawings against their own labels, and both against the design."""

from collections import defaultdict
from math import dist

from coucou_build.checks.board import board_drawing, on_paper
from coucou_build.checks.cutlist import printed_tolerance
from coucou_build.checks.measure import Measures, near, same
from coucou_build.checks.pdf import Pdf, reads_pdf, text_pages
from coucou_build.checks.traces import Part
from coucou_build.design import Design
from coucou_build.project import parse_length
from coucou_build.text import Wording


class Figure:
    """A scale drawing: each of its labels, with the length on paper that the label stands for."""

    def __init__(self, part: Part, words: Wording) -> None:
        def value(labelled: Part) -> float:
            return parse_length(f"{labelled.text} {words.unit}").millimetres

        self.part = part
        self.pairs = [(value(d), dist(*d.traces[0].points)) for d in part.find("dimension")]
        self.dimensions = [label for label, _ in self.pairs]
        self.running: list[list[float]] = [[], []]
        for axis in (0, 1):
            marks = [(value(m), m.traces[0].points[0][axis]) for m in part.find(f"running.{axis}")]
            self.running[axis] = [label for label, _ in marks]
            self.pairs += [(label, place - marks[0][1]) for label, place in marks]
        label, paper = max(self.pairs)
        self.scale = label / paper


@reads_pdf
def plan(pdf: Pdf, design: Design) -> Measures:
    panel = design.panel
    words = design.project.words
    within = printed_tolerance(words)
    yield from text_pages(pdf.pages, design)
    figures: dict[str, list[Figure]] = defaultdict(list)
    for page in pdf.pages:
        for part in page.drawing.find("figure"):
            figure = Figure(part, words)
            figures[part.name.removeprefix("figure.")].append(figure)
            labels, lines = zip(*figure.pairs, strict=True)
            scaled = [line * figure.scale for line in lines]
            yield near("dimensions", labels, scaled, page.number, 2 * within)

    yield from _sawing(figures["sawing"], design, words)
    yield from _assembly(figures, design, within)
    yield same("figure_count", 1, len(figures["face"]), "face")
    for face in figures["face"]:
        yield near("panel", panel.size, face.dimensions, within=within)
        for axis in (0, 1):
            yield near("ticks", panel.ticks(axis), face.running[axis][1:], "xy"[axis], within)
        yield from board_drawing(on_paper(face.part, panel), design.board, panel)
    pawns = design.sawn_pawns
    drawn = [len(blank.part.within("pawn")) for blank in figures["blank"]]
    yield same("sawn_pawns", [blank.pawns for blank in pawns.blanks], drawn)
    sides = [figure.dimensions[0] for figure in figures["pawns"]]
    yield near("pawn_size", [pawns.side], sides, within=within)

    facts = [words.size(panel.size), words.length(panel.square)]
    facts += [
        words.length(panel.diagonal),
        *(words.size(design.part_size(p.name)) for p in design.pieces),
    ]
    text = pdf.text
    yield same("stated", [], [fact for fact in facts if " ".join(fact.split()) not in text])


def _sawing(figures: list[Figure], design: Design, words: Wording) -> Measures:
    """Every way of sawing a plank or a bar is drawn, and no other."""

    def pattern(marks: list[float]) -> str:
        return " | ".join(dict.fromkeys(map(words.figure, marks)))

    due = {
        pattern(
            sorted(
                [0, stock.length, *(m for c in stock.cuts for m in words.span(c.start, c.length))]
            )
        )
        for stock in design.planks + design.battens.bars
    }
    drawn = {pattern(figure.running[0]) for figure in figures}
    yield same("cuts", sorted(due - drawn)[:1], sorted(drawn - due)[:1])
    for figure in figures:
        start, marks = figure.part.within("stock")[0].box.x, figure.running[0]
        ends = [
            (x - start) * figure.scale
            for t in figure.part.within("cut")
            for x in (t.box.x, t.box.right)
        ]
        labelled = [min(marks, key=lambda mark: abs(mark - end)) for end in ends]
        yield near("cuts_drawn", labelled, ends, within=2 * printed_tolerance(words))


def _assembly(figures: dict[str, list[Figure]], design: Design, within: float) -> Measures:
    battens, screws = design.battens, design.screws
    holes = [hole.position for hole in screws.holes] if screws else []
    counts = [len(figures[name]) for name in ("underside", "section", "batten")]
    yield same("figure_count", [1, 1, int(bool(screws))], counts, "underside")
    for underside in figures["underside"]:
        joints = [*(piece.offset for piece in design.pieces), design.panel.across]
        yield near("battens", battens.starts, underside.running[0][1:], within=within)
        yield near("joints", joints, underside.running[1], within=within)
        yield same(
            "screw_count", len(holes) * len(battens.starts), len(underside.part.within("hole"))
        )
    for batten in figures["batten"]:
        yield near("holes", holes, batten.running[0][1:], within=within)
    layers = [design.project.planks.thickness, battens.thickness]
    if screws:
        layers += [screws.length, sum(layers) - screws.length]
    for section in figures["section"]:
        yield near("section", layers, section.dimensions, within=within)
