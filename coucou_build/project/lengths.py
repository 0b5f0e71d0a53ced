"""Lengths as people type them."""

import re
import unicodedata
from typing import NamedTuple

from coucou_build.notice import ProjectError
from coucou_build.text import INCH

_UNITS = {
    r"mm|millim[eè]t(?:re|er)s?": 1.0,
    r"cm|centim[eè]t(?:re|er)s?": 10.0,
    r"m[eè]t(?:re|er)s?|m": 1000.0,
    r"inch(?:es)?|in\.?|pouces?|po|\"|''": INCH,
    r"f(?:ee|oo)t|ft\.?|pieds?|pi|'": 12 * INCH,
}
_FRACTION = r"(?:(\d+)[ -])?(\d+) ?/ ?(\d+)"
_DECIMAL = r"\d{1,3}(?: \d{3})+(?:[.,]\d+)?|\d*[.,]?\d+"
_TERM = re.compile(rf" ?(?P<number>{_FRACTION}|{_DECIMAL}) ?(?P<unit>{'|'.join(_UNITS)})?")
_LOOKALIKES = str.maketrans("’‘′”“⁄", "'''\"\"/")
_LONGEST = 60  # characters; anything longer is not a length


class Typed(NamedTuple):
    millimetres: float
    unit: str  # as typed; empty for a bare number


def parse_length(text: str) -> Typed:
    """Read `150 cm`, `1,5 m`, `1 500 mm`, `1 1/2 in`, `4' 6"` or `1 m 50`. A bare number is mm."""
    plain = _plain(text)
    if re.match(r"[-\u2212] ?[\d.,]", plain):
        raise ProjectError("length.negative", text=text)
    if re.search(r"(?<![\d.,])[1-9]\d{0,2},\d{3}(?!\d)", plain):
        raise ProjectError("length.ambiguous", text=text)
    first = _TERM.match(plain) if len(plain) <= _LONGEST else None
    if first:
        value, unit = _number(first["number"], text), _unit(first["unit"])
        rest = plain[first.end() :].lstrip(" -")
        second = _TERM.fullmatch(rest)
        if not rest:
            return Typed(round(value * unit, 6), first["unit"] or "")
        if second and (small := _smaller_unit(unit, second)):
            total = value * unit + _number(second["number"], text) * small
            return Typed(round(total, 6), first["unit"])
    raise ProjectError("length.unreadable", text=text)


def parse_size(text: str) -> tuple[Typed, Typed]:
    """Read `40 x 30 cm` or `40 cm × 300 mm`. A unit on one side serves both."""
    sides = re.split(r"[x×*]|\bby\b|\bpar\b|\bsur\b", _plain(text))
    if len(sides) != 2:
        raise ProjectError("length.not_a_size", text=text)
    typed = [parse_length(side) for side in sides]
    unit = typed[0].unit or typed[1].unit
    first, second = (
        length if length.unit else parse_length(f"{side} {unit}")
        for side, length in zip(sides, typed, strict=True)
    )
    return first, second


def _plain(text: str) -> str:
    spaced = re.sub("([¼-¾⅐-⅞])", r" \1", text)  # or 1½ would become 11/2
    return " ".join(unicodedata.normalize("NFKC", spaced).translate(_LOOKALIKES).lower().split())


def _unit(name: str | None) -> float:
    return next((mm for names, mm in _UNITS.items() if re.fullmatch(names, name or "mm")), 1.0)


def _smaller_unit(unit: float, second: re.Match[str]) -> float | None:
    """Inches may follow feet, and centimetres metres. `1 m 5` could mean two things."""
    small = {12 * INCH: INCH, 1000.0: 10.0}.get(unit)
    if second["unit"]:
        return small if _unit(second["unit"]) == small else None
    return small if small == INCH or re.fullmatch(r"\d\d", second["number"]) else None


def _number(digits: str, text: str) -> float:
    fraction = re.fullmatch(_FRACTION, digits)
    if not fraction:
        return float(digits.replace(" ", "").replace(",", "."))
    whole, above, below = (int(part or 0) for part in fraction.groups())
    if not below:
        raise ProjectError("length.unreadable", text=text)
    return whole + above / below
