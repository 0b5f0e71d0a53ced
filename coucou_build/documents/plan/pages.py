"""What the plan's chapters share."""

from coucou_build.design.job import Job
from coucou_build.design.marking.sheets import Page
from coucou_build.documents.document import Document
from coucou_build.text import Wording


class Plan(Document):
    def __init__(self, job: Job, words: Wording, page: Page) -> None:
        super().__init__(words, page)
        self.job, self.face, self.wood, self.panel = job, job.face, job.wood, job.wood.panel
