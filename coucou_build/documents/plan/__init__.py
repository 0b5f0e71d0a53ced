"""`plan.pdf`: from the pile of planks to a first game."""

from reportlab.platypus import PageBreak

from coucou_build.design.job import Job
from coucou_build.design.marking.sheets import Page
from coucou_build.documents.plan.assembly import assembly
from coucou_build.documents.plan.cutting import cutting, sawn_pawns
from coucou_build.documents.plan.marking import finishing, marking
from coucou_build.documents.plan.opening import start_here, supplies
from coucou_build.documents.plan.pages import Plan
from coucou_build.documents.typesetting import chapter
from coucou_build.text import Wording

_CHAPTERS = {
    "supplies": supplies,
    "cutting": cutting,
    "assembly": assembly,
    "marking": marking,
    "pawns": sawn_pawns,
    "finishing": finishing,
}


def plan(job: Job, words: Wording, page: Page) -> bytes:
    document = Plan(job, words, page)
    story = start_here(document)
    for number, (name, write) in enumerate(_CHAPTERS.items(), 2):
        title = document.words(f"plan.{name}.title")
        story += [PageBreak(), *chapter(title, number), *write(document)]
    return document.pdf(document.words("plan.title"), story)
