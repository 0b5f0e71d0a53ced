"""The list of all that the site carries, each with its licence."""

import json
import re
from collections.abc import Iterator
from email import message_from_bytes
from email.message import Message
from html import escape
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from builder import MODULES, ROOT, bundles
from builder.assets import Assets

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


class Work(NamedTuple):
    name: str
    licence: str
    url: str


def listed(assets: Assets) -> str:
    """As the items of an HTML list."""
    runtime = json.loads((MODULES / "pyodide" / "package.json").read_bytes())
    ours = {"coucou": ROOT / "LICENSE", "fonts": ROOT / "templates" / "fonts" / "OFL.txt"}
    texts = {name: _text(name, path.read_bytes(), assets) for name, path in ours.items()}
    works = [
        Work("Coucou Build", "MIT", texts["coucou"]),
        Work("Lato, Vollkorn", "OFL-1.1", texts["fonts"]),
        # These come inside others, which do not carry their licences.
        Work(f"Pyodide {runtime['version']}", runtime["license"], runtime["homepage"]),
        Work("Python", "PSF-2.0", "https://docs.python.org/3/license.html"),
        Work("Emscripten", "MIT", "https://github.com/emscripten-core/emscripten"),
        Work("OCP", "Apache-2.0", "https://github.com/CadQuery/OCP"),
        Work(
            "Open CASCADE Technology",
            "LGPL-2.1 WITH OCCT-exception-1.0",
            "https://github.com/Open-Cascade-SAS/OCCT",
        ),
        *(_of_wheel(wheel, assets) for name in bundles.names() for wheel in bundles.wheels(name)),
    ]
    return "".join(
        f'<li><a href="{escape(url)}">{escape(name)}</a>: {escape(licence)}</li>'
        for name, licence, url in works
    )


def _of_wheel(wheel: Path, assets: Assets) -> Work:
    with ZipFile(wheel) as zipped:
        names = [name for name in zipped.namelist() if ".dist-info/" in name and name[-1] != "/"]
        about = message_from_bytes(zipped.read(next(n for n in names if n.endswith("/METADATA"))))
        texts = [zipped.read(name) for name in names if _LICENCE_FILE.search(name)]
    url = _text(about["Name"], b"\n\n".join(texts), assets) if texts else _SOURCES[about["Name"]]
    return Work(f"{about['Name']} {about['Version']}", next(_licences(about)), url)


_SOURCES = {"cadquery-ocp-novtk-OCP.wasm": "https://github.com/yeicor/OCP.wasm"}


def _licences(about: Message) -> Iterator[str]:
    """The most exact first."""
    yield from about.get_all("License-Expression", [])
    classes = (line for line in about.get_all("Classifier", []) if line.startswith("License ::"))
    yield from (line.rpartition(" :: ")[2] for line in classes)
    yield from about.get_all("License", [])


def _text(name: str, text: bytes, assets: Assets) -> str:
    # Few hosts name a text's encoding: the mark at its start does.
    return assets.add(f"licence-{name}.txt", b"\xef\xbb\xbf" + text)
