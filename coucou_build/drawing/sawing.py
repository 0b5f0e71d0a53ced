"""Cutting diagrams: planks and batten bars."""

from coucou_build.design.wood.cutting import Cut, Cutting
from coucou_build.design.wood.parts import Piece
from coucou_build.design.wood.woodwork import Woodwork
from coucou_build.drawing import theme
from coucou_build.drawing.drafting import BATTEN, OFFCUT, WASTE, WOOD, Draft
from coucou_build.drawing.shapes import DASHED, SOLID, Group, Label, Shape, Style, box, line
from coucou_build.geometry import Rect
from coucou_build.text import Wording

_TONGUE = 1.3  # on the paper; the real one is not measured
_ROOM_FOR_TYPE = 4.5
_RIP = DASHED._replace(width=0.5)


def plank(wood: Woodwork, cutting: Cutting, names: list[str], draft: Draft) -> Group:
    """Face up, with the tongue at the top. `names` has the label of each cut."""
    top, tongue = cutting.plank.width * draft.scale, _TONGUE if wood.profiled else 0
    shapes: list[Shape] = []
    if wood.profiled:
        shapes.append(box(Rect(0, top, cutting.plank.length * draft.scale, tongue), OFFCUT))
        for edge, y in (("tongue", top + tongue / 2), ("groove", 0)):
            at = (
                cutting.plank.length * draft.scale + 1.5,
                y + (1 if y else -1) * max(0, 3 - top) / 2,
            )
            shapes.append(Label(draft.words(f"plan.figure.{edge}"), at, theme.TINY, 0, theme.MUTED))
    parts = []
    for cut in cutting.cuts:
        piece = cut.part
        assert isinstance(piece, Piece)
        part = draft.rect(Rect(cut.start, piece.groove_rip, cut.length, piece.width))
        parts.append(part)
        if piece.groove_rip:
            waste = Rect(part.x, 0, part.width, part.y)
            shapes += [box(waste, WASTE), line(*part.corners[:2], style=_RIP)]
        if piece.tongue_rip is not None:
            waste = Rect(part.x, part.top, part.width, top + tongue - part.top)
            shapes += [box(waste, WASTE), line(*part.corners[2:], style=_RIP)]
    shapes += _names(cutting, names, parts, draft, top)
    return _stock(wood, cutting, draft, cutting.plank.width, WOOD, shapes)


def bar(wood: Woodwork, cutting: Cutting, names: list[str], draft: Draft) -> Group:
    width = cutting.plank.width
    parts = [draft.rect(_outline(cut, width)) for cut in cutting.cuts]
    labels = _names(cutting, names, parts, draft, width * draft.scale)
    return _stock(wood, cutting, draft, width, BATTEN, labels)


def legend(words: Wording) -> Group:
    keys = {"part": WOOD, "waste": WASTE, "kerf": SOLID, "offcut": OFFCUT}
    shapes: list[Shape] = []
    x = 0.0
    for name, style in keys.items():
        width = 0.7 if name == "kerf" else 6
        label = Label(words(f"plan.figure.{name}"), (x + width + 1.5, 1.5), anchor=0)
        shapes += [box(Rect(x, 0, width, 3), style), label]
        x += width + label.width + 8
    rip = line((x, 1.5), (x + 7, 1.5), style=_RIP)
    return Group("", [*shapes, rip, Label(words("plan.figure.rip"), (x + 8.5, 1.5), anchor=0)])


def _stock(
    wood: Woodwork, cutting: Cutting, draft: Draft, width: float, style: Style, details: list[Shape]
) -> Group:
    words, kerf = draft.words, wood.saw.kerf
    whole = draft.rect(Rect(0, 0, cutting.plank.length, width))
    offcut = draft.rect(Rect(cutting.plank.length - cutting.offcut, 0, cutting.offcut, width))
    shapes: list[Shape] = [
        Group(f"stock.{cutting.plank.row}", [box(whole, WASTE)]),
        box(offcut, OFFCUT),
    ]
    shapes += [Group("cut", [draft.box(_outline(cut, width), style)]) for cut in cutting.cuts]
    shapes += details
    marks = [0.0, cutting.plank.length]
    for cut in cutting.cuts:
        marks += words.span(cut.start, cut.length)
        for x in (cut.start - kerf, cut.start + cut.length):
            left, right = max(0, x), min(cutting.plank.length, x + kerf)
            if right > left:
                saw_cut = draft.rect(Rect(left, 0, right - left, width))
                shapes.append(box(saw_cut, Style(theme.INK, theme.INK, 0.35)))
    rest = words.length(cutting.offcut)
    shapes += _fitted([f"{words('plan.figure.offcut')}  ·  {rest}", rest], offcut, whole.top)
    shown = sorted({words.figure(mark): mark for mark in marks}.values())
    return Group("figure.sawing", shapes + draft.running(0, shown, 0))


def _outline(cut: Cut, width: float) -> Rect:
    return Rect(cut.start, 0, cut.length, width)


def _names(
    cutting: Cutting, names: list[str], parts: list[Rect], draft: Draft, top: float
) -> list[Shape]:
    labels: list[Shape] = []
    for cut, name, part in zip(cutting.cuts, names, parts, strict=True):
        size = draft.words.size(cut.part.size[:2])
        labels += _fitted([f"{name}  ·  {size}", name, cut.part.name], part, top, theme.BOLD)
    return labels


def _fitted(texts: list[str], room: Rect, top: float, font: str = theme.REGULAR) -> list[Label]:
    """The first of the texts that fits, if one does. Where the room is low, it goes above `top`."""
    level = room.centre[1] if room.height > _ROOM_FOR_TYPE else top + _TONGUE + 2.2
    labels = (Label(text, (room.centre[0], level), font=font) for text in texts)
    return [label for label in labels if label.width < room.width - 3][:1]
