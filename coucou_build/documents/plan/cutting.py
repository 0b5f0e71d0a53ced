"""The chapters on sawing: the board's parts, and the pawns."""

from collections import defaultdict
from collections.abc import Callable
from itertools import chain

from reportlab.platypus import KeepTogether

from coucou_build.design import Design
from coucou_build.design.pawns.pawn import SPARES
from coucou_build.design.wood.cutting import Stock
from coucou_build.documents.cutlist import rip_note
from coucou_build.documents.document import Document
from coucou_build.documents.typesetting import (
    CAPTION,
    TITLE_HEIGHT,
    Figure,
    Story,
    callout,
    columns,
    gap,
    heading,
    steps,
    table,
    text,
)
from coucou_build.drawing import sawing
from coucou_build.drawing.drafting import Draft
from coucou_build.drawing.sawn_pawns import pawn_blank, pawn_shapes
from coucou_build.drawing.shapes import Group
from coucou_build.geometry import Point

_BESIDE = 19  # the room that a diagram's labels take
_TALLEST = 24
Drawer = Callable[[Design, Stock, list[str], Draft], Group]


def cutting(document: Document) -> Story:
    design, words = document.design, document.words
    project = design.project
    order = words.each("plan.cutting.steps", kerf=project.saw.kerf)
    if project.planks.end_trim:
        order.insert(1, words("plan.cutting.trim", trim=project.planks.end_trim))
    if any(piece.tongue_rip for piece in design.pieces[:-1]):
        order.append(words("plan.cutting.butt_joint"))
    opening = [
        table(document.width, (15, 10, 33, 42), _cut_list(document)),
        *steps(order),
        heading(words("plan.cutting.diagrams")),
        Figure(sawing.legend(words), align=0),
        text(words("plan.cutting.key", units=design.project.units), CAPTION),
    ]
    return [*opening, *map(KeepTogether, _all_diagrams(document, opening))]


def sawn_pawns(document: Document) -> Story:
    design, words, width = document.design, document.words, document.width
    pawns = design.sawn_pawns
    source = "sticks" if pawns.sticks else "offcuts"
    values = {
        "pawns": pawns,
        "each": pawns.count // 2,
        "playing": 2 * design.pawns_per_side,
        "spares": SPARES,
        "kerf": design.project.saw.kerf,
    }
    story = [
        text(words(f"plan.pawns.lead_{source}", **values)),
        gap(3),
        columns(
            width,
            steps(words.each(f"plan.pawns.{source}", **values)),
            [
                Figure(pawn_shapes(pawns, words)),
                text(words("plan.pawns.shapes", units=design.project.units), CAPTION),
            ],
            shares=(54, 46),
        ),
        callout(width, words("plan.pawns.fingers")),
    ]
    for blank in pawns.blanks:
        caption = text(words(f"plan.pawns.{'plank' if blank.whole else 'offcut'}", blank=blank))
        figure = Figure(pawn_blank(design, blank, words, (width - _BESIDE, 40)), align=0)
        story.append(KeepTogether([gap(3), caption, figure]))
    return story


def _cut_list(document: Document) -> list[list[str]]:
    design, words = document.design, document.words
    alike: dict[tuple[str, str], list[str]] = defaultdict(list)
    for piece in design.pieces:
        size = words.size(design.part_size(piece.name))
        alike[size, rip_note(design, piece.name, words)].append(piece.name)
    battens = design.battens.names
    alike[words.size(design.part_size(battens[0])), words("plan.rip.batten")] = battens
    return [words.each("plan.cutting.columns")] + [
        [_name(names), str(len(names) * design.project.boards), size, note]
        for (size, note), names in alike.items()
    ]


def _all_diagrams(document: Document, opening: Story) -> list[Story]:
    """A little smaller, where that saves one of them from standing alone on the next page."""
    design = document.design

    def drawn(scale: float) -> list[Story]:
        room = (document.width - _BESIDE) * scale, _TALLEST * scale
        plank, batten = design.project.planks.width, design.battens.width
        return [
            *_diagrams(document, "plank", design.planks, plank, sawing.plank, room),
            *_diagrams(document, "bar", design.battens.bars, batten, sawing.bar, room),
        ]

    def fits(diagrams: list[Story]) -> bool:
        return document.room_left([*opening, *chain(*diagrams)]) > TITLE_HEIGHT

    full = drawn(1)
    if fits(full) or not fits(full[:-1]):
        return full
    return next(filter(fits, map(drawn, (0.85, 0.7))), full)


def _diagrams(
    document: Document, kind: str, pile: tuple[Stock, ...], width: float, draw: Drawer, room: Point
) -> list[Story]:
    """Planks that are sawn alike, rips included, are drawn once."""
    design, words = document.design, document.words
    rips = {piece.name: piece.rips for piece in design.pieces}
    alike: dict[object, list[Stock]] = defaultdict(list)
    for stock in pile:
        alike[stock.length, *(rips.get(cut.part) for cut in stock.cuts)].append(stock)
    draft = Draft.fitting((pile[0].length, width), room, words)
    diagrams: list[Story] = []
    for stocks in alike.values():
        first = stocks[0]
        places = zip(*(stock.cuts for stock in stocks), strict=True)
        names = [_name([cut.part for cut in cuts]) for cuts in places]
        caption = words(f"plan.cutting.{kind}", count=len(stocks), stock=first, width=width)
        figure = Figure(draw(design, first, names, draft), align=0)
        diagrams.append([gap(4), text(caption), figure])
    return diagrams


def _name(parts: list[str]) -> str:
    """`A2, A3`, or `A2–A7` for a run."""
    numbers = sorted({int(part[1:]) for part in parts})
    names = [f"{parts[0][0]}{number}" for number in numbers]
    is_run = len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1
    return f"{names[0]}–{names[-1]}" if is_run else ", ".join(names)
