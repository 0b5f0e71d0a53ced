"""Cutting diagrams: planks, batten bars, and pawns from an offcut."""

from coucou_build.design import Design, Rect
from coucou_build.design.cutting import Cut, Stock
from coucou_build.design.geometry import regular_polygon
from coucou_build.design.sawn_pawns import Blank, SawnPawns
from coucou_build.drawing import theme
from coucou_build.drawing.drafting import BATTEN, OFFCUT, WASTE, WOOD, Draft
from coucou_build.drawing.shapes import DASHED, SOLID, Group, Label, Path, Shape, Style, box, line
from coucou_build.text import Wording

_TONGUE = 1.3  # on the paper; the real one is not measured
_ROOM_FOR_TYPE = 4.5


def plank(design: Design, stock: Stock, names: list[str], draft: Draft) -> Group:
    """Face up, with the tongue at the top. `names` has the label of each cut."""
    planks = design.project.planks
    pieces = {piece.name: piece for piece in design.pieces}
    top = planks.width * draft.scale
    shapes: list[Shape] = []
    if planks.profiled:
        shapes.append(box(Rect(0, top, stock.length * draft.scale, _TONGUE), OFFCUT))
        for edge, y in (("tongue", top + _TONGUE / 2), ("groove", 0)):
            at = stock.length * draft.scale + 1.5, y + (1 if y else -1) * max(0, 3 - top) / 2
            shapes.append(Label(draft.words(f"plan.figure.{edge}"), at, theme.TINY, 0, theme.MUTED))
    rips: list[Shape] = []
    for cut in stock.cuts:
        groove_rip, tongue_rip = pieces[cut.part].rips
        if groove_rip:
            waste = draft.rect(Rect(cut.start, 0, cut.length, groove_rip))
            rips += [box(waste, WASTE), line(*waste.corners[2:], style=DASHED._replace(width=0.5))]
        if tongue_rip is not None:
            face = draft.rect(Rect(cut.start, planks.width - tongue_rip, cut.length, tongue_rip))
            waste = Rect(face.x, face.y, face.width, face.height + _TONGUE * planks.profiled)
            rips += [box(waste, WASTE), line(*waste.corners[:2], style=DASHED._replace(width=0.5))]
    return _stock(design, stock, names, draft, planks.width, WOOD, shapes + rips)


def bar(design: Design, stock: Stock, names: list[str], draft: Draft) -> Group:
    return _stock(design, stock, names, draft, design.battens.width, BATTEN, [])


def legend(words: Wording) -> Group:
    keys = {"part": WOOD, "waste": WASTE, "kerf": SOLID, "offcut": OFFCUT}
    shapes: list[Shape] = []
    x = 0.0
    for name, style in keys.items():
        width = 0.7 if name == "kerf" else 6
        label = Label(words(f"plan.figure.{name}"), (x + width + 1.5, 1.5), anchor=0)
        shapes += [box(Rect(x, 0, width, 3), style), label]
        x += width + label.width + 8
    rip = line((x, 1.5), (x + 7, 1.5), style=DASHED._replace(width=0.5))
    return Group("", [*shapes, rip, Label(words("plan.figure.rip"), (x + 8.5, 1.5), anchor=0)])


def _stock(
    design: Design,
    stock: Stock,
    names: list[str],
    draft: Draft,
    width: float,
    wood: Style,
    details: list[Shape],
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
    level = whole.centre[1] if whole.height > _ROOM_FOR_TYPE + 1 else whole.top + _TONGUE + 2.2
    for cut, name in zip(stock.cuts, names, strict=True):
        room = draft.rect(_outline(cut, width))
        size = words.size(design.part_size(cut.part)[:2])
        shapes += _fitted([f"{name}  ·  {size}", name, cut.part], room, level, theme.BOLD)
    rest = words.length(stock.offcut)
    shapes += _fitted([f"{words('plan.figure.offcut')}  ·  {rest}", rest], offcut, level)
    shown = sorted({words.figure(mark): mark for mark in marks}.values())
    return Group("figure.sawing", shapes + draft.running(0, shown, 0))


def _outline(cut: Cut, width: float) -> Rect:
    return Rect(cut.start, 0, cut.length, width)


def _fitted(texts: list[str], room: Rect, level: float, font: str = theme.REGULAR) -> list[Label]:
    """The first of the texts that fits, if one does."""
    labels = (Label(text, (room.centre[0], level), font=font) for text in texts)
    return [label for label in labels if label.width < room.width - 1][:1]


def pawn_blank(design: Design, blank: Blank, draft: Draft) -> Group:
    planks, side = design.project.planks, design.sawn_pawns.side
    pitch = side + design.project.saw.kerf
    squares = [
        Rect(index % blank.per_strip * pitch, index // blank.per_strip * pitch, side, side)
        for index in range(blank.pawns)
    ]
    top = planks.width - planks.edge_trim
    return Group(
        "figure.blank",
        [
            draft.box(Rect(0, 0, blank.length, top), OFFCUT),
            *(Group("pawn", [draft.box(square, WOOD)]) for square in squares),
            draft.dimension((0, top), (blank.length, top), 4),
            draft.dimension((0, 0), (side, 0), -4),
            draft.dimension((0, 0), (0, side), -4),
        ],
    )


def pawn_shapes(pawns: SawnPawns, words: Wording) -> Group:
    """Green's and Red's, side by side, from above."""
    side, corner = pawns.side, pawns.corner
    draft = Draft(26 / side, words)
    red = Rect(1.7 * side, 0, side, side)
    edges = [(corner, 0), (side - corner, 0), (side, corner), (side, side - corner)]
    octagon = edges + [(side - x, side - y) for x, y in edges]
    if pawns.sticks:
        green = regular_polygon(48, side / 2 * draft.scale, draft.at(side / 2, side / 2))
    else:
        green = [draft.at(*point) for point in octagon]
    shapes = [
        Path(green, Style(theme.PAINT["green"], theme.INK)),
        draft.box(red, Style(theme.PAINT["red"], theme.INK)),
        draft.dimension((0, side), (side, side), 4),
        draft.dimension((red.x, side), (red.right, side), 4),
    ]
    if corner:
        shapes.append(draft.box(Rect(0, 0, side, side), DASHED._replace(width=0.15)))
        shapes.append(draft.dimension((0, 0), (corner, 0), -4))
    return Group("figure.pawns", shapes)
