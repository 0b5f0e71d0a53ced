"""The DXF back end: outlines in millimetres, as cutters and plotters take them."""

from collections.abc import Iterator, Sequence
from io import StringIO

from ezdxf.colors import RGB
from ezdxf.document import Drawing
from ezdxf.units import MM

from coucou_build.drawing import theme
from coucou_build.drawing.shapes import Group, Label, Path, Shape, UndrawableError
from coucou_build.geometry import Point

_INDEXED_COLOURS = {theme.CUT: 1, theme.ENGRAVE: 5}  # older programs read no other kind
_BLACK_OR_WHITE = 7
_METRIC = 1
_JULIAN_2000 = 2451545.0
_NO_GUID = "{00000000-0000-0000-0000-000000000000}"
_NO_STAMP = "0.0 @ 2000-01-01T00:00:00.000000+00:00"


def dxf(layers: Sequence[Group], size: Point) -> bytes:
    """Each group is a layer, and a filled shape is its outline.

    A label, a dash or a clip is an `UndrawableError`: a machine would not follow it.
    """
    document = _Repeatable.new("R2010")
    document.units = MM
    document.header["$MEASUREMENT"] = _METRIC
    space = document.modelspace()
    space.reset_extents((0, 0, 0), (*size, 0))
    space.reset_limits((0, 0), size)
    document.set_modelspace_vport(size[1], (size[0] / 2, size[1] / 2))
    for layer in layers:
        outlines = list(_outlines(layer))
        layer_colour = _colour(outlines[0]) if outlines else _BLACK_OR_WHITE
        document.layers.add(layer.name, color=layer_colour)
        for path in outlines:
            points = [(round(x, 4), round(y, 4)) for x, y in path.points]
            entity = space.add_lwpolyline(
                points, close=path.closed, dxfattribs={"layer": layer.name}
            )
            if _colour(path) != layer_colour:
                entity.dxf.color = _colour(path)
            if path.style.fill and path.style.fill in theme.PAINT.values():
                entity.rgb = RGB.from_hex(path.style.fill)
    text = StringIO()
    document.write(text)
    return text.getvalue().encode()


def _outlines(shape: Shape) -> Iterator[Path]:
    """The paths that show. One with no ink only takes up room, and must not be cut."""
    if isinstance(shape, Label):
        raise UndrawableError(f"a DXF cannot hold the label {shape.text!r}")
    if isinstance(shape, Group):
        if shape.window:
            raise UndrawableError(f"a DXF cannot hold the clip of the group {shape.name!r}")
        for inner in shape.shapes:
            yield from _outlines(inner)
    elif shape.style.stroke and shape.style.dash:
        raise UndrawableError(f"a DXF cannot hold the dashed line from {shape.points[0]}")
    elif shape.style.stroke or shape.style.fill:
        yield shape


def _colour(path: Path) -> int:
    return _INDEXED_COLOURS.get(path.style.stroke or "", _BLACK_OR_WHITE)


class _Repeatable(Drawing):
    """No dates and no random identifiers. ezdxf's own option for that is the whole program's."""

    def update_all(self) -> None:
        """ezdxf calls this just before it writes."""
        super().update_all()
        for date in ("$TDCREATE", "$TDUCREATE", "$TDUPDATE", "$TDUUPDATE"):
            self.header[date] = _JULIAN_2000
        for identifier in ("$VERSIONGUID", "$FINGERPRINTGUID"):
            self.header[identifier] = _NO_GUID
        for stamp in ("CREATED_BY_EZDXF", "WRITTEN_BY_EZDXF"):
            self.ezdxf_metadata()[stamp] = _NO_STAMP
        # ezdxf adds these from a set, in an order that follows the hash seed.
        self.classes.classes = dict(sorted(self.classes.classes.items()))
