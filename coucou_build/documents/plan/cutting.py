"""The chapters on sawing: the board's parts, and the pawns."""

from collections import defaultdict
from html import escape
from itertools import chain

from reportlab.platypus import KeepTogether

from coucou_build.design.listing import flaws
from coucou_build.design.pawns.pawn import SPARES
from coucou_build.design.wood.cutting import Cutting
from coucou_build.design.wood.parts import Part
from coucou_build.documents.cutlist import rip_note
from coucou_build.documents.naming import part_names, plank_names
from coucou_build.documents.plan.pages import Plan
from coucou_build.documents.typesetting import (
    CAPTION,
    TITLE_HEIGHT,
    Figure,
    Story,
    callout,
    columns,
    gap,
    heading,
    literal,
    steps,
    table,
    text,
)
from coucou_build.drawing import sawing
from coucou_build.drawing.drafting import Draft
from coucou_build.drawing.sawn_pawns import pawn_blank, pawn_shapes
from coucou_build.geometry import Point

_BESIDE = 19  # the room that a diagram's labels take
_TALLEST = {"plank": 24, "sheet": 80}


def cutting(plan: Plan) -> Story:
    wood, words = plan.wood, plan.words
    order = words.each("plan.cutting.steps", kerf=plan.wood.saw.kerf)
    if wood.saw.end_trim:
        order.insert(1, words("plan.cutting.trim", trim=wood.saw.end_trim))
    if any(piece.tongue_rip for piece in wood.panel.pieces[:-1]):
        order.append(words("plan.cutting.butt_joint"))
    opening = [
        table(plan.width, (15, 10, 33, 42), _cut_list(plan)),
        *steps(order),
        heading(words("plan.cutting.diagrams")),
        Figure(sawing.legend(wood, words), align=0),
        text(words("plan.cutting.key", units=words.units), CAPTION),
    ]
    return [*opening, *map(KeepTogether, _all_diagrams(plan, opening))]


def sawn_pawns(plan: Plan) -> Story:
    words, width = plan.words, plan.width
    pawns = plan.job.pawns.sawn
    source = "sticks" if pawns.sticks else "offcuts"
    values = {
        "count": pawns.count,
        "side": pawns.side,
        "corner": pawns.corner,
        "slice": pawns.sticks and pawns.sticks.slice,
        "each": pawns.count // 2,
        "playing": 2 * plan.job.pawns.per_side,
        "spares": SPARES,
        "kerf": plan.wood.saw.kerf,
    }
    story = [
        text(words(f"plan.pawns.lead_{source}", **values)),
        gap(3),
        columns(
            width,
            steps(words.each(f"plan.pawns.{source}", **values)),
            [
                Figure(pawn_shapes(pawns, words)),
                text(words("plan.pawns.shapes", units=words.units), CAPTION),
            ],
            shares=(54, 46),
        ),
        callout(width, words("plan.pawns.fingers")),
    ]
    for blank in pawns.blanks:
        key = f"plan.pawns.{'plank' if blank.whole else 'offcut'}"
        counts = {"copies": blank.copies, "strips": blank.strips, "pawns": blank.pawns}
        caption = text(words(key, length=blank.length, **counts))
        figure = Figure(
            pawn_blank(blank, pawns.side, plan.wood.saw.kerf, words, (width - _BESIDE, 40)), align=0
        )
        story.append(KeepTogether([gap(3), caption, figure]))
    return story


def _cut_list(plan: Plan) -> list[list[str]]:
    wood, words = plan.wood, plan.words
    alike: dict[tuple[str, str], list[Part]] = defaultdict(list)
    for part in wood.panel.parts:
        alike[words.size(part.size), rip_note(wood, part, words)].append(part)
    return [words.each("plan.cutting.columns")] + [
        [part_names(parts), str(len(parts) * wood.panels), size, note]
        for (size, note), parts in alike.items()
    ]


def _all_diagrams(plan: Plan, opening: Story) -> list[Story]:
    """A little smaller, where that saves one of them from standing alone on the next page."""

    def drawn(scale: float) -> list[Story]:
        room = (plan.width - _BESIDE) * scale, _TALLEST[plan.wood.form] * scale
        return [
            *_diagrams(plan, plan.wood.form, plan.wood.planks, room),
            *_diagrams(plan, "bar", plan.wood.bars, room),
        ]

    def fits(diagrams: list[Story]) -> bool:
        return plan.room_left([*opening, *chain(*diagrams)]) > TITLE_HEIGHT

    full = drawn(1)
    if fits(full) or not fits(full[:-1]):
        return full
    return next(filter(fits, map(drawn, (0.85, 0.7))), full)


def _diagrams(plan: Plan, form: str, cuttings: tuple[Cutting, ...], room: Point) -> list[Story]:
    """Planks of one row that are sawn alike, rips included, are drawn once."""
    if not cuttings:
        return []
    words, rips = plan.words, {piece.name: piece.rips for piece in plan.panel.pieces}
    alike: dict[object, list[Cutting]] = defaultdict(list)
    for cutting in cuttings:
        sawing_of = ((cut.part.width, rips.get(cut.part.name)) for cut in cutting.cuts)
        alike[cutting.plank.row, cutting.plank.length, *sawing_of].append(cutting)
    largest = max(c.plank.length for c in cuttings), max(c.plank.width for c in cuttings)
    draft = Draft.fitting(largest, room, words)
    diagrams: list[Story] = []
    for group in alike.values():
        first, planks = group[0], [cutting.plank for cutting in group]
        places = zip(*(cutting.cuts for cutting in group), strict=True)
        names = [part_names([cut.part for cut in cuts]) for cuts in places]
        caption = words(
            "plan.cutting.caption",
            which=escape(plank_names(planks, form, words, named=bool(literal(first.plank.name)))),
            size=(first.plank.length, first.plank.width),
            flaws=flaws(first.plank),
            offcut=first.offcut,
        )
        figure = Figure(sawing.diagram(plan.wood, first, names, draft), align=0)
        diagrams.append([gap(4), text(caption), figure])
    return diagrams
