"""`plan.pdf`: from the pile of planks to a first game."""

from coucou_build.design.job import Job
from coucou_build.design.marking.sheets import Page
from coucou_build.documents.pagination import paginate
from coucou_build.documents.plan.closing import glossary, mishaps
from coucou_build.documents.plan.opening import first_page, shopping
from coucou_build.documents.plan.pages import Plan
from coucou_build.documents.plan.steps import run_of_steps
from coucou_build.text import Wording


def plan(job: Job, words: Wording, page: Page) -> bytes:
    document = Plan(job, words, page)
    blocks = [*shopping(document), *run_of_steps(document), mishaps(document), glossary(document)]
    story = [*first_page(document), *paginate(blocks, document.width, document.height)]
    return document.pdf(words("plan.title"), story)
