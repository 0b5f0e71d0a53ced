"""Checks the SVG and DXF files."""

import re
from collections.abc import Iterator
from io import BytesIO
from itertools import pairwise
from xml.etree import ElementTree

import svgelements
from ezdxf import recover
from ezdxf.entities.lwpolyline import LWPolyline
from ezdxf.units import MM

from coucou_build.checks.board import board_drawing
from coucou_build.checks.cutouts import cut_paths
from coucou_build.checks.given import Given
from coucou_build.checks.measure import Measure, Measures, near, same
from coucou_build.checks.traces import Part, Trace
from coucou_build.design.face import Face
from coucou_build.design.marking.cutouts import LaserSheet
from coucou_build.geometry import Point, Rect
from coucou_build.text import Wording


def board_svg(data: bytes, given: Given, face: Face, words: Wording) -> Measures:
    yield from _svg_canvas(data, face.size)
    yield from board_drawing(_read_svg(data), face)


def board_dxf(data: bytes, given: Given, face: Face) -> Measures:
    drawing, settings = _read_dxf(data)
    yield from settings
    yield from board_drawing(drawing, face)


def laser_svg(data: bytes, given: Given, face: Face, sheet: LaserSheet, words: Wording) -> Measures:
    yield from _svg_canvas(data, sheet.size)
    yield from _laser(_read_svg(data), given, face, sheet)


def laser_dxf(data: bytes, given: Given, face: Face, sheet: LaserSheet) -> Measures:
    drawing, settings = _read_dxf(data)
    yield from settings
    yield from _laser(drawing, given, face, sheet)


def _laser(drawing: Part, given: Given, face: Face, sheet: LaserSheet) -> Measures:
    traces = drawing.within("cut") + drawing.within("engrave")
    yield same("layers", ["cut", "engrave"], sorted(layer.name for layer in drawing.parts))
    canvas, bed = Rect(0, 0, *sheet.size), Rect(0, 0, *given.settings.laser.bed)
    outside = sum(not (canvas.holds(trace.box) and bed.holds(trace.box)) for trace in traces)
    yield same("outside", 0, outside)
    edges = [edge for trace in traces for edge in _edges(trace)]
    yield same("doubled", 0, len(edges) - len(set(edges)))
    yield from cut_paths(drawing.within("cut"), sheet.cutouts, face)


def _edges(trace: Trace) -> Iterator[frozenset[Point]]:
    points = [(round(x, 3), round(y, 3)) for x, y in trace.points]
    return map(frozenset, pairwise(points))


def _svg_canvas(data: bytes, size: Point) -> Measures:
    root = ElementTree.fromstring(data)
    sides = [re.fullmatch(r"([\d.]+)mm", root.get(side, "")) for side in ("width", "height")]
    yield near("canvas", size, [float(side[1]) for side in sides if side])
    view = [float(number) for number in re.split("[ ,]+", root.get("viewBox", "0"))]
    yield near("view_box", (0, 0, *size), view)
    kinds = {element.tag.rpartition("}")[2] for element in root.iter()}
    yield same("elements", [], sorted(kinds & {"text", "image", "use"}))


def _read_svg(data: bytes) -> Part:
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


def _read_dxf(data: bytes) -> tuple[Part, list[Measure]]:
    document, _ = recover.read(BytesIO(data))
    layers: dict[str, Part] = {}
    others = set()
    for entity in document.modelspace():
        if not isinstance(entity, LWPolyline):
            others.add(entity.dxftype())
            continue
        points = [(float(x), float(y)) for x, y in entity.vertices()]
        trace = Trace.of([*points, points[0]] if entity.closed else points, entity.rgb)
        layers.setdefault(entity.dxf.layer, Part(entity.dxf.layer)).traces.append(trace)
    settings = [
        same("millimetres", True, document.units == MM),
        same("elements", [], sorted(others)),
    ]
    return Part(parts=list(layers.values())), settings
