"""The chapters on the face: ruling it with no printer, then painting and varnishing it."""

from itertools import zip_longest

from coucou_build.design.cautions import SWALLOWABLE
from coucou_build.documents.plan.pages import Plan
from coucou_build.documents.typesetting import (
    CAPTION,
    TITLE_HEIGHT,
    Figure,
    Story,
    bullets,
    callout,
    columns,
    gap,
    heading,
    steps,
    table,
    text,
)
from coucou_build.drawing.diagram import Diagram
from coucou_build.drawing.marking import dimensioned_face, motif_key
from coucou_build.game import SIDES, Position

_NEAR = 6  # a joint this close to a line can be taken for it
_MOST_JOINTS = 6  # listed in words; the drawing of the underside gives them all
_DIMENSIONS = 28  # the room that they take around the face, on each axis


def marking(plan: Plan) -> Story:
    face, words, width = plan.face, plan.words, plan.width
    pairs = zip_longest(*(map(words.figure, face.ticks(axis)) for axis in (0, 1)), fillvalue="")
    ticks = [[str(number), *pair] for number, pair in enumerate(pairs, 1)]
    order = words.each("plan.marking.steps", diagonal=face.diagonal)
    above = [text(words("plan.marking.lead")), gap(2)]
    below = [
        text(words("plan.marking.key", units=words.units), CAPTION),
        gap(2),
        *steps([*order, _joints(plan), _motifs(plan)]),
        gap(2),
        Figure(motif_key(face.board, words, 0.85 * width)),
    ]
    height = plan.room_left(above + below) - TITLE_HEIGHT - _DIMENSIONS
    drawn = [
        Figure(
            dimensioned_face(face, plan.panel, words, (0.68 * width - _DIMENSIONS, height)), align=0
        )
    ]
    listed = [table(0.3 * width, (24, 38, 38), [words.each("plan.marking.columns"), *ticks])]
    return [*above, columns(width, drawn, listed, shares=(68.7, 31.3)), *below]


def finishing(plan: Plan) -> Story:
    face, words = plan.face, plan.words
    smallest = min(plan.job.pawns.printed.diameter, plan.job.pawns.sawn.side)
    children = words(f"plan.finishing.{'small_parts' if smallest < SWALLOWABLE else 'children'}")
    first_game = [
        heading(words("plan.finishing.game_title")),
        text(
            words("plan.finishing.game", rows=face.board.home_rows, eggs=face.board.eggs_per_side)
        ),
        text(words("language.credit"), CAPTION),
    ]
    start = Diagram(Position.start(board=face.board)).draw(72 / face.board.rows, cases=SIDES)
    return [
        text(words("plan.finishing.lead")),
        *steps(words.each("plan.finishing.steps", width=face.line_width)),
        heading(words("plan.finishing.safety_title")),
        callout(plan.width, children),
        *bullets(words.each("plan.finishing.safety")),
        gap(6),
        columns(plan.width, first_game, [Figure(start, align=1)], shares=(58, 42), top=False),
    ]


def _joints(plan: Plan) -> str:
    panel, words = plan.panel, plan.words
    joints = [piece.offset for piece in panel.pieces[1:]]
    if not joints:
        return words("plan.marking.no_joints")
    lines = plan.face.ticks(0 if panel.layout == "lengthwise" else 1)
    close = [joint for joint in joints if min(abs(joint - line) for line in lines) <= _NEAR]
    form = panel.layout if len(joints) <= _MOST_JOINTS else "many"
    where = words(f"plan.marking.joints.{form}", joints=map(words.length, joints))
    form = "close" if 0 < len(close) <= _MOST_JOINTS else "clear"
    return f"{where} {words(f'plan.marking.joints.{form}', joints=map(words.length, close))}"


def _motifs(plan: Plan) -> str:
    board, words = plan.face.board, plan.words
    cases = [
        words("plan.marking.case", number=number, rows=zone.rows)
        for number, zone in enumerate(board.zones, 1)
    ]
    width = plan.face.case.width
    return words("plan.marking.motifs", nest=board.nest_file, width=width, cases=cases)
