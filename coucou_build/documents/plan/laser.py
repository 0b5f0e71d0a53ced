"""The laser's table of parts, and its blanks."""

from collections import defaultdict

from reportlab.platypus import Flowable

from coucou_build.design.job import LaserJob
from coucou_build.design.wood.parts import Part
from coucou_build.documents.diagrams import cutting_diagrams, legend
from coucou_build.documents.naming import part_names
from coucou_build.documents.plan.cutting import Captioned
from coucou_build.documents.plan.pages import Plan
from coucou_build.documents.typesetting import Figure, columns, gap, table, text
from coucou_build.drawing.shapes import Group, Placement

_ABREAST = {3: 320, 2: 720}  # so many stand side by side, of blanks up to so long
_GUTTER = 7


def blanks(plan: Plan) -> list[Captioned]:
    job = plan.job
    assert isinstance(job, LaserJob)
    length, _ = job.wood.blanks[0].size
    abreast = next((count for count, longest in _ABREAST.items() if length <= longest), 1)
    pitch = (plan.width + _GUTTER) / abreast
    drawn = list(cutting_diagrams(job, plan.words, pitch - _GUTTER))
    blocks: list[Captioned] = []
    for first in range(0, len(drawn), abreast):
        row = drawn[first : first + abreast]
        captions = [[text(caption)] for caption, _ in row] + [[gap(0)]] * (abreast - len(row))
        shapes = [Placement.at((n * pitch, 0))(shape) for n, (_, shape) in enumerate(row)]
        blocks.append(([columns(plan.width, *captions), gap(1)], Group("", shapes)))
    (captions_above, shape), *others = blocks
    lead = [_parts(plan, job), gap(1), Figure(legend(job, plan.words), align=0), gap(3)]
    return [([*lead, *captions_above], shape), *others]


def _parts(plan: Plan, job: LaserJob) -> Flowable:
    """Of one board."""
    panel, alike = job.wood.panel, defaultdict[tuple[str, str], list[Part]](list)
    for what, parts in (("tile", panel.tiles), ("strip", panel.strips)):
        for part in parts:
            size = plan.words.size(sorted(part.size[:2], reverse=True))
            alike[plan.say(f"parts.{what}"), size].append(part)
    rows = [[part_names(parts), str(len(parts)), *said] for said, parts in alike.items()]
    return table(plan.width, (30, 14, 22, 34), [plan.say_each("parts.columns"), *rows])
