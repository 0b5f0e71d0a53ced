"""`kit.json`: the design that a kit was made from, and the files that we wrote."""

import hashlib
import re
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from coucou_build import __version__
from coucou_build.design import Design
from coucou_build.kit.outputs import PARTS, fingerprint
from coucou_build.notice import KitError

NAME = "kit.json"
FORMAT = 1


class Entry(Struct, frozen=True):
    sha256: str
    part: str
    design: str  # the fingerprint of the design that it was made from


class Manifest(Struct, frozen=True):
    version: str
    design: Design
    fingerprints: dict[str, str]  # of `design`, for each part
    files: dict[str, Entry]

    @classmethod
    def of(cls, design: Design, files: dict[str, Entry]) -> "Manifest":
        fingerprints = {part: fingerprint(design, part) for part in PARTS}
        return cls(__version__, design, fingerprints, dict(sorted(files.items())))

    def is_stale(self, path: str) -> bool:
        entry = self.files[path]
        return entry.design != self.fingerprints.get(entry.part)

    def encode(self) -> bytes:
        document = {"format": FORMAT, **_summary(self.design), **msgspec.structs.asdict(self)}
        return msgspec.json.format(msgspec.json.encode(document), indent=1) + b"\n"


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def read(folder: Path) -> Manifest | None:
    """None where there is no `kit.json`; a `KitError` where it cannot be trusted."""
    path = folder / NAME
    try:
        document = msgspec.json.decode(path.read_bytes().removeprefix(b"\xef\xbb\xbf"), type=dict)
        found = msgspec.convert(document.get("format"), int)
        if found > FORMAT:
            raise KitError("kit.newer", path=str(path), found=found, known=FORMAT)
        manifest = msgspec.convert(document, Manifest)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise KitError("kit.damaged", path=str(path), reason=str(error)) from None
    for key, value in {"format": FORMAT, **_summary(manifest.design)}.items():
        if document.get(key) != value:
            raise KitError("kit.inconsistent", path=str(path), key=key)
    for name in manifest.files:
        if not is_plain(name):
            raise KitError("kit.outside", path=str(path), name=name)
    return manifest


def is_plain(name: str) -> bool:
    """Whether a path can only lead down from the folder, on any system."""
    return all(re.fullmatch(r"\w[\w.-]*", step) for step in name.split("/"))


def _summary(design: Design) -> dict[str, Any]:
    """The figures that other programs may rely on."""
    panel, screws = design.panel, design.screws
    return {
        "board": {name: getattr(panel, name) for name in ("width", "length", "square", "layout")},
        "planks": [
            {
                "length": plank.length,
                "pieces": msgspec.to_builtins(list(plank.cuts)),
                "offcut": plank.offcut,
            }
            for plank in design.planks
        ],
        "screws": screws and {"count": screws.count, "length": screws.length},
        "pawns": {"diameter": design.pawn.diameter, "height": design.pawn.height},
    }
