"""`cutlist.csv`: one line for each part to saw."""

import csv
from io import StringIO

from coucou_build.design import Design
from coucou_build.text import Wording


def cutlist(design: Design) -> bytes:
    """With a byte order mark and the language's separator, so that a double click opens it."""
    words = design.project.words
    file = StringIO()
    table = csv.writer(file, delimiter=words("language.csv_separator"))
    table.writerow(words.each("plan.csv.columns", unit=words.unit))
    notes = {piece.name: rip_note(design, piece.name, words) for piece in design.pieces}
    for kind, pile in (("plank", design.planks), ("bar", design.battens.bars)):
        for number, stock in enumerate(pile, 1):
            source = words(f"plan.csv.{kind}", number=number)
            for cut in stock.cuts:
                size = map(words.decimal, design.part_size(cut.part))
                place = map(words.decimal, (stock.length, *words.span(cut.start, cut.length)))
                table.writerow([cut.part, *size, source, *place, notes.get(cut.part, "")])
    return file.getvalue().encode("utf-8-sig")


def rip_note(design: Design, name: str, words: Wording) -> str:
    """What is sawn off a piece's long edges."""
    piece = next(piece for piece in design.pieces if piece.name == name)
    rips = []
    if piece.groove_rip:
        rips.append("groove")
    if piece.tongue_rip is not None:
        rips.append("tongue_and_face" if piece.tongue_rip else "tongue")
    if not rips:
        return words("plan.rip.none")
    if not design.project.planks.profiled:
        return words("plan.rip.square", width=piece.width)
    edges = [words(f"plan.rip.{rip}") for rip in rips]
    return words("plan.rip.profiled", edges=edges, width=piece.width)
