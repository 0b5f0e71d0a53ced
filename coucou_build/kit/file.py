"""A file of a kit, and the kind of output that it is one of."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVarTuple

from coucou_build.checks.given import Given
from coucou_build.checks.measure import Measure
from coucou_build.design import Design
from coucou_build.project import Settings

Subject = TypeVarTuple("Subject")


@dataclass(frozen=True)
class Output(Generic[*Subject]):
    """`subjects` gives what each file is made of; `{n}` in the path counts them from 1.

    The writer gets the subject and nothing else, so a file is stale exactly when that changes.
    """

    path: str
    subjects: Callable[[Settings, Design], Sequence[tuple[*Subject]]]
    write: Callable[[*Subject], bytes]
    check: Callable[[bytes, Given, *Subject], Iterable[Measure]]
    written_by_kernel: bool = False
    read_by_kernel: bool = False

    def files(self, part: str, settings: Settings, design: Design) -> Iterator["File"]:
        subjects = self.subjects(settings, design)
        given = Given(settings, design.face, cache(lambda n: self.write(*subjects[n - 1])))
        for number, subject in enumerate(subjects, 1):
            yield File(self.path.format(n=number), part, self, given, subject)

    def could_write(self, path: str) -> bool:
        pattern = "[1-9][0-9]{0,3}".join(map(re.escape, self.path.split("{n}")))
        return bool(re.fullmatch(pattern, path))


@dataclass(frozen=True)
class File:
    path: str
    part: str  # the command that makes it
    output: Output[*tuple[Any, ...]]
    given: Given
    made_of: tuple[Any, ...]

    @property
    def written_by_kernel(self) -> bool:
        return self.output.written_by_kernel

    @property
    def read_by_kernel(self) -> bool:
        return self.output.read_by_kernel

    def write(self) -> bytes:
        return self.output.write(*self.made_of)

    def measure(self, data: bytes) -> Iterable[Measure]:
        return self.output.check(data, self.given, *self.made_of)
