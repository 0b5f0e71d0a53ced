"""Says things in the user's language, on any terminal."""

import codecs
import io
import re
import shutil
import sys
import textwrap
import unicodedata
from typing import Any

import click

from coucou_build.notice import Notice
from coucou_build.text import Wording

_PLAIN = str.maketrans(
    {
        "×": "x",
        "’": "'",
        "‘": "'",
        "“": '"',
        "”": '"',
        "«": '"',
        "»": '"',
        "œ": "oe",
        "–": "-",
        "…": "...",
    }
)
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def _approximate(error: UnicodeError) -> tuple[str, int]:
    """For a terminal that lacks a letter: e for é, x for ×, and ? as a last resort."""
    assert isinstance(error, UnicodeEncodeError)
    letters = unicodedata.normalize("NFKD", error.object[error.start : error.end].translate(_PLAIN))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return bare.encode("ascii", "replace").decode(), error.end


class Terminal:
    def __init__(self, words: Wording) -> None:
        self.words = words
        codecs.register_error("approximate", _approximate)
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="approximate")

    def say(self, key: str, /, **values: Any) -> None:
        self.show(self.words(key, **values))

    def warn(self, notice: Notice) -> None:
        self.show(self.words("cli.warning", notice=notice), fg="yellow", err=True)

    def fail(self, notice: Notice) -> None:
        self.show(self.words("cli.error", notice=notice), fg="red", err=True)

    def show(self, text: str = "", *, err: bool = False, wrap: bool = True, **style: Any) -> None:
        """What the user typed may be in the text, so no control character reaches the terminal."""
        stream = sys.stderr if err else sys.stdout
        lines = _CONTROL.sub(lambda found: repr(found[0])[1:-1], text).split("\n")
        if wrap and stream.isatty():
            lines = [_wrapped(line) for line in lines]
        plain = "\n".join(lines).replace("\u00a0", " ")
        click.echo(click.style(plain, **style) if style else plain, stream)


def _wrapped(line: str) -> str:
    width = min(100, shutil.get_terminal_size().columns)
    indent = " " * (len(line) - len(line.lstrip(" ")))
    return textwrap.fill(
        line, width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )
