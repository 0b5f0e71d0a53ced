"""The plan's first page, and its shopping list."""

from collections import Counter
from collections.abc import Iterable

from coucou_build.design import Design, cautions
from coucou_build.design.pawns.estimate import SLICER
from coucou_build.documents.document import Document
from coucou_build.documents.typesetting import (
    CAPTION,
    QUIET,
    TITLE,
    Bookmark,
    Figure,
    Story,
    bullets,
    callout,
    columns,
    gap,
    heading,
    table,
    text,
)
from coucou_build.drawing.pictures import finished_game
from coucou_build.text import Wording

_MOST_LENGTHS = 6  # listed one by one; more are summed up, since the diagrams show each
_VARNISH = 3 / 10_000  # ml on a square millimetre: three coats, at 10 m2 a litre
_BEADS = 2  # of adhesive on a batten
_CARTRIDGE = 10_000  # mm of bead


def start_here(document: Document) -> Story:
    design, words, width = document.design, document.words, document.width
    panel, boards = design.panel, design.project.boards
    facts = words.each(
        "plan.start.facts",
        size=panel.size,
        board=design.board,
        square=panel.square,
        pieces=len(design.pieces),
        layout=panel.layout,
        battens=len(design.battens.starts),
        boards=boards,
        pawns=2 * design.pawns_per_side,
        planks=len(design.planks),
    )
    files = words.rows(
        "plan.start.files", marking=design.marking_kit.count, tiles=design.tiling.count
    )
    above = [
        text(words("language.title", document=words("plan.title")), TITLE),
        text(words("plan.start.lead"), QUIET),
        gap(2),
    ]
    below = [
        gap(5),
        columns(width, *([text(fact)] for fact in facts)),
        Bookmark(words("plan.start.title")),
        heading(f"1&nbsp;&nbsp;{words('plan.start.title')}"),
        table(width, (19, 31, 50), files),
        *_assumptions(document),
    ]
    picture = finished_game(design, (width, document.room_left(above + below) - 4))
    return [*above, Figure(picture), *below]


def _assumptions(document: Document) -> Story:
    project, words = document.design.project, document.words
    if not project.assumed:
        return []
    items = [words(f"plan.assumed.{key}", value=project.value(key)) for key in project.assumed]
    half = (len(items) + 1) // 2
    return [
        heading(words("plan.assumed.title")),
        text(words("plan.assumed.lead")),
        columns(document.width, bullets(items[:half]), bullets(items[half:])),
    ]


def supplies(document: Document) -> Story:
    design, words, width = document.design, document.words, document.width
    tools = words.each("plan.supplies.tools")
    tools += words.each(f"plan.supplies.{design.fixing}_tools", screws=design.screws)
    half = (len(tools) + 1) // 2
    printing = words(
        "plan.supplies.printing",
        count=2 * design.pawns_per_side,
        pawn=design.pawn,
        slicer=SLICER,
        estimate=design.printing,
    )
    warnings = [caution.said_in(words) for caution in cautions(design)]
    return [
        *([callout(width, *warnings)] if warnings else []),
        table(width, (13, 47, 40), [words.each("plan.supplies.columns"), *_to_have(design, words)]),
        text(words("plan.supplies.note"), CAPTION),
        heading(words("plan.supplies.tools_title")),
        columns(width, bullets(tools[:half]), bullets(tools[half:])),
        heading(words("plan.supplies.printing_title")),
        text(printing),
    ]


def _to_have(design: Design, words: Wording) -> list[list[str]]:
    project, battens, screws = design.project, design.battens, design.screws
    rows: list[list[str]] = []

    def add(name: str, count: int, **values: object) -> None:
        rows.append(words.each(f"plan.supplies.items.{name}", count=count, **values))

    for count, length in _lengths((plank.length for plank in design.planks), words):
        add("planks", count, length=length, planks=project.planks)
    spare = (b.length for b in design.sawn_pawns.blanks if b.whole for _ in range(b.copies))
    for count, length in _lengths(spare, words):
        add("spare_planks", count, length=length)
    for count, length in _lengths((bar.length for bar in battens.bars), words):
        add("own_bars" if project.battens.bars else "bars", count, length=length, battens=battens)
    all_battens = len(battens.starts) * project.boards
    if screws is None:
        add("adhesive", 1 + int(_BEADS * all_battens * battens.length / _CARTRIDGE))
    else:
        thicknesses = {"plank": project.planks.thickness, "batten": battens.thickness}
        add(design.fixing, screws.count, length=screws.length, units=project.units, **thicknesses)
        if screws.slot:
            add("washers", screws.count, screws=screws)
    add("pads", 2 * all_battens)
    if sticks := design.sawn_pawns.sticks:
        add("dowels", sticks.count, side=design.sawn_pawns.side, length=sticks.length)
        add("square_bars", sticks.count, side=design.sawn_pawns.side, length=sticks.length)
    add("pen", project.boards, width=design.panel.line_width)
    add("paint", 3)
    varnish = design.panel.width * design.panel.length * project.boards * _VARNISH
    add("varnish", 1, litres=max(0.25, round(varnish / 250 + 0.5) / 4))
    add("sundries", 1)
    return rows


def _lengths(pile: Iterable[float], words: Wording) -> list[tuple[int, str]]:
    counts = Counter(pile)
    if len(counts) <= _MOST_LENGTHS:
        return [(count, words.length(length)) for length, count in counts.items()]
    return [(counts.total(), words("plan.supplies.range", low=min(counts), high=max(counts)))]
