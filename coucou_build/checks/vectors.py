"""Reads an SVG or a DXF, and checks what every file of its format must hold."""

import re
from io import BytesIO
from typing import NamedTuple
from xml.etree import ElementTree

import svgelements

from coucou_build.checks.measure import Measure, near, same
from coucou_build.checks.traces import Part, Trace
from coucou_build.geometry import Point, Rect

_RED, _BLUE, _BY_LAYER = 1, 5, 256  # DXF's colours


class Vectors(NamedTuple):
    drawing: Part  # with a part for each layer
    metadata: str
    measures: list[Measure]  # of the format's own settings


def read_svg(data: bytes, size: Point) -> Vectors:
    root = ElementTree.fromstring(data)
    sides = [re.fullmatch(r"([\d.]+)mm", root.get(side, "")) for side in ("width", "height")]
    view = [float(number) for number in re.split("[ ,]+", root.get("viewBox", "0"))]
    kinds = {element.tag.rpartition("}")[2] for element in root.iter()}
    measures = [
        near("canvas", size, [float(side[1]) for side in sides if side]),
        near("view_box", (0, 0, *size), view),
        same("elements", [], sorted(kinds & {"text", "image", "use"})),
    ]
    return Vectors(_svg_layers(data), root.findtext("{*}desc", ""), measures)


def _svg_layers(data: bytes) -> Part:
    """At 25.4 pixels to the inch, a pixel is a millimetre."""
    root = svgelements.SVG.parse(BytesIO(data), ppi=25.4, on_error="raise")

    def trace(shape: svgelements.Shape) -> Trace:
        path = shape if isinstance(shape, svgelements.Path) else abs(svgelements.Path(shape))
        points = [(segment.end.x, root.height - segment.end.y) for segment in path]
        paint = shape.fill
        return Trace.of(points, (paint.red, paint.green, paint.blue) if paint.value else None)

    layers = (layer for layer in root if isinstance(layer, svgelements.Group))
    return Part(
        parts=[
            Part(layer.id, [trace(s) for s in layer.select() if isinstance(s, svgelements.Shape)])
            for layer in layers
        ]
    )


def read_dxf(data: bytes, size: Point) -> Vectors:
    """A DXF has no canvas: its limits stand for one."""
    from ezdxf import recover  # it brings numpy, which no SVG needs
    from ezdxf.entities.lwpolyline import LWPolyline
    from ezdxf.units import MM

    document, _ = recover.read(BytesIO(data))
    layers: dict[str, Part] = {}
    others, miscoloured, weights = set(), set(), set()
    for entity in document.modelspace():
        if not isinstance(entity, LWPolyline):
            others.add(entity.dxftype())
            continue
        name = entity.dxf.layer
        points = [(float(x), float(y)) for x, y in entity.vertices()]
        trace = Trace.of([*points, points[0]] if entity.closed else points)
        layers.setdefault(name, Part(name)).traces.append(trace)
        layer = document.layers.get(name).dxf
        colour = layer.color if entity.dxf.color == _BY_LAYER else entity.dxf.color
        if colour != (_RED if name == "cut" else _BLUE) or entity.rgb:
            miscoloured.add(name)
        weights |= {layer.lineweight, entity.dxf.lineweight}

    header = document.header
    drawn = Rect.around(p for layer in layers.values() for t in layer.traces for p in t.points)
    extents = [*header["$EXTMIN"][:2], *header["$EXTMAX"][:2]]
    measures = [
        same("millimetres", True, document.units == MM),
        near("canvas", size, header["$LIMMAX"]),
        same("elements", [], sorted(others)),
        near("extents", (drawn.x, drawn.y, drawn.right, drawn.top), extents),
        same("miscoloured", [], sorted(miscoloured)),
        same("line_weight", [0], sorted(weights)),
    ]
    metadata = " ".join(value for _, value in header.custom_vars)
    return Vectors(Part(parts=list(layers.values())), metadata, measures)
