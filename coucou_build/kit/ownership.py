"""Tells the files that we wrote in a folder from those that are the user's."""

import os
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from coucou_build.kit.manifest import Entry, checksum
from coucou_build.kit.outputs import PARTS, part_of


class Renewal(NamedTuple):
    """The one run that puts some files right."""

    part: str | None  # None for the whole kit
    overwrites: list[str]  # the user's files in its way, which only `force` replaces


def renewal(
    folder: Path, entries: Mapping[str, Entry], faulty: Iterable[str], wanted: Iterable[str]
) -> Renewal | None:
    """`wanted` is every path of the project. None where no file is `faulty`."""
    parts = {part_of(path) for path in faulty}
    if not parts:
        return None
    part = parts.pop() if len(parts) == 1 else None
    remade = (part,) if part else PARTS
    present = (p for p in wanted if part_of(p) in remade and os.path.lexists(folder / p))
    return Renewal(part, [p for p in present if not is_as_written(folder / p, entries.get(p))])


def is_as_written(path: Path, entry: Entry | None) -> bool:
    with suppress(OSError):
        if entry and path.is_file() and not path.is_symlink():
            return checksum(path.read_bytes()) == entry.sha256
    return False


def strays(folder: Path, listed: Collection[str]) -> list[str]:
    """The files that bear a kit's name and are not `listed`: one could be printed by mistake."""
    names = []
    for pattern in ("*", "*/*"):
        with suppress(OSError):
            names += [path.relative_to(folder).as_posix() for path in folder.glob(pattern)]
    return sorted(name for name in names if name not in listed and part_of(name))
