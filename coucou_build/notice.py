"""Errors and warnings as a code and its values. `templates/text/*/notice.toml` has the words."""

from typing import Any


class Notice:
    """Something to tell the user. A value may be a notice too, and lengths are millimetres."""

    def __init__(self, code: str, /, **values: Any) -> None:
        self.code = code
        self.values = values

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={value}" for name, value in self.values.items())
        return f"{self.code} ({values})" if values else self.code


class Problem(Exception):
    """A notice that stops the work."""

    def __init__(self, code: str, /, **values: Any) -> None:
        super().__init__(code)
        self.notice = Notice(code, **values)

    def __str__(self) -> str:
        return repr(self.notice)


class Refusal(Problem):
    """The input is wrong, or cannot be built."""


class Failure(Problem):
    """A file could not be made, read or published, or it failed its check."""
