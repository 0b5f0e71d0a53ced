"""The table of parts, and the cutting diagrams with their captions."""

from collections import defaultdict
from collections.abc import Sequence

from reportlab.platypus import Flowable

from coucou_build.design.wood.cutting import Cutting
from coucou_build.design.wood.parts import Part
from coucou_build.documents.cutlist import rip_note
from coucou_build.documents.diagrams import BESIDE, diagrams
from coucou_build.documents.figures import called
from coucou_build.documents.naming import part_names
from coucou_build.documents.plan.pages import Plan
from coucou_build.documents.typesetting import Figure, Story, gap, table, text
from coucou_build.drawing import sawing
from coucou_build.drawing.shapes import Shape
from coucou_build.drawing.steps import pawns

Captioned = tuple[Story, Shape]  # a drawing, and what stands above it


def planks(plan: Plan) -> list[Captioned]:
    wood = plan.sawn
    (caption, first), *others = _diagrams(plan, wood.form, wood.planks)
    lead = [_parts(plan), gap(1), Figure(sawing.legend(wood, plan.words), align=0), gap(3)]
    return [([*lead, *caption], first), *others]


def bars(plan: Plan) -> list[Captioned]:
    return _diagrams(plan, "bar", plan.sawn.bars)


def blanks(plan: Plan) -> list[Captioned]:
    sawn, kerf = plan.job.pawns.sawn, plan.sawn.saw.kerf
    assert sawn
    draft = pawns.blanks_draft(sawn, kerf, plan.words, (plan.width - BESIDE, 24))
    drawings: list[Captioned] = []
    for blank in sawn.blanks:
        caption = plan.say(
            f"cutting.{'spare' if blank.whole else 'offcut'}",
            which=called([*blank.planks], plan.sawn.form, plan.words),
            length=blank.length,
            copies=len(blank.planks),
            strips=blank.strips,
            pawns=blank.pawns * len(blank.planks),
        )
        drawings.append(([text(caption)], pawns.blank(blank, sawn.side, kerf, draft)))
    return drawings


def _parts(plan: Plan) -> Flowable:
    wood, words = plan.sawn, plan.words
    alike: dict[tuple[str, str], list[Part]] = defaultdict(list)
    for piece in wood.panel.pieces:
        alike[words.size(piece.size), rip_note(wood, piece, words)].append(piece)
    sawn_length = words.length(wood.panel.along + wood.allowance)
    rows = [
        [part_names(parts), str(len(parts) * wood.panels), sawn_length, size, note]
        for (size, note), parts in alike.items()
    ]
    return table(plan.width, (10, 10, 12, 29, 43), [plan.say_each("cutting.columns"), *rows])


def _diagrams(plan: Plan, form: str, cuttings: Sequence[Cutting]) -> list[Captioned]:
    drawn = diagrams(plan.sawn, form, cuttings, plan.words, plan.width)
    return [([text(caption)], drawing) for caption, drawing in drawn]
