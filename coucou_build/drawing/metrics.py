"""Reads the widths of the letters from a TrueType file, so that measuring needs no library."""

from collections.abc import Iterator
from struct import unpack_from
from typing import NamedTuple

_WINDOWS_UNICODE = (3, 1)  # the character map that our fonts have, in format 4


class Widths(NamedTuple):
    """In thousandths of the type size."""

    letters: dict[str, float]
    missing: float  # of the box that stands for any other letter


def read_widths(font: bytes) -> Widths:
    """The offsets are those of the OpenType tables `head`, `hhea`, `hmtx` and `cmap`."""
    entries = (unpack_from(">4s4xI", font, 12 + 16 * n) for n in range(_word(font, 4)))
    tables: dict[bytes, int] = dict(entries)
    units_per_em = _word(font, tables[b"head"] + 18)
    last_listed = _word(font, tables[b"hhea"] + 34) - 1  # later glyphs are as wide as this one

    def width(glyph: int) -> float:
        return _word(font, tables[b"hmtx"] + 4 * min(glyph, last_listed)) * 1000 / units_per_em

    glyphs = _glyphs(font, tables[b"cmap"])
    return Widths({letter: width(glyph) for letter, glyph in glyphs if glyph}, width(0))


def _glyphs(font: bytes, cmap: int) -> Iterator[tuple[str, int]]:
    """Each letter and its glyph's number. The map is four parallel arrays, a run to an entry."""
    maps = (unpack_from(">HHI", font, cmap + 4 + 8 * n) for n in range(_word(font, cmap + 2)))
    start = cmap + next(offset for *kind, offset in maps if tuple(kind) == _WINDOWS_UNICODE)
    array_size = _word(font, start + 6)
    lasts = start + 14
    firsts, shifts, pointers = (lasts + 2 + n * array_size for n in (1, 2, 3))
    for run in range(0, array_size, 2):
        first, last = _word(font, firsts + run), _word(font, lasts + run)
        shift, pointer = _word(font, shifts + run), _word(font, pointers + run)
        for code in range(first, last + 1):
            # A run either counts its glyphs from its codes, or points to a list of them.
            base = _word(font, pointers + run + pointer + 2 * (code - first)) if pointer else code
            if base:
                yield chr(code), (base + shift) % 0x10000


def _word(font: bytes, offset: int) -> int:
    return int.from_bytes(font[offset : offset + 2], "big")
