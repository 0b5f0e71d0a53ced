"""Estimates of what a job takes, and of what the board weighs. docs/plan.md has the method."""

from collections.abc import Sequence, Set
from math import prod
from typing import NamedTuple

from coucou_build.design.job import Job, SawnJob
from coucou_build.design.steps import Step
from coucou_build.design.wood.parts import Batten
from coucou_build.geometry import how_many_cover

# In kg/m3. Solid flooring is taken for oak, and battens for softwood.
_DENSITIES = {"solid": 700, "engineered": 650, "laminate": 850, "plywood": 600, "mdf": 750}
_SOFTWOOD = 500
_CUBIC_METRE = 1e9
_COATS = 4  # one on each side to seal, and two to finish
_SPREAD = 10e6  # square millimetres that a litre of varnish covers
_SMALLEST_TIN = 0.25  # litres
_SKILLS = {"laser": "laser", "glued": "glued", "joints": "joined"}  # by the first fact to hold
_BEADS = 2  # of adhesive on a batten
_CARTRIDGE = 10_000  # mm of bead


class Effort(NamedTuple):
    hours: int
    drying_days: int
    skill: str
    for_a_child: list[int]  # the numbers of those steps


def effort(steps: Sequence[Step], facts: Set[str]) -> Effort:
    skill = next((skill for fact, skill in _SKILLS.items() if fact in facts), "plain")
    return Effort(
        hours=how_many_cover(sum(step.minutes for step in steps), 60),
        drying_days=how_many_cover(sum(step.drying_hours for step in steps), 24),
        skill=skill,
        for_a_child=[step.number for step in steps if step.for_a_child],
    )


def kilograms(job: Job) -> float:
    """Of one board, without its pawns."""
    parts = (laid.part for laid in job.wood.panel.laid(job.face))
    density = _DENSITIES[job.wood.kind]
    weights = (prod(p.size) * (_SOFTWOOD if isinstance(p, Batten) else density) for p in parts)
    return sum(weights) / _CUBIC_METRE


def litres_of_varnish(job: Job) -> float:
    litres = job.boards * job.face.width * job.face.length * _COATS / _SPREAD
    return how_many_cover(litres, _SMALLEST_TIN) * _SMALLEST_TIN


def cartridges(job: SawnJob) -> int:
    battens = job.wood.panel.battens
    bead = _BEADS * len(battens.starts) * job.wood.panels * battens.length
    return how_many_cover(bead, _CARTRIDGE)
