"""The chapter on joining the pieces with battens."""

from reportlab.platypus import KeepTogether

from coucou_build.documents.document import Document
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


def assembly(document: Document) -> Story:
    design, words = document.design, document.words
    values: dict[str, object] = {
        "screws": design.screws,
        "plank": design.project.planks.thickness,
        "battens": design.battens,
        "last": design.pieces[-1].name,
        "size": design.panel.size,
        "units": design.project.units,
    }
    order = [
        words("plan.assembly.prepare", **values),
        words(f"plan.assembly.join.{design.project.planks.edge}", **values),
        words("plan.assembly.place", **values),
        *words.each(f"plan.assembly.{design.fixing}.steps", **values),
        words("plan.assembly.finish", **values),
    ]
    picture = Figure(pictures.exploded(design, (document.width - 8, 125)))
    return [
        *_drawings(document, values),
        KeepTogether([heading(words("plan.assembly.steps")), picture, gap(6), *steps(order)]),
    ]


def _drawings(document: Document, values: dict[str, object]) -> Story:
    """One page: the underside, a batten's holes, and a section."""
    design, words, width = document.design, document.words, document.width
    fixing = f"plan.assembly.{design.fixing}"
    above = [heading(words("plan.assembly.underside"))]
    below = [text(words("plan.assembly.underside_key", **values), CAPTION)]
    if design.screws:
        below += [
            heading(words("plan.assembly.holes")),
            Figure(joinery.drilled_batten(design, design.screws, words, width - 22)),
            text(words(f"{fixing}.holes", **values), CAPTION),
        ]
    explained = [
        heading(words(f"{fixing}.section")),
        text(words(f"{fixing}.section_key", **values)),
    ]
    section = [Figure(joinery.section(design, words, (58, 27)))]
    below += [gap(4), columns(width, explained, section, top=False)]
    height = document.room_left(above + below) - TITLE_HEIGHT - 30
    return [*above, Figure(joinery.underside(design, words, (width - 36, height))), *below]
