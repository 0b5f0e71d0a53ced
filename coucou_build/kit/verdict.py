"""What was found about one file, and how that is said."""

from contextlib import suppress
from typing import Any, Literal, NamedTuple

from coucou_build.checks.measure import Measure
from coucou_build.notice import Notice
from coucou_build.text import Wording

Status = Literal[
    "ok", "wrong", "missing", "truncated", "unreadable", "stale", "edited", "unknown", "no_kernel"
]
_MOST_FAULTS = 6  # said for one file; `check --json` has them all
_PATH_COLUMN = 25  # characters


class Verdict(NamedTuple):
    path: str
    status: Status
    measures: int = 0
    faults: tuple[Measure, ...] = ()
    reason: str = ""
    made_by: str | None = None  # another version: then only the checksum was compared
    why: Notice | None = None  # the CAD kernel gave nothing: the cause, and its way out

    def said_in(self, words: Wording) -> str:
        """A line for the file, and one for each of its first faults."""
        lines = [f"{self.path:<{_PATH_COLUMN}} {self.finding(words)}"]
        if self.why is not None:
            lines += [f"    {line}" for line in self.why.said_in(words).split("\n")]
        lines += [f"    {_fault(fault, words)}" for fault in self.faults[:_MOST_FAULTS]]
        if len(self.faults) > _MOST_FAULTS:
            lines.append(f"    {words('check.more', count=len(self.faults) - _MOST_FAULTS)}")
        return "\n".join(lines)

    def finding(self, words: Wording) -> str:
        if self.made_by is not None:
            return words(f"check.by_checksum.{self.status}", version=self.made_by)
        return words(f"check.status.{self.status}", count=self.measures, reason=self.reason)


def _fault(fault: Measure, words: Wording) -> str:
    def shown(value: Any) -> str:
        if isinstance(value, list):
            return words("check.separator").join(map(shown, value)) or words("check.values.none")
        if isinstance(value, float):
            return words.number(value, 2)
        with suppress(KeyError):
            return words(f"check.values.{str(value).lower()}")
        return str(value)

    what = words(f"check.what.{fault.what}") + (f" ({fault.where})" if fault.where else "")
    return words(
        "check.fault", what=what, expected=shown(fault.expected), measured=shown(fault.measured)
    )
