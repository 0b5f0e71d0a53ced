"""After the steps: what to do if it goes wrong, and the workshop's words."""

from coucou_build.design.steps import advice
from coucou_build.documents.pagination import Block
from coucou_build.documents.plan.pages import Plan
from coucou_build.documents.typesetting import (
    Bookmark,
    Figure,
    Story,
    columns,
    gap,
    heading,
    in_rows,
    text,
)
from coucou_build.drawing.glossary import thumbnail


def mishaps(plan: Plan) -> Block:
    remedies = (plan.say_each(f"mishaps.{name}") for name in advice("mishaps", plan.facts))
    cells = [[text(f"<b>{what}.</b> {remedy}")] for what, remedy in remedies]
    return _section(plan, "mishaps", in_rows(plan.width, cells))


def glossary(plan: Plan) -> Block:
    cells = [
        [
            columns(
                plan.width / 2 - 4,
                [Figure(thumbnail(word), 0)],
                [text(plan.say(f"glossary.{word}"))],
                shares=(23, 53),
                top=False,
            ),
            gap(2),
        ]
        for word in advice("glossary", plan.facts)
    ]
    return _section(plan, "glossary", in_rows(plan.width, cells))


def _section(plan: Plan, name: str, rows: Story) -> Block:
    title = plan.say(f"{name}.title")
    return Block([Bookmark(title), heading(title), *rows], 0)
