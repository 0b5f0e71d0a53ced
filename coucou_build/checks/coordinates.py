"""Reads the letters and numbers in a board's margins by their shapes, as each player sees them."""

from collections.abc import Sequence
from itertools import permutations
from math import dist

from coucou_build.checks.measure import TOLERANCE, Measures, same
from coucou_build.checks.traces import Part, Trace
from coucou_build.design.face import Face
from coucou_build.design.marking.lettering import GLYPHS, Stroke
from coucou_build.game import SIDES, Square
from coucou_build.geometry import Rect


def coordinates(drawing: Part, face: Face) -> Measures:
    """Each player has the letters before them, and the numbers on their left."""
    traces, board, grid = drawing.within("coordinates"), face.board, face.grid
    if not face.coordinates:
        yield same("coordinates_place", 0, len(traces))
        return
    cases = [trace.box for trace in drawing.within("cases")]
    clear = [trace for trace in traces if not any(map(trace.box.meets, cases))]
    placed = 0
    for side in SIDES:
        seen = clear
        if side == "red":
            seen = [trace.moved((-face.width, -face.length), (-1, -1)) for trace in clear]
        slots: list[tuple[Rect, str]] = []
        for own in (Square(file, 1) for file in range(1, board.files + 1)):
            before = Rect(face.rect(own).x, 0, face.square, grid.y)
            slots.append((before, board.seen_by(side, own).letter))
        for own in (Square(1, row) for row in range(1, board.rows + 1)):
            beside = Rect(0, face.rect(own).y, grid.x, face.square)
            slots.append((beside, str(board.seen_by(side, own).row)))
        found = [[trace for trace in seen if slot.holds(trace.box)] for slot, _ in slots]
        read = [_read(strokes, face.coordinates) for strokes in found]
        yield same("coordinates", [name for _, name in slots], read, board.nest(side))
        placed += sum(map(len, found))
    yield same("coordinates_place", len(traces), placed)


def _read(traces: list[Trace], height: float) -> str:
    """The characters from left to right, with a question mark for each stroke of none."""
    characters, unread = [], list(traces)
    for name, glyph in GLYPHS.items():
        for strokes in permutations(traces, len(glyph)):  # tiles give them in any order
            if _is_glyph(strokes, glyph, height):
                characters.append((strokes[0].box.x, name))
                unread = [trace for trace in unread if trace not in strokes]
    return "".join(name for _, name in sorted(characters)) + "?" * len(unread)


def _is_glyph(traces: Sequence[Trace], glyph: list[Stroke], height: float) -> bool:
    drawn = [point for trace in traces for point in trace.points]
    due = [(x * height, y * height) for stroke in glyph for x, y in stroke]
    if len(drawn) != len(due):
        return False
    shifts = [(x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in zip(due, drawn, strict=True)]
    return all(dist(shift, shifts[0]) <= TOLERANCE for shift in shifts)
