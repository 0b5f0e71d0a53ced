"""`rules.pdf`: all that two children need, on one page, in type of 10 points or more."""

from coucou_build.design import Design
from coucou_build.documents.document import Document
from coucou_build.documents.rules import lessons
from coucou_build.documents.typesetting import (
    QUIET,
    TITLE,
    Bookmark,
    Figure,
    Story,
    columns,
    gap,
    heading,
    text,
)
from coucou_build.drawing import theme
from coucou_build.drawing.artwork import case
from coucou_build.drawing.diagram import Diagram
from coucou_build.drawing.shapes import Group
from coucou_build.game import SIDES, Position, Zone


def rules(design: Design) -> bytes:
    document = Document(design)
    words, width = document.words, document.width
    story = [
        Bookmark(words("rules.title")),
        *_opening(document),
        heading(words("rules.moving.title")),
        text(f"{words('rules.moving.text')} {words('rules.moving.key')}"),
        document.air(1, 0.1),
        columns(width, *(_case(document, n, zone) for n, zone in enumerate(design.board.zones, 1))),
        *_fast_move(document),
        *_capture(document),
        heading(words("rules.end.title")),
        text(words("rules.end.text")),
        text(f"{words('rules.rulings')} {words('language.credit')}", QUIET),
    ]
    return document.pdf(words("rules.title"), story, folios=False)


def aim_and_set_up(document: Document) -> Story:
    words, board = document.words, document.design.board
    return [
        heading(words("rules.aim.title")),
        text(words("rules.aim.text")),
        heading(words("rules.set_up.title")),
        text(words("rules.set_up.text", board=board, home=range(1, board.home_rows + 1))),
    ]


def start(design: Design) -> Diagram:
    return Diagram(Position.start(design.rules, board=design.board))


def _opening(document: Document) -> Story:
    words, design = document.words, document.design
    diagram = start(design).draw(72 / design.board.rows, cases=SIDES, type_size=theme.BODY)
    left = [text(words("language.game"), TITLE), *aim_and_set_up(document)]
    return [columns(document.width, left, [Figure(diagram, align=1)], shares=(58, 42))]


def _case(document: Document, number: int, zone: Zone) -> Story:
    diagram = lessons.one_step(document.design, zone).draw(9, type_size=theme.BODY)
    symbol = Group("symbol", [case(zone, "green", (-12.5, 9), 9.4)])
    return [
        Figure(Group(f"case.{number}", [symbol, diagram]), align=0),
        gap(1.5),
        text(document.words("rules.case", number=number, zone=zone)),
    ]


def _fast_move(document: Document) -> Story:
    design, words = document.design, document.words
    zone = next((zone for zone in design.board.zones if zone.fast), None)
    if zone is None:
        return []
    rule = f"{words(f'rules.fast.{design.rules.fast_move}')} {words('rules.fast.limits')}"
    return _illustrated(document, "fast", rule, lessons.fast_move(design, zone), 7.4)


def _capture(document: Document) -> Story:
    design, words = document.design, document.words
    rule = f"{words('rules.capture.text')} {words(f'rules.capture.{design.rules.capture}')}"
    return _illustrated(document, "capture", rule, lessons.capture(design), 10)


def _illustrated(document: Document, name: str, rule: str, diagram: Diagram, cell: float) -> Story:
    left = [heading(document.words(f"rules.{name}.title")), text(rule)]
    right = [Figure(diagram.draw(cell, type_size=theme.BODY), align=1)]
    return [document.air(3, 0.25), columns(document.width, left, right, shares=(72, 28))]
