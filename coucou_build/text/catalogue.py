"""Finds and reads `templates/text/<language>/<topic>.toml`."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the folder inside the package; a checkout has it beside.
TEMPLATES = (_PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent) / "templates"


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in TEMPLATES.glob("text/*/language.toml")))


@cache
def topic(lang: str, name: str) -> dict[str, Any]:
    return tomllib.loads((TEMPLATES / "text" / lang / f"{name}.toml").read_text("utf-8"))


def entry(lang: str, key: str) -> Any:
    """What a dotted key holds. Its first part names the topic."""
    name, *path = key.split(".")
    found: Any = topic(lang, name)
    for part in path:
        found = found[part]
    return found
