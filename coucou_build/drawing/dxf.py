"""The DXF back end: outlines in millimetres, as cutters and plotters take them."""

from collections.abc import Sequence
from io import StringIO

import ezdxf
from ezdxf.colors import RGB
from ezdxf.filemanagement import new
from ezdxf.units import MM

from coucou_build.drawing import theme
from coucou_build.drawing.shapes import Group, paths
from coucou_build.geometry import Point

# No dates and no random identifiers.
ezdxf.options.write_fixed_meta_data_for_testing = True  # type: ignore[attr-defined]
_INDEXED_COLOURS = {theme.CUT: 1, theme.ENGRAVE: 5}  # older programs read no other kind
_BLACK_OR_WHITE = 7


def dxf(layers: Sequence[Group], size: Point) -> bytes:
    document = new("R2010", units=MM)
    space = document.modelspace()
    space.reset_extents((0, 0, 0), (*size, 0))
    space.reset_limits((0, 0), size)
    document.set_modelspace_vport(size[1], (size[0] / 2, size[1] / 2))
    for layer in layers:
        outlines = paths(layer)
        index = _INDEXED_COLOURS.get(outlines[0].style.stroke or "", _BLACK_OR_WHITE)
        document.layers.add(layer.name, color=index)
        for path in outlines:
            points = [(round(x, 4), round(y, 4)) for x, y in path.points]
            entity = space.add_lwpolyline(
                points, close=path.closed, dxfattribs={"layer": layer.name}
            )
            if path.style.fill and path.style.fill in theme.PAINT.values():
                entity.rgb = RGB.from_hex(path.style.fill)
    # ezdxf adds these from a set, in an order that follows the hash seed.
    document.classes.add_required_classes(document.dxfversion)
    document.classes.classes = dict(sorted(document.classes.classes.items()))
    text = StringIO()
    document.write(text)
    return text.getvalue().encode()
