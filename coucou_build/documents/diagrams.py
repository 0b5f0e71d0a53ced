"""The cutting diagrams with their captions, for the plan and for the web page."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from coucou_build.design.listing import flaws
from coucou_build.design.wood.cutting import Cutting
from coucou_build.design.wood.woodwork import Woodwork
from coucou_build.documents.figures import called
from coucou_build.documents.naming import part_names
from coucou_build.drawing import sawing
from coucou_build.drawing.drafting import Draft
from coucou_build.drawing.shapes import Shape
from coucou_build.text import Wording

BESIDE = 24  # the room that a diagram's labels take
_TALLEST = {"plank": 20, "bar": 12, "sheet": 75}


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
