"""What the parts of the plan share."""

from coucou_build.design.facts import facts, quantities
from coucou_build.design.job import Job
from coucou_build.design.marking.sheets import Page
from coucou_build.design.steps import order_of_work
from coucou_build.documents.document import Document
from coucou_build.documents.figures import figures
from coucou_build.text import Wording


class Plan(Document):
    def __init__(self, job: Job, words: Wording, page: Page) -> None:
        super().__init__(words, page)
        self.job = job
        self.facts = facts(job)
        self.steps = order_of_work(self.facts, quantities(job))
        self.figures = figures(job, words)

    def say(self, key: str, **more: object) -> str:
        """A sentence of the plan's catalogue, with this board's figures in it."""
        return self.words(f"plan.{key}", **self.figures | more)

    def say_each(self, key: str, **more: object) -> list[str]:
        return self.words.each(f"plan.{key}", **self.figures | more)
