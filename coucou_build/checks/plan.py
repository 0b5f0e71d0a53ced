"""Checks the plan's drawings against their own labels, and both against the design."""

from collections import defaultdict
from math import dist

from coucou_build.checks import laws
from coucou_build.checks.board import board_drawing, on_paper
from coucou_build.checks.given import Given
from coucou_build.checks.measure import TOLERANCE, Measures, near, printed_tolerance, same
from coucou_build.checks.pdf import Pdf, reads_pdf, text_pages
from coucou_build.checks.traces import Part
from coucou_build.design.facts import facts, quantities
from coucou_build.design.job import Job, LaserJob, SawnJob
from coucou_build.design.marking.sheets import Page as Paper
from coucou_build.design.steps import order_of_work
from coucou_build.design.wood.panel import Panel
from coucou_build.design.wood.woodwork import Woodwork
from coucou_build.game import Board
from coucou_build.geometry import Rect
from coucou_build.project import Settings, parse_length
from coucou_build.project.stock import rows
from coucou_build.text import Wording


class Figure:
    """A scale drawing: each of its labels, with the length on paper that the label stands for."""

    def __init__(self, part: Part, words: Wording) -> None:
        def value(labelled: Part) -> float:
            return parse_length(f"{labelled.text} {words.unit}").millimetres

        self.part, self.words = part, words
        self.pairs = [(value(d), dist(*d.traces[0].points)) for d in part.find("dimension")]
        self.dimensions = [label for label, _ in self.pairs]
        self.running: list[list[float]] = [[], []]
        for axis in (0, 1):
            marks = [(value(m), m.traces[0].points[0][axis]) for m in part.find(f"running.{axis}")]
            self.running[axis] = [label for label, _ in marks]
            self.pairs += [(label, place - marks[0][1]) for label, place in marks]
        label, paper = max(self.pairs)
        self.scale = label / paper

    def on(self, width: float, ground: str, name: str) -> list[Rect]:
        """The shapes of one name at true size, from the corner of the ground, of known width."""
        whole = Rect.around(point for trace in self.part.within(ground) for point in trace.points)
        scale = width / whole.width
        moved = self.part.moved((whole.x * scale, whole.y * scale), (scale, scale))
        return [trace.box for trace in moved.within(name)]


@reads_pdf
def plan(pdf: Pdf, given: Given, job: Job, words: Wording, paper: Paper) -> Measures:
    face, within = job.face, printed_tolerance(words)
    yield from text_pages(pdf.pages, paper)
    figures: dict[str, list[Figure]] = defaultdict(list)
    for page in pdf.pages:
        for part in page.drawing.find("figure"):
            figure = Figure(part, words)
            figures[part.name.removeprefix("figure.")].append(figure)
            labels, lines = zip(*figure.pairs, strict=True)
            scaled = [line * figure.scale for line in lines]
            yield near("dimensions", labels, scaled, page.number, 2 * within)

    sizes = [words.size(face.size), words.length(face.square)]
    if isinstance(job, SawnJob):
        yield from _sawn_board(figures, job, given.settings, words)
        sizes += [words.size(part.size) for part in job.wood.panel.pieces]
    elif isinstance(job, LaserJob):
        yield from _tiled_board(figures, job, words)
        sizes += [words.size(sorted(p.size[:2], reverse=True)) for p in job.wood.panel.parts]
    yield laws.has_all(["face", "pawns"], [name for name in figures if figures[name]])
    for drawing in figures["face"]:
        yield near("panel", face.size, drawing.dimensions, within=within)
        yield from board_drawing(on_paper(drawing.part, face), face)
        yield from _laws_of_the_grid(drawing, figures["pawns"], pdf.text, face.board)
    sides = [figure.dimensions[0] for figure in figures["pawns"]]
    yield near("pawn_size", [_widest_pawn(job)], sides, within=within)
    yield from _steps(pdf, job)
    text = pdf.text
    yield same("stated", [], [fact for fact in sizes if " ".join(fact.split()) not in text])


def _sawn_board(
    figures: dict[str, list[Figure]], job: SawnJob, settings: Settings, words: Wording
) -> Measures:
    face, pawns, within = job.face, job.pawns.sawn, printed_tolerance(words)
    yield from _sawing(figures["sawing"], job.wood, words)
    yield from _assembly(figures, job.wood.panel, within)
    yield from _laws(figures, settings)
    for drawing in figures["face"]:
        for axis in (0, 1):
            yield near("ticks", face.ticks(axis), drawing.running[axis][1:], "xy"[axis], within)
    drawn = [len(blank.part.within("pawn")) for blank in figures["blank"]]
    yield same("sawn_pawns", [blank.pawns for blank in pawns.blanks] if pawns else [], drawn)


def _tiled_board(figures: dict[str, list[Figure]], job: LaserJob, words: Wording) -> Measures:
    blanks, found = job.wood.blanks, figures["nesting"]
    yield same("figure_count", [len(blanks), 1], [len(found), len(figures["strips"])], "laser")
    for blank, figure in zip(blanks, found, strict=False):
        where = blank.plank.name
        yield near("blank_size", blank.size, figure.dimensions, where, printed_tolerance(words))
        drawn = figure.on(blank.size[0], "stock", "cut")
        due = [side for cut in blank.cuts for side in _sides(cut.outline)]
        yield near("cuts_drawn", due, [side for part in drawn for side in _sides(part)], where)
    for back in figures["strips"]:
        tiles, strips = (back.on(job.face.width, "tile", name) for name in ("tile", "strip"))
        yield from laws.cover(tiles, job.face.outline, TOLERANCE)
        yield laws.on_strips(tiles, strips, 10 * TOLERANCE)


