"""What the parts of the plan share."""

from coucou_build.design.facts import facts, quantities
from coucou_build.design.job import Job
from coucou_build.design.marking.sheets import Page
from coucou_build.design.steps import order_of_work
from coucou_build.design.wood.woodwork import Woodwork
from coucou_build.documents.document import Document
from coucou_build.documents.figures import figures, plan_key
from coucou_build.text import Wording


class Plan(Document):
    def __init__(self, job: Job, words: Wording, page: Page) -> None:
        super().__init__(words, page)
        self.job = job
        self.facts = facts(job)
        self.steps = order_of_work(self.facts, quantities(job))
        self.figures = figures(job, words)

    @property
    def sawn(self) -> Woodwork:
        """For the steps that only a sawn board has."""
        assert isinstance(self.job.wood, Woodwork)
        return self.job.wood

    def say(self, key: str, **more: object) -> str:
        """A sentence of the plan's catalogue, with this board's figures in it."""
        return self.words(plan_key(self.job, key, self.words), **self.figures | more)

    def say_each(self, key: str, **more: object) -> list[str]:
        return self.words.each(plan_key(self.job, key, self.words), **self.figures | more)
