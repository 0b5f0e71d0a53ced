"""Loads reportlab without two things that no document uses: a tenth of a paper command's time.

It alters that library for the whole process, so only the command does it, and never the API.
"""

import re
from typing import Any

from coucou_build.kit.worker.placeholders import left_out

_LONG = 200  # characters; its pattern for web addresses, which it needs only to hyphenate


class _Deferred:
    """A regular expression that is compiled if it is ever used."""

    def __init__(self, pattern: str, flags: int) -> None:
        self._source = pattern, flags

    def __getattr__(self, name: str) -> Any:
        return getattr(re.compile(*self._source), name)


def load_reportlab() -> None:
    compile_now = re.compile

    def deferring(pattern: Any, flags: int = 0) -> Any:
        is_long = isinstance(pattern, str) and len(pattern) > _LONG
        return (_Deferred if is_long else compile_now)(pattern, flags)

    re.compile = deferring
    try:
        with left_out(["PIL"]):
            import reportlab.platypus  # noqa: F401
    finally:
        re.compile = compile_now
