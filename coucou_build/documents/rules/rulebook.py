"""`rulebook.pdf`: twelve pages for the box, one function a page."""

from reportlab.platypus import Flowable, PageBreak

from coucou_build.design import Design
from coucou_build.documents.document import Document
from coucou_build.documents.rules import lessons, practice
from coucou_build.documents.rules.lessons import Lesson
from coucou_build.documents.rules.one_page import aim_and_set_up, start
from coucou_build.documents.typesetting import (
    CAPTION,
    DISPLAY,
    LEAD,
    QUIET,
    Bookmark,
    Figure,
    Story,
    bullets,
    chapter,
    columns,
    gap,
    heading,
    text,
)
from coucou_build.drawing import artwork
from coucou_build.drawing.diagram import Diagram
from coucou_build.drawing.marking import motif_key
from coucou_build.drawing.shapes import Group
from coucou_build.game import SIDES
from coucou_build.geometry import Rect

_OTHER = {"compulsory": "optional", "optional": "compulsory", "exact": "up-to", "up-to": "exact"}


def rulebook(design: Design) -> bytes:
    document = Document(design)
    pages = (
        _cover,
        _contents,
        _movement_cases,
        _fast_move,
        _capture,
        _questions,
        practice.example_of_play,
        practice.first_puzzles,
        practice.last_puzzles,
        practice.solutions,
        practice.paper_board,
        _back_cover,
    )
    story = [flowable for page in pages for flowable in (*page(document), PageBreak())]
    return document.pdf(document.words("rulebook.title"), story[:-1])


def _cover(document: Document) -> Story:
    words = document.words
    return [
        Bookmark(words("language.game")),
        gap((document.height - 205) / 2),
        text(words("language.game"), DISPLAY),
        text(words("rulebook.cover.tagline"), LEAD),
        gap(10),
        Figure(artwork.emblem(document.design.board, 130)),
        gap(10),
        text(words("rulebook.cover.author"), LEAD),
        text(words("rulebook.cover.edition"), LEAD),
    ]


def _contents(document: Document) -> Story:
    design, words = document.design, document.words
    eggs = [artwork.pawn(side, (20 * n, 0), 13) for n, side in enumerate(SIDES)]
    nests = [
        artwork.nest(side, Rect(36 + 22 * n, -9, 18, 18), upright=True)
        for n, side in enumerate(SIDES)
    ]
    return [
        *chapter(words("rulebook.contents.title")),
        columns(
            document.width,
            bullets(words.each("rulebook.contents.items", board=design.board)),
            [Figure(Group("picture", eggs + nests), align=1)],
        ),
        *aim_and_set_up(document),
        document.air(4, 0.3),
        Figure(start(design).draw(11.2, cases=SIDES)),
        gap(2),
        text(words("rulebook.contents.notation"), CAPTION),
    ]


def _movement_cases(document: Document) -> Story:
    design, words = document.design, document.words
    story = [
        *chapter(words("rulebook.cases.title")),
        text(words("rules.moving.text")),
        text(words("rulebook.cases.lead")),
    ]
    taught = zip(design.board.zones, lessons.case_lessons(design), strict=True)
    for number, (zone, lesson) in enumerate(taught, 1):
        explained = [
            Figure(artwork.case(zone, "green", (0, 0), 10), align=0),
            gap(2),
            text(words("rules.case", number=number, zone=zone)),
            text(words(f"rulebook.lesson.{lesson.name}.text")),
        ]
        story += [document.air(13, 0.3), _for_and_against(document, explained, lesson, cases=True)]
    return story


def _fast_move(document: Document) -> Story:
    return _lessons(document, "fast", lessons.fast_lessons(document.design))


def _capture(document: Document) -> Story:
    return _lessons(document, "capture", lessons.capture_lessons(document.design))


def _questions(document: Document) -> Story:
    words, rules = document.words, document.design.rules
    asked = words.rows("rulebook.questions.asked")
    readings = rules.capture, rules.fast_move
    asked += [words.each(f"rulebook.questions.{reading}") for reading in readings]
    answers = [text(f"<b>{question}</b><br/>{answer}") for question, answer in asked]
    half = (len(answers) + 1) // 2
    spaced = [
        [part for answer in side for part in (answer, gap(4))]
        for side in (answers[:half], answers[half:])
    ]
    return [
        *chapter(words("rulebook.questions.title")),
        text(words("rulebook.questions.lead"), QUIET),
        gap(3),
        columns(document.width, *spaced),
        heading(words("rulebook.variants.title")),
        text(words("rulebook.variants.lead")),
        *bullets([words(f"rulebook.variants.{_OTHER[reading]}") for reading in readings]),
    ]


def _back_cover(document: Document) -> Story:
    design, words = document.design, document.words
    reminders = words.each("rulebook.back.reminders")
    reminders[2:2] = [
        words(f"rulebook.back.{r}") for r in (design.rules.fast_move, design.rules.capture)
    ]
    return [
        *chapter(words("rulebook.back.title")),
        gap(8),
        Figure(motif_key(design.board, words, document.width)),
        gap(10),
        *bullets(reminders),
        document.air(24, 0.4),
        Figure(artwork.emblem(design.board, 60)),
        document.air(24, 0.4),
        text(words("language.credit"), QUIET),
        text(words("language.children"), QUIET),
    ]


def _lessons(document: Document, topic: str, taught: list[Lesson]) -> Story:
    words = document.words
    story = [*chapter(words(f"rulebook.{topic}.title")), text(words(f"rulebook.{topic}.lead"))]
    for lesson in taught:
        key = f"rulebook.lesson.{lesson.name}"
        explained = [heading(words(f"{key}.title")), text(words(f"{key}.text"))]
        story += [document.air(6, 0.22), _for_and_against(document, explained, lesson)]
    return story


def _for_and_against(
    document: Document, explained: Story, lesson: Lesson, *, cases: bool = False
) -> Flowable:
    def captioned(verdict: str, diagram: Diagram) -> Story:
        moves = ", ".join(map(str, [*diagram.allowed, *diagram.forbidden]))
        drawing = diagram.draw(8.4 if cases else 9.2, cases=["green"] if cases else [])
        caption = document.words(f"rulebook.{verdict}", moves=moves)
        return [Figure(drawing, align=0), text(caption, CAPTION)]

    for_, against = captioned("allowed", lesson.allowed), captioned("forbidden", lesson.forbidden)
    return columns(document.width, explained, for_, against, shares=(36, 32, 32))
