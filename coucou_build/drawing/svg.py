"""The SVG back end. It draws paths only, so that a file needs no font."""

from collections.abc import Sequence
from io import StringIO

from svgwrite import Drawing

from coucou_build.drawing.shapes import Group, Path, paths
from coucou_build.geometry import Point

_INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"


def svg(layers: Sequence[Group], size: Point, title: str, description: str) -> bytes:
    """One unit is one millimetre, and each group is a layer."""
    width, height = map(_number, size)
    drawing = Drawing(
        size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False
    )
    drawing["xmlns:inkscape"] = _INKSCAPE
    drawing.set_desc(title, description)
    for layer in layers:
        group = drawing.add(drawing.g(id=layer.name))
        group["inkscape:groupmode"] = "layer"
        group["inkscape:label"] = layer.name
        for path in paths(layer):
            group.add(drawing.path(_outline(path, size[1]), **_paint(path)))
    text = StringIO()
    drawing.write(text, pretty=True)
    return text.getvalue().encode()


def _number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


def _outline(path: Path, height: float) -> str:
    """SVG's y axis points down."""
    points = " L ".join(f"{_number(x)},{_number(height - y)}" for x, y in path.points)
    return f"M {points}{' Z' if path.closed else ''}"


def _paint(path: Path) -> dict[str, str]:
    paint = {"fill": path.style.fill or "none"}
    if path.style.stroke:
        paint |= {
            "stroke": path.style.stroke,
            "stroke_width": _number(path.style.width),
            "stroke_linejoin": "round",
        }
    return paint
