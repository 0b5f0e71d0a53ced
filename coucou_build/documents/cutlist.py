"""`cutlist.csv`: one line for each part to cut."""

from functools import cache

from coucou_build.design.laser.work import Laserwork
from coucou_build.design.wood.parts import Piece
from coucou_build.design.wood.woodwork import Woodwork
from coucou_build.documents.naming import plank_names
from coucou_build.text import Wording

_SEPARATORS = set(',;\t"\r\n')  # a spreadsheet's preset may split on any of the first three


def cutlist(wood: Woodwork | Laserwork, words: Wording) -> bytes:
    """With a byte order mark and the language's separator, so that a double click opens it."""
    table = [words.each("plan.csv.columns", unit=words.unit)]
    note = cache(lambda part: rip_note(wood, part, words) if isinstance(part, Piece) else "")
    for form, cuttings in ((wood.form, wood.planks), ("bar", wood.bars)):
        for cutting in cuttings:
            plank = cutting.plank
            source = plank_names([plank], form, words).replace("\u00a0", " ")
            for cut in cutting.cuts:
                table.append(
                    [
                        cut.part.name,
                        *map(words.decimal, cut.part.size),
                        source,
                        *map(words.decimal, (plank.length, *words.span(cut.start, cut.length))),
                        note(cut.part),
                        words.decimal(cut.allowance),
                        str(plank.row or ""),
                        words.decimal(cut.across),
                    ]
                )
    separator = words("language.csv_separator")
    return "".join(f"{separator.join(map(_quoted, row))}\r\n" for row in table).encode("utf-8-sig")


def _quoted(cell: str) -> str:
    """The csv module quotes a cell for its own separator alone, or else quotes every number."""
    doubled = cell.replace('"', '""')
    return f'"{doubled}"' if _SEPARATORS & set(cell) else cell


def rip_note(wood: Woodwork | Laserwork, part: Piece, words: Wording) -> str:
    """What is done to a piece's long edges."""
    rips = []
    if part.lacks:
        rips.append("lost")
    if part.groove_rip and part.lacks != "groove":
        rips.append("groove")
    if part.tongue_rip is not None and part.lacks != "tongue":
        rips.append("tongue_and_face" if part.tongue_rip else "tongue")
    if not rips:
        return words("plan.rip.none")
    if not wood.profiled:
        return words("plan.rip.square", width=part.width)
    edges = [words(f"plan.rip.{rip}") for rip in rips]
    return words("plan.rip.profiled", edges=edges, width=part.width)
