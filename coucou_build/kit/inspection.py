"""Gives a verdict on each file: before it is published, or in a kit on disk."""

import re
from pathlib import Path
from typing import Literal, NamedTuple

from coucou_build.checks.measure import Measure
from coucou_build.design import Design
from coucou_build.kit import manifest
from coucou_build.kit.outputs import File, recognise
from coucou_build.notice import KitError, ProjectError

Status = Literal[
    "ok", "wrong", "missing", "truncated", "unreadable", "stale", "edited", "unknown", "no_kernel"
]
# What the last kilobyte of a whole file ends with.
_ENDINGS = {
    ".pdf": rb"%%EOF\s*",
    ".svg": rb"</(\w+:)?svg>\s*(<!--.*-->\s*)?",
    ".dxf": rb"EOF\s*",
    ".csv": rb"\n",
    ".3mf": rb"PK\x05\x06.{18}",
    ".step": rb"END-ISO-10303-21;\s*",
}


class Verdict(NamedTuple):
    path: str
    status: Status
    measures: int = 0
    faults: tuple[Measure, ...] = ()
    reason: str = ""


def inspect(file: File, data: bytes, design: Design) -> Verdict:
    if not _is_whole(file.path, data):
        return Verdict(file.path, "truncated")
    measures: list[Measure] = []
    reason = ""
    try:
        measures.extend(file.measure(data, design))
    except ImportError as error:
        if file.output.part != "pawns":
            raise
        return Verdict(file.path, "no_kernel", reason=str(error))
    except Exception as error:  # damage can take any form, and each reader has its own errors
        reason = f"{type(error).__name__}: {error}"
    faults = tuple(measure for measure in measures if not measure.agrees)
    status: Status = "wrong" if faults else "unreadable" if reason else "ok"
    return Verdict(file.path, status, len(measures), faults, reason)


def checked(file: File, design: Design) -> bytes:
    """Writes a file in memory, and raises a `KitError` unless it passes."""
    data = file.write(design)
    verdict = inspect(file, data, design)
    if verdict.status != "ok":
        raise KitError("kit.failed", verdict=verdict)
    return data


def inspect_kit(folder: Path) -> list[Verdict]:
    """Measures each file against the design that `kit.json` stores."""
    kit = manifest.read(folder)
    if kit is None:
        raise ProjectError("kit.none", folder=str(folder))
    if not kit.files:
        return [Verdict(manifest.NAME, "truncated")]
    return [_on_disk(folder, path, kit) for path in kit.files]


def _on_disk(folder: Path, path: str, kit: manifest.Manifest) -> Verdict:
    file, place = recognise(path), folder / path
    if file is None or not place.resolve().is_relative_to(folder.resolve()):
        return Verdict(path, "unknown")
    if not place.is_file():
        return Verdict(path, "missing")
    if kit.is_stale(path):
        return Verdict(path, "stale")
    try:
        data = place.read_bytes()
    except OSError as error:
        return Verdict(path, "unreadable", reason=str(error.strerror))
    verdict = inspect(file, data, kit.design)
    edited = verdict.status == "ok" and manifest.checksum(data) != kit.files[path].sha256
    return verdict._replace(status="edited") if edited else verdict


def _is_whole(path: str, data: bytes) -> bool:
    if path.endswith(".stl"):
        return len(data) >= 84 + 50 * int.from_bytes(data[80:84], "little")
    return bool(re.search(_ENDINGS[Path(path).suffix] + rb"\Z", data[-1024:], re.DOTALL))
