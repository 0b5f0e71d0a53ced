"""The chapter on joining the pieces with battens."""

from reportlab.platypus import KeepTogether

from coucou_build.documents.document import Document
from coucou_build.documents.plan.opening import fixing
from coucou_build.documents.typesetting import (
    CAPTION,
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
    design, words, width = document.design, document.words, document.width
    screws, method = design.screws, fixing(design)
    values = {
        "screws": screws,
        "plank": design.project.planks.thickness,
        "battens": design.battens,
        "middle": design.battens.width / 2,
        "last": design.pieces[-1].name,
        "size": (design.panel.width, design.panel.length),
        "unit": words.unit,
    }
    story = [
        heading(words("plan.assembly.underside")),
        Figure(joinery.underside(design, words, (width - 36, document.height - 142))),
        text(words("plan.assembly.underside_key", **values), CAPTION),
    ]
    if screws:
        story += [
            heading(words("plan.assembly.holes")),
            Figure(joinery.drilled_batten(design, screws, words, width - 22)),
            text(words(f"plan.assembly.{method}.holes", **values), CAPTION),
        ]
    section = [Figure(joinery.section(design, words, (58, 27)))]
    explained = [
        heading(words(f"plan.assembly.{method}.section")),
        text(words(f"plan.assembly.{method}.section_key", **values)),
    ]
    order = [
        *words.each("plan.assembly.prepare", **values),
        words(f"plan.assembly.join.{design.project.planks.edge}", **values),
        words("plan.assembly.place", **values),
        *words.each(f"plan.assembly.{method}.steps", **values),
        words("plan.assembly.finish", **values),
    ]
    picture = Figure(pictures.exploded(design, (width - 8, 125)))
    return [
        *story,
        gap(4),
        columns(width, explained, section, top=False),
        KeepTogether([heading(words("plan.assembly.steps")), picture, gap(6), *steps(order)]),
    ]
