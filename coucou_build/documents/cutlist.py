"""`cutlist.csv`: one line for each part to saw."""

import csv
from io import StringIO

from coucou_build.design.wood.parts import Part, Piece
from coucou_build.design.wood.woodwork import Woodwork
from coucou_build.documents.naming import plank_names
from coucou_build.text import Wording


def cutlist(wood: Woodwork, words: Wording) -> bytes:
    """With a byte order mark and the language's separator, so that a double click opens it."""
    file = StringIO()
    table = csv.writer(file, delimiter=words("language.csv_separator"))
    table.writerow(words.each("plan.csv.columns", unit=words.unit))
    notes = {part: rip_note(wood, part, words) for part in wood.panel.pieces}
    for kind, cuttings in ((wood.form, wood.planks), ("bar", wood.bars)):
        for cutting in cuttings:
            plank = cutting.plank
            source = plank_names([plank], kind, words).replace("\u00a0", " ")
            for cut in cutting.cuts:
                size = map(words.decimal, cut.part.size)
                place = map(words.decimal, (plank.length, *words.span(cut.start, cut.length)))
                note = notes[cut.part] if isinstance(cut.part, Piece) else ""
                in_list = plank.row or "", words.decimal(cut.across)
                table.writerow([cut.part.name, *size, source, *place, note, *in_list])
    return file.getvalue().encode("utf-8-sig")


def rip_note(wood: Woodwork, part: Part, words: Wording) -> str:
    """What is done to a part's long edges."""
    if not isinstance(part, Piece):
        return words("plan.rip.batten")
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
