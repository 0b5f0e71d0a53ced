"""Cutting diagrams: planks and batten bars."""

from coucou_build.design import Design
from coucou_build.design.wood.cutting import Cut, Stock
from coucou_build.drawing import theme
from coucou_build.drawing.drafting import BATTEN, OFFCUT, WASTE, WOOD, Draft
from coucou_build.drawing.shapes import DASHED, SOLID, Group, Label, Shape, Style, box, line
from coucou_build.geometry import Rect
from coucou_build.text import Wording

_TONGUE = 1.3  # on the paper; the real one is not measured
_ROOM_FOR_TYPE = 4.5
_RIP = DASHED._replace(width=0.5)


def plank(design: Design, stock: Stock, names: list[str], draft: Draft) -> Group:
    """Face up, with the tongue at the top. `names` has the label of each cut."""
    planks = design.project.planks
    pieces = {piece.name: piece for piece in design.pieces}
    top, tongue = planks.width * draft.scale, _TONGUE * planks.profiled
    shapes: list[Shape] = []
    if planks.profiled:
        shapes.append(box(Rect(0, top, stock.length * draft.scale, tongue), OFFCUT))
        for edge, y in (("tongue", top + tongue / 2), ("groove", 0)):
            at = stock.length * draft.scale + 1.5, y + (1 if y else -1) * max(0, 3 - top) / 2
            shapes.append(Label(draft.words(f"plan.figure.{edge}"), at, theme.TINY, 0, theme.MUTED))
    parts = []
    for cut in stock.cuts:
        piece = pieces[cut.part]
        part = draft.rect(Rect(cut.start, piece.groove_rip, cut.length, piece.width))
        parts.append(part)
        if piece.groove_rip:
            waste = Rect(part.x, 0, part.width, part.y)
            shapes += [box(waste, WASTE), line(*part.corners[:2], style=_RIP)]
        if piece.tongue_rip is not None:
            waste = Rect(part.x, part.top, part.width, top + tongue - part.top)
            shapes += [box(waste, WASTE), line(*part.corners[2:], style=_RIP)]
    shapes += _names(design, stock, names, parts, draft, top)
    return _stock(design, stock, draft, planks.width, WOOD, shapes)


def bar(design: Design, stock: Stock, names: list[str], draft: Draft) -> Group:
    width = design.battens.width
    parts = [draft.rect(_outline(cut, width)) for cut in stock.cuts]
    labels = _names(design, stock, names, parts, draft, width * draft.scale)
    return _stock(design, stock, draft, width, BATTEN, labels)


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
    design: Design, stock: Stock, draft: Draft, width: float, wood: Style, details: list[Shape]
) -> Group:
    words, kerf = draft.words, design.project.saw.kerf
    whole = draft.rect(Rect(0, 0, stock.length, width))
    offcut = draft.rect(Rect(stock.length - stock.offcut, 0, stock.offcut, width))
    shapes: list[Shape] = [Group("stock", [box(whole, WASTE)]), box(offcut, OFFCUT)]
    shapes += [Group("cut", [draft.box(_outline(cut, width), wood)]) for cut in stock.cuts]
    shapes += details
    marks = [0.0, stock.length]
    for cut in stock.cuts:
        marks += words.span(cut.start, cut.length)
        for x in (cut.start - kerf, cut.start + cut.length):
            left, right = max(0, x), min(stock.length, x + kerf)
            if right > left:
                saw_cut = draft.rect(Rect(left, 0, right - left, width))
                shapes.append(box(saw_cut, Style(theme.INK, theme.INK, 0.35)))
    rest = words.length(stock.offcut)
    shapes += _fitted([f"{words('plan.figure.offcut')}  ·  {rest}", rest], offcut, whole.top)
    shown = sorted({words.figure(mark): mark for mark in marks}.values())
    return Group("figure.sawing", shapes + draft.running(0, shown, 0))


def _outline(cut: Cut, width: float) -> Rect:
    return Rect(cut.start, 0, cut.length, width)


def _names(
    design: Design, stock: Stock, names: list[str], parts: list[Rect], draft: Draft, top: float
) -> list[Shape]:
    labels: list[Shape] = []
    for cut, name, part in zip(stock.cuts, names, parts, strict=True):
        size = draft.words.size(design.part_size(cut.part)[:2])
        labels += _fitted([f"{name}  ·  {size}", name, cut.part], part, top, theme.BOLD)
    return labels


def _fitted(texts: list[str], room: Rect, top: float, font: str = theme.REGULAR) -> list[Label]:
    """The first of the texts that fits, if one does. Where the room is low, it goes above `top`."""
    level = room.centre[1] if room.height > _ROOM_FOR_TYPE else top + _TONGUE + 2.2
    labels = (Label(text, (room.centre[0], level), font=font) for text in texts)
    return [label for label in labels if label.width < room.width - 3][:1]
