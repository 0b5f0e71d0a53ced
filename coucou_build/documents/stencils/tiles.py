"""The whole board at true size: on one page for a print shop, or tiled over home sheets."""

from io import BytesIO

from coucou_build.design import Design, Point, Rect
from coucou_build.design.sheets import Tile, Tiling
from coucou_build.documents.document import Document, describe, wording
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


def board_pdf(design: Design) -> bytes:
    words, file = wording(design), BytesIO()
    canvas = pdf.new_canvas(file, (design.panel.width, design.panel.length), words.lang)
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
    size, count = (panel.width, panel.length), tiling.columns * tiling.rows
    order = [printing_step(document, corrected=tiling.sheet.corrected)]
    order += words.each("stencils.tiles.steps", size=size)
    return [
        *chapter(words("stencils.tiles.title")),
        text(words("stencils.tiles.lead", size=size, square=panel.square, count=count), QUIET),
        gap(2),
        Figure(_map(document, (width, document.height - 112))),
        text(words("stencils.tiles.map"), CAPTION),
        gap(3),
        columns(
            width,
            [heading(words("stencils.tiles.steps_title")), *steps(order)],
            [
                heading(words("stencils.tiles.transfer_title")),
                *steps(words.each("stencils.tiles.transfer")),
            ],
            shares=(56, 44),
        ),
    ]


def _map(document: Document, room: Point) -> Group:
    design, tiling = document.design, document.design.tiling
    draft = Draft.fitting((design.panel.width, design.panel.length), room, document.words)
    shapes: list[Shape] = [face(design, draft)]
    for tile in tiling.tiles():
        area = draft.rect(_trimmed(tiling, tile))
        label = Label(tile.name, area.centre, theme.BODY, colour=theme.WHITE, font=theme.BOLD)
        plate = Rect.around(label.points).grown(0.8)
        shapes += [box(area, TRIM._replace(width=0.45)), box(plate, Style(theme.GUIDE)), label]
    return Group("map", shapes)


def _trimmed(tiling: Tiling, tile: Tile) -> Rect:
    """The part of the board that is this tile's own: each overlap is shared down its middle."""
    x, y, right, top = tile.area.x, tile.area.y, tile.area.right, tile.area.top
    half = tiling.overlap / 2
    return Rect.around(
        [
            (x + half * (tile.column > 0), y + half * (tile.row < tiling.rows - 1)),
            (right - half * (tile.column < tiling.columns - 1), top - half * (tile.row > 0)),
        ]
    )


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
