"""The plan's first page, and its shopping list."""

from collections import Counter
from collections.abc import Iterable
from html import escape

from coucou_build.design.job import Job
from coucou_build.design.listing import stock_lines
from coucou_build.documents.plan.assembly import screw_figures
from coucou_build.documents.plan.pages import Plan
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
    literal,
    table,
    text,
)
from coucou_build.drawing.pictures import finished_game
from coucou_build.text import Wording

_MOST_LENGTHS = 6  # listed one by one; more are summed up, since the diagrams show each
_VARNISH = 3 / 10_000  # ml on a square millimetre: three coats, at 10 m2 a litre
_BEADS = 2  # of adhesive on a batten
_CARTRIDGE = 10_000  # mm of bead


def start_here(plan: Plan) -> Story:
    job, words, width = plan.job, plan.words, plan.width
    face, panel, boards = plan.face, plan.panel, job.boards
    facts = words.each(
        "plan.start.facts",
        size=face.size,
        files=face.board.files,
        rows=face.board.rows,
        square=face.square,
        pieces=len(panel.pieces),
        layout=panel.layout,
        battens=len(panel.battens.starts),
        boards=boards,
        pawns=2 * job.pawns.per_side,
    )
    files = words.rows("plan.start.files", marking=job.marking_sheets, tiles=job.tiles)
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
        heading(words("plan.start.stock")),
        *bullets([line.said_in(words) for line in stock_lines(job.stock, 4, literal)]),
        *_assumptions(plan),
    ]
    picture = finished_game(
        face, panel, job.pawns.printed, (width, plan.room_left(above + below) - 4)
    )
    return [*above, Figure(picture), *below]


def _assumptions(plan: Plan) -> Story:
    assumed, words = plan.job.assumed, plan.words
    if not assumed:
        return []
    items = [words(f"plan.assumed.{key}", value=value) for key, value in assumed]
    half = (len(items) + 1) // 2
    return [
        heading(words("plan.assumed.title")),
        text(words("plan.assumed.lead")),
        columns(plan.width, bullets(items[:half]), bullets(items[half:])),
    ]


def supplies(plan: Plan) -> Story:
    job, words, width = plan.job, plan.words, plan.width
    tools = words.each("plan.supplies.tools")
    tools += words.each(f"plan.supplies.{plan.panel.fixing}_tools", **screw_figures(plan.panel))
    half = (len(tools) + 1) // 2
    printing = words(
        "plan.supplies.printing",
        count=2 * job.pawns.per_side,
        **job.pawns.figures,
    )
    warnings = [escape(caution.said_in(words)) for caution in job.cautions]
    return [
        *([callout(width, *warnings)] if warnings else []),
        table(width, (13, 47, 40), [words.each("plan.supplies.columns"), *_to_have(job, words)]),
        text(words("plan.supplies.note"), CAPTION),
        heading(words("plan.supplies.tools_title")),
        columns(width, bullets(tools[:half]), bullets(tools[half:])),
        heading(words("plan.supplies.printing_title")),
        text(printing),
    ]


def _to_have(job: Job, words: Wording) -> list[list[str]]:
    wood, panel, sawn = job.wood, job.wood.panel, job.pawns.sawn
    battens, screws = panel.battens, panel.screws
    rows: list[list[str]] = []

    def add(name: str, count: int, **values: object) -> None:
        rows.append(words.each(f"plan.supplies.items.{name}", count=count, **values))

    for width in dict.fromkeys(cutting.plank.width for cutting in wood.planks):
        planks = (cutting.plank for cutting in wood.planks if cutting.plank.width == width)
        for count, length in _lengths((plank.length for plank in planks), words):
            add("planks", count, length=length, width=width, thickness=panel.thickness)
    spare = (blank.length for blank in sawn.blanks if blank.whole for _ in range(blank.copies))
    for count, length in _lengths(spare, words):
        add("spare_planks", count, length=length)
    for count, length in _lengths((bar.plank.length for bar in wood.bars), words):
        section = {"width": battens.width, "thickness": battens.thickness}
        add("own_bars" if wood.own_bars else "bars", count, length=length, **section)
    all_battens = len(battens.starts) * wood.panels
    if panel.fixing == "bonded":
        add("adhesive", 1 + int(_BEADS * all_battens * battens.length / _CARTRIDGE))
    if screws:
        thicknesses = {"plank": panel.thickness, "batten": battens.thickness}
        add(panel.fixing, wood.screw_count, length=screws.length, gauge=screws.gauge, **thicknesses)
        if screws.slot:
            add("washers", wood.screw_count, clearance=screws.clearance)
    add("pads" if job.face.sections == 1 else "feet", 2 * all_battens or 4 * wood.panels)
    if sticks := sawn.sticks:
        add("dowels", sticks.count, side=sawn.side, length=sticks.length)
        add("square_bars", sticks.count, side=sawn.side, length=sticks.length)
    add("pen", job.boards, width=job.face.line_width)
    add("paint", 3)
    varnish = job.face.width * job.face.length * job.boards * _VARNISH
    add("varnish", 1, litres=max(0.25, round(varnish / 250 + 0.5) / 4))
    add("sundries", 1)
    return rows


def _lengths(pile: Iterable[float], words: Wording) -> list[tuple[int, str]]:
    counts = Counter(pile)
    if len(counts) <= _MOST_LENGTHS:
        return [(count, words.length(length)) for length, count in counts.items()]
    return [(counts.total(), words("plan.supplies.range", low=min(counts), high=max(counts)))]
