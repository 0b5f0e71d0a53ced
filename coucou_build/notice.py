"""Errors and warnings as a code and its values. `templates/text/*/notice/` has the words."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from coucou_build.text import Wording


class Notice:
    """Something to tell the user. A value may be a notice too, and lengths are millimetres."""

    def __init__(self, code: str, /, **values: Any) -> None:
        self.code = code
        self.values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Notice) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.code)

    def __repr__(self) -> str:
        return f"Notice({self.code!r}, {self.values})"

    def said_in(self, words: "Wording") -> str:
        return words(f"notice.{self.code}", **self.values)


class Problem(Exception):
    """A notice that stops the work. Its `str()` is the sentence that the terminal shows."""

    def __init__(self, code: str, /, **values: Any) -> None:
        super().__init__(code)
        self.notice = Notice(code, **values)
        self.words: Wording | None = None  # the project's, once one is known

    def __str__(self) -> str:
        from coucou_build.text import Wording

        return self.notice.said_in(self.words or Wording("en")).replace("\u00a0", " ")

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self.notice.code, **self.notice.values), (), vars(self)


class Refusal(Problem, ValueError):
    """What was given is wrong, and nothing was done."""


class ProjectError(Refusal):
    """The project cannot be read or built, or its kit would replace a file of the user's."""

    @property
    def key(self) -> str | None:
        """The key of the project file that is at fault, if one is."""
        key: str | None = self.notice.values.get("key")
        return key


class KitError(Problem, RuntimeError):
    """A file could not be made, read or published, or it failed its check."""


@contextmanager
def worded(words: "Wording") -> Iterator[None]:
    """A problem that leaves this context speaks the given language and units."""
    try:
        yield
    except Problem as problem:
        problem.words = words
        raise
