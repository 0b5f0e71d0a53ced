"""The figures of a kit that other programs may rely on, in millimetres."""

from typing import Any

from coucou_build.design import Design
from coucou_build.design.laser.panel import Strip, Tile
from coucou_build.design.laser.work import Laserwork
from coucou_build.design.wood.cutting import Cutting
from coucou_build.project import Settings
from coucou_build.project.stock import Row, rows


def summary(settings: Settings, design: Design) -> dict[str, Any]:
    face, wood, pawn = design.face, design.wood, design.pawns.shown
    screws = wood.panel.screws
    figures = {
        "board": {
            "width": face.width,
            "length": face.length,
            "square": face.square,
            "layout": wood.panel.layout,
            "sections": face.sections,
        },
        "stock": [_row(row) for row in rows(settings)],
        "planks": [_plank(cutting) for cutting in wood.planks],
        "screws": screws and {"count": wood.screw_count, "length": screws.length},
        "pawns": {"diameter": pawn.diameter, "height": pawn.height},
    }
    return figures | {"laser": _laser(wood)} if isinstance(wood, Laserwork) else figures


def _laser(work: Laserwork) -> dict[str, Any]:
    return {
        "kind": work.kind,
        "thickness": work.panel.thickness,
        "kerf": work.kerf,
        "files": len(work.blanks),
        "tiles": [_laid(tile) for tile in work.panel.tiles],
        "strips": [_laid(strip) for strip in work.panel.strips],
    }


def _laid(part: Tile | Strip) -> dict[str, Any]:
    place = part.outline
    size = {"width": place.width, "length": place.height}
    return {"part": part.name, "x": place.x, "y": place.y, **size}


def _row(row: Row) -> dict[str, Any]:
    flaws = {"avoid": [list(span) for span in row.avoid], "lacks": row.lacks}
    return {
        "name": row.name or None,
        "length": row.length,
        "width": row.width,
        "thickness": row.thickness,
        "count": row.count,
        **{key: flaw for key, flaw in flaws.items() if flaw},
    }


def _plank(cutting: Cutting) -> dict[str, Any]:
    plank = cutting.plank
    return {
        "row": plank.row or None,
        "length": plank.length,
        "width": plank.width,
        "offcut": cutting.offcut,
        "pieces": [
            {
                "part": cut.part.name,
                "start": cut.start,
                "length": cut.part.length,
                "allowance": cut.allowance,
                "across": cut.across,
                "width": cut.part.width,
            }
            for cut in cutting.cuts
        ],
    }
