"""The figures of a kit that other programs may rely on, in millimetres."""

from typing import Any

from coucou_build.design import Design
from coucou_build.design.wood.cutting import Cutting
from coucou_build.project import Settings
from coucou_build.project.stock import Row, rows


def summary(settings: Settings, design: Design) -> dict[str, Any]:
    face, wood, pawn = design.face, design.wood, design.pawns.printed
    screws = wood.panel.screws
    return {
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
        "row": plank.row,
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
