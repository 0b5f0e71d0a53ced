"""Every file of a kit, with its writer and its check.

Both are named, not imported, so that a command loads only the libraries that it needs.
"""

import hashlib
import re
from collections.abc import Callable, Iterable
from pkgutil import resolve_name
from typing import Any, NamedTuple

import msgspec

from coucou_build.checks.measure import Measure
from coucou_build.design import Design
from coucou_build.game import SIDES, STANDARD


class Output(NamedTuple):
    """`{side}` and `{n}` in the path reach the writer and the check as `side` and `index`."""

    path: str
    part: str  # the command that makes it
    writer: str  # module:function
    check: str  # the module of `checks` whose function of the same name measures it
    count: Callable[[Design], int] = lambda _: 1
    made_of: Callable[..., tuple[Any, ...]] = lambda design, **path: (design, *path.values())
    held_to: Callable[..., tuple[Any, ...]] = made_of


class File(NamedTuple):
    path: str
    output: Output
    arguments: dict[str, Any]

    def write(self, design: Design) -> bytes:
        writer = resolve_name(f"coucou_build.{self.output.writer}")
        data: bytes = writer(*self.output.made_of(design, **self.arguments))
        return data

    def measure(self, data: bytes, design: Design) -> Iterable[Measure]:
        name = self.output.writer.partition(":")[2]
        check = resolve_name(f"coucou_build.checks.{self.output.check}:{name}")
        measures: Iterable[Measure] = check(data, *self.output.held_to(design, **self.arguments))
        return measures


def _pawn_made_of(design: Design, side: str, index: int | None = None) -> tuple[Any, ...]:
    places = () if index is None else (design.plates[index].places,)
    return design.pawn, side, *places


def _pawn_held_to(design: Design, side: str, index: int | None = None) -> tuple[Any, ...]:
    bed = () if index is None else (len(design.plates[index].places), design.project.pawns.bed)
    return design.pawn, side, design.panel.square - design.panel.line_width, *bed


def _lasers(design: Design) -> int:
    return len(design.laser)


def _plates(design: Design) -> int:
    return len(design.plates)


def _standard_only(design: Design) -> int:
    return int(design.board == STANDARD)


_PAPER = "documents.stencils"
_MACHINE = "documents.stencils.machine"
_PAWN: dict[str, Any] = {"made_of": _pawn_made_of, "held_to": _pawn_held_to}
OUTPUTS = (
    Output("plan.pdf", "plan", "documents.plan:plan", "plan"),
    Output("cutlist.csv", "plan", "documents.cutlist:cutlist", "cutlist"),
    Output("stencils/marking-kit.pdf", "stencil", f"{_PAPER}.marking_kit:marking_kit", "sheets"),
    Output("stencils/tiles.pdf", "stencil", f"{_PAPER}.tiles:tiles", "sheets"),
    Output("stencils/board.pdf", "stencil", f"{_PAPER}.tiles:board_pdf", "sheets"),
    Output("stencils/board.svg", "stencil", f"{_MACHINE}:board_svg", "machine"),
    Output("stencils/board.dxf", "stencil", f"{_MACHINE}:board_dxf", "machine"),
    Output("stencils/laser-{n}.svg", "stencil", f"{_MACHINE}:laser_svg", "machine", _lasers),
    Output("stencils/laser-{n}.dxf", "stencil", f"{_MACHINE}:laser_dxf", "machine", _lasers),
    Output("pawns/{side}.stl", "pawns", "solids.meshes:stl", "meshes", **_PAWN),
    Output(
        "pawns/plate-{side}-{n}.3mf", "pawns", "solids.meshes:plate", "meshes", _plates, **_PAWN
    ),
    Output("game.step", "pawns", "solids.game:step", "step"),
    Output("rules.pdf", "rules", "documents.rules.one_page:rules", "rules"),
    Output("rulebook.pdf", "rules", "documents.rules.rulebook:rulebook", "rules", _standard_only),
)
PARTS = tuple(dict.fromkeys(output.part for output in OUTPUTS))


def files(design: Design, parts: Iterable[str] = PARTS) -> list[File]:
    paths = (
        output.path.format(side=side, n=index + 1)
        for output in OUTPUTS
        if output.part in parts
        for side in SIDES
        for index in range(output.count(design))
    )
    return [file for file in map(recognise, dict.fromkeys(paths)) if file]


def recognise(path: str) -> File | None:
    """None for a path that no command writes."""
    for output in OUTPUTS:
        pattern = output.path.replace(".", r"\.").format(
            side=f"(?P<side>{'|'.join(SIDES)})", n="(?P<n>[1-9][0-9]{0,3})"
        )
        if match := re.fullmatch(pattern, path):
            arguments: dict[str, Any] = match.groupdict()
            if "n" in arguments:
                arguments["index"] = int(arguments.pop("n")) - 1
            return File(path, output, arguments)
    return None


def fingerprint(design: Design, part: str) -> str:
    """Of what the part's files show, so that new rules do not make the planks' plan stale."""
    project = design.project
    wording = project.lang, project.units, design.page
    wood = design.panel, design.pieces, design.battens, design.screws, project.planks.thickness
    shown = {
        "plan": (
            wording,
            wood,
            design.planks,
            project.planks,
            project.saw,
            design.pawn,
            design.sawn_pawns,
        ),
        "stencil": (wording, design.panel, design.tiling, design.marking_kit, design.laser),
        "pawns": (wood, design.pawn, design.plates),
        "rules": (project.lang, design.page, project.rules),
    }
    return hashlib.sha256(msgspec.json.encode((design.board, shown[part]))).hexdigest()[:16]
