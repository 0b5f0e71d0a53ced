"""The chapters on the face: ruling it with no printer, then painting and varnishing it."""

from itertools import zip_longest

from coucou_build.design.cautions import SWALLOWABLE
from coucou_build.documents.document import Document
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


def marking(document: Document) -> Story:
    design, words, width = document.design, document.words, document.width
    panel = design.panel
    pairs = zip_longest(*(map(words.figure, panel.ticks(axis)) for axis in (0, 1)), fillvalue="")
    ticks = [[str(number), *pair] for number, pair in enumerate(pairs, 1)]
    order = words.each("plan.marking.steps", diagonal=panel.diagonal)
    above = [text(words("plan.marking.lead")), gap(2)]
    below = [
        text(words("plan.marking.key", units=design.project.units), CAPTION),
        gap(2),
        *steps([*order, _joints(document), _motifs(document)]),
        gap(2),
        Figure(motif_key(design.board, words, 0.85 * width)),
    ]
    height = document.room_left(above + below) - TITLE_HEIGHT - _DIMENSIONS
    face = [Figure(dimensioned_face(design, words, (0.68 * width - _DIMENSIONS, height)), align=0)]
    listed = [table(0.3 * width, (24, 38, 38), [words.each("plan.marking.columns"), *ticks])]
    return [*above, columns(width, face, listed, shares=(68.7, 31.3)), *below]


def finishing(document: Document) -> Story:
    design, words = document.design, document.words
    smallest = min(design.pawn.diameter, design.sawn_pawns.side)
    children = words(f"plan.finishing.{'small_parts' if smallest < SWALLOWABLE else 'children'}")
    first_game = [
        heading(words("plan.finishing.game_title")),
        text(words("plan.finishing.game", board=design.board)),
        text(words("language.credit"), CAPTION),
    ]
    start = Diagram(Position.start(board=design.board)).draw(72 / design.board.rows, cases=SIDES)
    return [
        text(words("plan.finishing.lead")),
        *steps(words.each("plan.finishing.steps", width=design.panel.line_width)),
        heading(words("plan.finishing.safety_title")),
        callout(document.width, children),
        *bullets(words.each("plan.finishing.safety")),
        gap(6),
        columns(document.width, first_game, [Figure(start, align=1)], shares=(58, 42), top=False),
    ]


def _joints(document: Document) -> str:
    panel, words = document.design.panel, document.words
    joints = [piece.offset for piece in document.design.pieces[1:]]
    if not joints:
        return words("plan.marking.no_joints")
    lines = panel.ticks(0 if panel.layout == "lengthwise" else 1)
    close = [joint for joint in joints if min(abs(joint - line) for line in lines) <= _NEAR]
    form = panel.layout if len(joints) <= _MOST_JOINTS else "many"
    where = words(f"plan.marking.joints.{form}", joints=map(words.length, joints))
    form = "close" if 0 < len(close) <= _MOST_JOINTS else "clear"
    return f"{where} {words(f'plan.marking.joints.{form}', joints=map(words.length, close))}"


def _motifs(document: Document) -> str:
    board, words = document.design.board, document.words
    cases = [
        words("plan.marking.case", number=number, rows=zone.rows)
        for number, zone in enumerate(board.zones, 1)
    ]
    width = document.design.panel.case.width
    return words("plan.marking.motifs", nest=board.nest_file, width=width, cases=cases)
