"""The cutting diagrams with their captions, for the plan and for the web page."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from coucou_build.design.face import Face
from coucou_build.design.job import Job
from coucou_build.design.laser.panel import FlatPawn, Strip, Tile
from coucou_build.design.laser.work import Laserwork
from coucou_build.design.listing import flaws
from coucou_build.design.wood.cutting import Cutting
from coucou_build.design.wood.woodwork import Woodwork
from coucou_build.documents.figures import called
from coucou_build.documents.naming import part_names
from coucou_build.drawing import blanks, sawing
from coucou_build.drawing.drafting import Draft
from coucou_build.drawing.shapes import Shape
from coucou_build.text import Wording

BESIDE = 24  # the room that a diagram's labels take
_TALLEST = {"plank": 20, "bar": 12, "sheet": 75, "blank": 95}
_BESIDE_A_BLANK = 9


def cutting_diagrams(job: Job, words: Wording, width: float) -> Iterator[tuple[str, Shape]]:
    """All those of a job, each with its caption as markup: planks then bars, or blanks."""
    wood = job.wood
    if isinstance(wood, Laserwork):
        yield from _blanks(job.face, wood, words, width)
        return
    yield from diagrams(wood, wood.form, wood.planks, words, width)
    if wood.bars:
        yield from diagrams(wood, "bar", wood.bars, words, width)


def legend(job: Job, words: Wording) -> Shape:
    wood = job.wood
    return blanks.legend(words) if isinstance(wood, Laserwork) else sawing.legend(wood, words)


def diagrams(
    wood: Woodwork, form: str, cuttings: Sequence[Cutting], words: Wording, width: float
) -> Iterator[tuple[str, Shape]]:
    """Each caption, as markup, and its drawing. Planks of one row, sawn alike, are drawn once."""
    rips = {piece.name: piece.rips for piece in wood.panel.pieces}
    alike: dict[object, list[Cutting]] = defaultdict(list)
    for cutting in cuttings:
        sawing_of = ((cut.part.width, rips.get(cut.part.name)) for cut in cutting.cuts)
        alike[cutting.plank.row, cutting.plank.length, *sawing_of].append(cutting)
    largest = max(c.plank.length for c in cuttings), max(c.plank.width for c in cuttings)
    draft = Draft.fitting(largest, (width - BESIDE, _TALLEST[form]), words)
    for group in alike.values():
        first = group[0]
        places = zip(*(cutting.cuts for cutting in group), strict=True)
        names = [part_names([cut.part for cut in cuts]) for cuts in places]
        caption = words(
            "plan.cutting.caption",
            which=called([cutting.plank for cutting in group], form, words),
            size=(first.plank.length, first.plank.width),
            flaws=flaws(first.plank),
            offcut=first.offcut,
        )
        yield caption, sawing.diagram(wood, first, names, draft)


def _blanks(
    face: Face, work: Laserwork, words: Wording, width: float
) -> Iterator[tuple[str, Shape]]:
    room = width - _BESIDE_A_BLANK, min(width, _TALLEST[work.form])
    draft = Draft.fitting(work.blanks[0].size, room, words)
    for blank in work.blanks:
        tiles, strips, pawns = (
            [cut.part for cut in blank.cuts if isinstance(cut.part, kind)]
            for kind in (Tile, Strip, FlatPawn)
        )
        names = [part_names(parts) for parts in (tiles, strips) if parts]
        names += [words("plan.laser.parts.pawns", count=len(pawns))] if pawns else []
        caption = words("plan.laser.parts.caption", number=blank.plank.number, parts=names)
        yield caption, blanks.diagram(face, work, blank, draft)
