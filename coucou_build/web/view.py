"""What the page shows of a project. Its sentences are markup, as those of the documents are."""

from html import escape
from itertools import islice
from typing import Any

from coucou_build.design.effort import effort
from coucou_build.design.facts import facts, quantities
from coucou_build.design.job import Job
from coucou_build.design.steps import advice, order_of_work
from coucou_build.documents.diagrams import cutting_diagrams, legend
from coucou_build.documents.figures import figures, plan_key
from coucou_build.documents.naming import runs
from coucou_build.drawing.pictures import finished_game
from coucou_build.drawing.svg import picture
from coucou_build.kit.kit import Kit
from coucou_build.web import downloads, form

_PICTURE = 170, 125  # mm on paper, which sets the weight of its lines
_WIDE, _NARROW = 132, 84  # mm for the diagrams, so that their type is legible: see bench.css
_MOST_DIAGRAMS = 8  # the plan has them all


def view(kit: Kit, *, narrow: bool) -> dict[str, Any]:
    job, words = kit.design.job, kit.project.words
    values, known = figures(job, words), facts(job)
    board = finished_game(job.face, job.wood.panel, job.pawns.shown, _PICTURE)
    diagrams = cutting_diagrams(job, words, _NARROW if narrow else _WIDE)
    cuts = [
        {"caption": caption, "drawing": picture(drawing, words("web.diagram"))}
        for caption, drawing in islice(diagrams, _MOST_DIAGRAMS)
    ]

    def of_the_plan(name: str) -> str:
        return plan_key(job, f"start.{name}", words)

    return {
        "board": picture(board, words("web.board", **values)),
        "facts": words.each(of_the_plan("facts"), **values),
        "effort": [
            *words.each(of_the_plan("effort"), **values, **_effort(job, known)),
            words(of_the_plan("estimates")),
        ],
        "warnings": [
            *(words(of_the_plan(name), **values) for name in advice("warnings", known)),
            *(escape(notice.said_in(words), quote=False) for notice in kit.notices),
        ],
        "legend": picture(legend(job, words), words("web.legend")),
        "cuts": cuts,
        "moreCuts": next(diagrams, None) is not None,
        "assumed": [key for key, _ in job.assumed],
        "standing": form.standing(kit.project.settings, dict(job.assumed)),
        "listed": form.listed(kit.project),
        "files": downloads.listing(kit),
    }


def _effort(job: Job, known: frozenset[str]) -> dict[str, object]:
    takes = effort(order_of_work(known, quantities(job)), known)
    return {
        "work_hours": takes.hours,
        "drying_days": takes.drying_days,
        "skill": takes.skill,
        "for_a_child": runs(takes.for_a_child),
    }