def _sides(rect: Rect) -> tuple[float, ...]:
    return rect.x, rect.y, rect.right, rect.top


def _steps(pdf: Pdf, job: Job) -> Measures:
    """One run of numbers, each step with its drawing; then the lists that serve them."""
    steps = order_of_work(facts(job), quantities(job))
    numbers = [part.text for part in pdf.find("number")]
    yield same("steps", [str(step.number) for step in steps], numbers)
    drawn = dict.fromkeys(part.name.removeprefix("step.") for part in pdf.find("step"))
    yield same("step_drawings", [step.name for step in steps], [*drawn])
    found = [name for name in ("tick-box", "glossary") if pdf.find(name)]
    yield laws.has_all(["tick-box", "glossary"], found)


def _widest_pawn(job: Job) -> float:
    pawns = job.pawns
    if pawns.sawn:
        return pawns.sawn.side
    return pawns.suitable[1] if pawns.source == "bought" else pawns.printed.diameter


def _sawing(figures: list[Figure], wood: Woodwork, words: Wording) -> Measures:
    """Every way of sawing a plank or a bar is drawn, and no other."""

    def pattern(marks: list[float]) -> str:
        return " | ".join(dict.fromkeys(map(words.figure, marks)))

    due = {
        pattern(
            sorted(
                [
                    0,
                    cutting.plank.length,
                    *(m for c in cutting.cuts for m in words.span(c.start, c.length)),
                ]
            )
        )
        for cutting in wood.planks + wood.bars
    }
    drawn = {pattern(sorted(figure.running[0])) for figure in figures}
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


def _assembly(figures: dict[str, list[Figure]], panel: Panel, within: float) -> Measures:
    battens, screws = panel.battens, panel.screws
    battened, screwed = int(bool(battens.starts)), int(bool(screws))
    holes = [hole.position for hole in screws.holes] if screws else []
    counts = [len(figures[name]) for name in ("underside", "section", "batten")]
    yield same("figure_count", [battened, screwed, screwed], counts, "underside")
    for underside in figures["underside"]:
        joints = [*(piece.offset for piece in panel.pieces), panel.across]
        yield near("battens", battens.starts, underside.running[0][1:], within=within)
        yield near("joints", joints, underside.running[1], within=within)
        yield same(
            "screw_count", len(holes) * len(battens.starts), len(underside.part.within("hole"))
        )
    for drawing in figures["panel"]:
        yield near("panel", (panel.along, panel.across), drawing.dimensions, within=within)
    for batten in figures["batten"]:
        yield near("holes", holes, batten.running[0][1:], within=within)
    layers = [panel.thickness, battens.thickness]
    if screws:
        layers += [screws.length, sum(layers) - screws.length]
    for section in figures["section"]:
        yield near("section", layers, section.dimensions, within=within)


def _laws(figures: dict[str, list[Figure]], settings: Settings) -> Measures:
    due = ["sawing", "panel"]
    if any(figure.part.within("stock.0") for figure in figures["sawing"]):  # a bar for battens
        due.append("underside")
    yield laws.has_all(due, [name for name in figures if figures[name]])
    planks = [plank for figure in figures["sawing"] for plank in _sawn(figure.part, settings)]
    yield from laws.sawing(planks, settings, TOLERANCE)
    for section in figures["section"]:
        for length in section.dimensions[2:3]:
            yield from laws.screw(length, (plank.row for plank in planks), settings)
    for face, underside in zip(figures["face"], figures["underside"], strict=False):
        yield from _cover(underside, face, settings.board.sections)


def _laws_of_the_grid(face: Figure, pawns: list[Figure], text: str, board: Board) -> Measures:
    grid = Rect.around(line.box.centre for line in face.part.within("grid"))
    sides = grid.width * face.scale, grid.height * face.scale
    yield laws.diagonal(sides, text, face.words, 2 * printed_tolerance(face.words))
    for pawn in pawns:
        yield laws.pawn_fits(pawn.dimensions[0], sides[0] / board.files, 0)


def _cover(underside: Figure, face: Figure, sections: int) -> Measures:
    """The pieces as they are drawn from below, against the edge of the face."""
    drawn = underside.part.within("piece")
    scale = underside.scale
    pieces = [piece.moved(drawn[0].box.corners[0]) for piece in drawn]
    pieces = [piece.moved((0, 0), (scale, scale)) for piece in pieces]
    edge = face.part.within("panel")[0].moved((0, 0), (face.scale, face.scale)).box
    # The underside is drawn with its pieces running from left to right, in either layout.
    along, across = sorted(
        (edge.width, edge.height / sections), key=lambda s: abs(s - pieces[0].box.width)
    )
    within = 2 * printed_tolerance(underside.words)
    yield from laws.cover([piece.box for piece in pieces], Rect(0, 0, along, across), within)


def _sawn(diagram: Part, settings: Settings) -> list[laws.Sawn]:
    """The plank that a cutting diagram shows, at the size that the user gave. None for a bar."""
    stock = next(diagram.find("stock"))
    row = int(stock.name.removeprefix("stock."))
    if not row:
        return []
    outline = stock.traces[0].box
    scale = rows(settings)[row - 1].length / outline.width
    on_plank = diagram.moved((outline.x * scale, outline.y * scale), (scale, scale))
    return [laws.Sawn(str(row), row, [cut.box for cut in on_plank.within("cut")])]
