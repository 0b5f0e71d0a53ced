"""The run of numbered steps, each with its drawing."""

from collections.abc import Callable
from itertools import groupby
from typing import Any, NamedTuple

from coucou_build.design.steps import Step, advice
from coucou_build.documents.pagination import Block
from coucou_build.documents.plan import cutting, laser
from coucou_build.documents.plan.cutting import Captioned
from coucou_build.documents.plan.pages import Plan
from coucou_build.documents.typesetting import (
    Bookmark,
    Figure,
    Story,
    columns,
    gap,
    numbered,
    panel,
    stage,
    text,
)
from coucou_build.drawing import joinery, marking
from coucou_build.drawing.shapes import Group, Shape
from coucou_build.drawing.steps import finishing, joining, pawns, preparing, ripping
from coucou_build.drawing.steps import laser as by_laser
from coucou_build.geometry import Point
from coucou_build.text import Wording

_BETWEEN_STEPS, _BETWEEN_DRAWINGS = 5, 3


class Beside(NamedTuple):
    """A drawing to the left of its step's text."""

    draw: Callable[[Any, Wording, Point], Shape]  # of any job that has this step
    room: Point = (72, 48)


Below = Callable[[Plan], list[Captioned]]  # drawings that need the whole width


def _drilled_batten(plan: Plan) -> list[Captioned]:
    return [([], joinery.drilled_batten(plan.sawn.panel, plan.words, plan.width - 22))]


def _motif_key(plan: Plan) -> list[Captioned]:
    return [([], marking.motif_key(plan.job.face.board, plan.words, 0.85 * plan.width))]


DRAWINGS: dict[str, Beside | Below] = {
    "inspect": Beside(preparing.inspect),
    "measure": Beside(preparing.measure),
    "saw": Beside(preparing.saw),
    "crosscut": cutting.planks,
    "rip": Beside(ripping.rip),
    "join": Beside(joining.join),
    "hold": Beside(joining.hold, (72, 40)),
    "glue": Beside(joining.glue),
    "square": Beside(joining.square),
    "cut_battens": cutting.bars,
    "drill": _drilled_batten,
    "trial": Beside(joinery.section),
    "place": Beside(joinery.underside, (96, 76)),
    "screw": Beside(joining.screw),
    "bond": Beside(joining.bond),
    "sand": Beside(finishing.sand, (72, 40)),
    "seal": Beside(finishing.seal, (72, 40)),
    "pencil": Beside(marking.dimensioned_face, (94, 118)),
    "nests": Beside(finishing.nests, (72, 40)),
    "ink": Beside(finishing.ink),
    "motifs": _motif_key,
    "varnish": Beside(finishing.varnish, (72, 40)),
    "safety": Beside(by_laser.safety),
    "blanks": Beside(by_laser.blanks),
    "kerf": Beside(by_laser.trial),
    "open": Beside(by_laser.layers),
    "run": laser.blanks,
    "sort": Beside(pawns.flat),
    "lay_out": Beside(by_laser.lay_out, (90, 110)),
    "glue_strips": Beside(by_laser.underside, (90, 110)),
    "clean": Beside(by_laser.clean, (72, 40)),
    "first_coat": Beside(by_laser.seal, (72, 40)),
    "tint": Beside(by_laser.nests),
    "top_coats": Beside(finishing.varnish, (72, 40)),
    "grip": Beside(by_laser.grip, (72, 40)),
    "strips": cutting.blanks,
    "squares": Beside(pawns.sawn),
    "slices": Beside(pawns.sawn),
    "print": Beside(pawns.printed),
    "laser": Beside(pawns.flat),
    "buy": Beside(pawns.bought),
    "paint": Beside(pawns.painted),
    "feet": Beside(finishing.feet, (72, 40)),
    "play": Beside(marking.start, (72, 60)),
}


def run_of_steps(plan: Plan) -> list[Block]:
    blocks: list[Block] = []
    for name, steps in groupby(plan.steps, key=lambda step: step.stage):
        title = plan.say(f"stages.{name}")
        lead = [Bookmark(title), stage(title)]
        for step in steps:
            first, *more = _step(plan, step)
            blocks.append(Block([*lead, *first], _BETWEEN_STEPS))
            blocks += (Block(drawing, _BETWEEN_DRAWINGS) for drawing in more)
            lead = []
        blocks += _in_brief(plan, name)
    return blocks


def _step(plan: Plan, step: Step) -> list[Story]:
    """In blocks that each stay on one page."""
    key = f"steps.{step.name}"
    said = [numbered(step.number, plan.say(f"{key}.title"))]
    said += [text(plan.say(f"{key}.{sentence}")) for sentence in step.sentences]
    drawing = DRAWINGS[step.name]

    def tagged(shape: Shape, align: float) -> Figure:
        return Figure(Group(f"step.{step.name}", [shape]), align)

    if isinstance(drawing, Beside):
        figure = tagged(drawing.draw(plan.job, plan.words, drawing.room), 0.5)
        shares = drawing.room[0], plan.width - drawing.room[0] - 7
        return [[columns(plan.width, [figure], said, shares=shares)]]
    first, *rest = ([*above, tagged(shape, 0 if above else 0.5)] for above, shape in drawing(plan))
    if len(rest) == 1:  # alone on a page, it would seem to belong to the next step
        return [[*said, gap(1), *first, gap(_BETWEEN_DRAWINGS), *rest[0]]]
    return [[*said, gap(1), *first], *rest]


def _in_brief(plan: Plan, stage_name: str) -> list[Block]:
    """The ways to the pawns that were not chosen."""
    others = advice("other_pawns", plan.facts) if stage_name == "pawns" else []
    if not others:
        return []
    title = text(f"<b>{plan.say('other_pawns.title')}</b>")
    ways = (text(plan.say(f"other_pawns.{way}")) for way in others)
    return [Block([panel(plan.width, [title, *ways])], 0)]
