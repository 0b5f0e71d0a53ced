"""The chapter on joining the pieces with battens."""

from reportlab.platypus import KeepTogether

from coucou_build.design.wood.panel import Panel
from coucou_build.documents.plan.pages import Plan
from coucou_build.documents.typesetting import (
    CAPTION,
    TITLE_HEIGHT,
    Figure,
    Story,
    columns,
    gap,
    heading,
    steps,
    text,
)
from coucou_build.drawing import joinery, pictures


def assembly(plan: Plan) -> Story:
    panel, words = plan.panel, plan.words
    values: dict[str, object] = {
        **screw_figures(panel),
        "plank": panel.thickness,
        "batten": panel.battens.thickness,
        "inset": panel.battens.inset,
        "last": panel.pieces[-1].name,
        "size": panel.size,
        "units": words.units,
    }
    if panel.fixing == "none":
        return [text(words("plan.assembly.none", **values))]
    order = [
        words("plan.assembly.prepare", **values),
        words(f"plan.assembly.join.{plan.wood.edge}", **values),
        words("plan.assembly.place", **values),
        *words.each(f"plan.assembly.{panel.fixing}.steps", **values),
        words("plan.assembly.finish", **values),
    ]
    picture = Figure(pictures.exploded(panel, (plan.width - 8, 125)))
    return [
        *_drawings(plan, values),
        KeepTogether([heading(words("plan.assembly.steps")), picture, gap(6), *steps(order)]),
    ]


def screw_figures(panel: Panel) -> dict[str, object]:
    screws = panel.screws
    if screws is None:
        return {}
    return {
        "screw": screws.length,
        "pilot": screws.pilot,
        "clearance": screws.clearance,
        "slot": screws.slot,
    }


def _drawings(plan: Plan, values: dict[str, object]) -> Story:
    """One page: the underside, a batten's holes, and a section."""
    panel, words, width = plan.panel, plan.words, plan.width
    fixing = f"plan.assembly.{panel.fixing}"
    above = [heading(words("plan.assembly.underside"))]
    below = [text(words("plan.assembly.underside_key", **values), CAPTION)]
    if panel.screws:
        below += [
            heading(words("plan.assembly.holes")),
            Figure(joinery.drilled_batten(panel, panel.screws, words, width - 22)),
            text(words(f"{fixing}.holes", **values), CAPTION),
        ]
    explained = [
        heading(words(f"{fixing}.section")),
        text(words(f"{fixing}.section_key", **values)),
    ]
    section = [Figure(joinery.section(panel, words, (58, 27)))]
    below += [gap(4), columns(width, explained, section, top=False)]
    height = plan.room_left(above + below) - TITLE_HEIGHT - 30
    return [*above, Figure(joinery.underside(panel, words, (width - 36, height))), *below]
