"""The plan's first page, and its shopping list."""

from html import escape

from coucou_build.design.effort import effort
from coucou_build.design.listing import stock_lines
from coucou_build.design.steps import advice, needed
from coucou_build.documents.naming import literal, runs
from coucou_build.documents.pagination import Block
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
    checklist,
    columns,
    gap,
    heading,
    in_columns,
    panel,
    text,
)
from coucou_build.drawing import theme
from coucou_build.drawing.pictures import finished_game

_MOST_ROWS = 6
_SMALLEST_PICTURE = 45


def first_page(plan: Plan) -> Story:
    job, words, width = plan.job, plan.words, plan.width
    above = [
        Bookmark(plan.say("title")),
        text(words("language.title", document=plan.say("title")), TITLE),
        text(plan.say("start.lead", steps=len(plan.steps)), QUIET),
        *(callout(width, plan.say(f"start.{name}")) for name in advice("warnings", plan.facts)),
        gap(1),
    ]
    below = [
        gap(4),
        columns(width, *([text(fact)] for fact in plan.say_each("start.facts"))),
        *_effort(plan),
        *_stock(plan),
        *_assumptions(plan),
    ]
    room = width, max(_SMALLEST_PICTURE, plan.room_left(above + below) - 4)
    picture = finished_game(job.face, job.wood.panel, job.pawns.shown, room)
    return [*above, Figure(picture), *below]


def _stock(plan: Plan) -> Story:
    lines = [line.said_in(plan.words) for line in stock_lines(plan.job.stock, _MOST_ROWS, literal)]
    if not lines:
        return []
    return [heading(plan.say("start.stock")), in_columns(plan.width, bullets(lines))]


def _effort(plan: Plan) -> Story:
    takes = effort(plan.steps, plan.facts)
    lines = plan.say_each(
        "start.effort",
        work_hours=takes.hours,
        drying_days=takes.drying_days,
        skill=takes.skill,
        for_a_child=runs(takes.for_a_child),
    )
    return [panel(plan.width, [*map(text, lines), text(plan.say("start.estimates"), CAPTION)])]


def _assumptions(plan: Plan) -> Story:
    items = [plan.say(f"assumed.{key}", value=value) for key, value in plan.job.assumed]
    if plan.words.imperial and "battens.thickness" in dict(plan.job.assumed):
        items.append(plan.say("assumed.yard"))  # the default is a metric size
    if not items:
        return []
    lead = text(plan.say("assumed.lead"))
    return [heading(plan.say("assumed.title")), lead, in_columns(plan.width, bullets(items))]


def shopping(plan: Plan) -> list[Block]:
    used = {item for step in plan.steps for item in step.uses}
    purchases = [plan.say_each(f"buy.{item}") for item in needed("buy", used)]
    tools = [plan.say(f"tools.{item}") for item in needed("tools", used)]
    title, heads = plan.say("shopping.title"), plan.say_each("shopping.columns")
    to_buy = checklist(plan.width, heads, purchases, plan.say("shopping.total"))
    to_have = in_columns(plan.width, bullets(tools))
    files = in_columns(plan.width, bullets(plan.say_each("shopping.kit")))
    return [
        Block([*_cautions(plan), Bookmark(title), heading(title), to_buy], 0),
        Block([heading(plan.say("shopping.tools")), to_have], 0),
        Block([heading(plan.say("shopping.files")), files], 0),
    ]


def _cautions(plan: Plan) -> Story:
    """They may quote the user's names."""
    sentences = (caution.said_in(plan.words) for caution in plan.job.cautions)
    drawable = ("".join(c if theme.can_draw(c) else "·" for c in said) for said in sentences)
    paragraphs = [escape(said, quote=False) for said in drawable]
    return [callout(plan.width, *paragraphs)] if paragraphs else []
