"""The whole board at true size: on one page for a print shop, or tiled over home sheets."""

from io import BytesIO
from itertools import pairwise

from coucou_build.design import Design
from coucou_build.design.marking.sheets import Tile
from coucou_build.documents.document import Document, describe
from coucou_build.documents.typesetting import (
    CAPTION,
    QUIET,
    Figure,
    Story,
    chapter,
    columns,
    gap,
    heading,
    steps,
    text,
)
from coucou_build.drawing import artwork, pdf, theme
from coucou_build.drawing.drafting import Draft
from coucou_build.drawing.marking import face
from coucou_build.drawing.shapes import Group, Label, Placement, Shape, Style, box, line
from coucou_build.drawing.sheet_marks import TRIM, furniture, note, target
from coucou_build.geometry import Point, Rect


def board_pdf(design: Design) -> bytes:
    words, file = design.project.words, BytesIO()
    canvas = pdf.new_canvas(file, design.panel.size, words.lang)
    describe(canvas, words("stencils.board.title"), words)
    pdf.draw(canvas, Group("", artwork.board_layers(design.board, design.panel)))
    canvas.save()
    return file.getvalue()


def tiles(design: Design) -> bytes:
    document, tiling = Document(design), design.tiling
    layers = artwork.board_layers(design.board, design.panel)
    sheets = [(tile.name, _sheet(document, tile, layers)) for tile in tiling.tiles()]
    title = document.words("stencils.tiles.title")
    return document.pdf(title, _cover(document), sheet=tiling.sheet, sheets=sheets)


def printing_step(document: Document, *, corrected: bool) -> str:
    """How to print true to size, for the cover of any file of sheets."""
    key = f"stencils.printing.{'corrected' if corrected else 'first'}"
    project = document.design.project
    return document.words(key, paper=project.paper, ruler=document.design.tiling.sheet.ruler)


def _cover(document: Document) -> Story:
    design, words, width = document.design, document.words, document.width
    tiling, panel = design.tiling, design.panel
    size = panel.size
    order = [printing_step(document, corrected=tiling.sheet.corrected)]
    order += words.each("stencils.tiles.steps", size=size)
    taping = [heading(words("stencils.tiles.steps_title")), *steps(order)]
    transfer = [heading(words("stencils.tiles.transfer_title"))]
    transfer += steps(words.each("stencils.tiles.transfer"))
    above = [
        *chapter(words("stencils.tiles.title")),
        text(
            words("stencils.tiles.lead", size=size, square=panel.square, count=tiling.count), QUIET
        ),
        gap(2),
    ]
    below = [
        text(words("stencils.tiles.map"), CAPTION),
        gap(3),
        columns(width, taping, transfer, shares=(56, 44)),
    ]
    room = width - 4, document.room_left(above + below) - 6
    return [*above, Figure(_map(document, room)), *below]


def _map(document: Document, room: Point) -> Group:
    design, tiling, panel = document.design, document.design.tiling, document.design.panel
    draft = Draft.fitting(panel.size, room, document.words)
    xs, ys = tiling.seams(0), tiling.seams(1)
    seam = TRIM._replace(width=0.45)
    shapes: list[Shape] = [face(design, draft)]
    shapes += [draft.line((x, 0), (x, panel.length), seam) for x in xs]
    shapes += [draft.line((0, y), (panel.width, y), seam) for y in ys]
    across = [(a + b) / 2 for a, b in pairwise([0, *xs, panel.width])]
    down = [(a + b) / 2 for a, b in pairwise([panel.length, *reversed(ys), 0])]
    for tile in tiling.tiles():
        at = draft.at(across[tile.column], down[tile.row])
        label = Label(tile.name, at, theme.BODY, colour=theme.WHITE, font=theme.BOLD)
        shapes += [box(Rect.around(label.points).grown(0.8), Style(theme.GUIDE)), label]
    return Group("map", shapes)


def _sheet(document: Document, tile: Tile, layers: list[Group]) -> Shape:
    words, tiling = document.words, document.design.tiling
    window = tiling.window
    onto_sheet = Placement.at((window.x - tile.area.x, window.y - tile.area.y))
    drawing = [onto_sheet(layer) for layer in artwork.in_outline(layers, tile.area)]
    title = words("language.title", document=words("stencils.tiles.title"))
    shapes = [Group("board", drawing, window), *furniture(tiling.sheet, tile.name, title, words)]

    inner = window.grown(-tiling.overlap / 2)
    seams: dict[tuple[int, int], tuple[Point, Point]] = {
        (-1, 0): ((inner.x, window.y), (inner.x, window.top)),
        (1, 0): ((inner.right, window.y), (inner.right, window.top)),
        (0, -1): ((window.x, inner.top), (window.right, inner.top)),
        (0, 1): ((window.x, inner.y), (window.right, inner.y)),
    }
    for (east, south), ((x0, y0), (x1, y1)) in seams.items():
        neighbour = tiling.tile(tile.column + east, tile.row + south)
        if neighbour is None:
            continue
        shapes.append(Group("trim", [line((x0, y0), (x1, y1), style=TRIM)]))
        shapes += [target((x0 + (x1 - x0) * t, y0 + (y1 - y0) * t)) for t in (0.15, 0.5, 0.85)]
        # The left and top edges are cut, and laid over the neighbours' uncut ones.
        advice = words(
            f"stencils.tiles.{'cut' if east + south < 0 else 'keep'}", name=neighbour.name
        )
        out = tiling.overlap / 2 + 2.2
        at = (x0 + east * out, y1 - 6) if east else (x1 - 6, y0 - south * out)
        shapes.append(Group("neighbour", [note(advice, at, 1, upright=bool(east))]))
    return Group("", shapes)
