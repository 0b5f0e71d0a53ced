"""Merges the project file and the command line into one checked `Settings`."""

import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from coucou_build.notice import Notice, ProjectError
from coucou_build.project import source
from coucou_build.project.kinds import unquoted
from coucou_build.project.schema import ASSUMED, KEYS, TABLES, Settings
from coucou_build.project.source import Setting
from coucou_build.project.system import system_defaults

_NARROWEST_FACE = 30  # of a plank that has lost its groove; less leaves no room for a screw


class Override(NamedTuple):
    """A value from the command line, and the option that carried it."""

    key: str
    text: str
    option: str = "--set"


def load(path: Path | None = None, overrides: Sequence[Override] = ()) -> Settings:
    """The command line wins over the file, and the file over the defaults."""
    written = _read(source.settings(source.read_text(path), path) if path else [])
    typed = _read([_setting(override) for override in overrides])
    # The command line cannot unset a key, so one way of giving the planks displaces the other.
    if "planks.lengths" in typed:
        written.pop("planks.count", None)
        written.pop("planks.length", None)
    elif {"planks.count", "planks.length"} <= typed.keys():
        written.pop("planks.lengths", None)
    values = system_defaults() | written | typed
    _refuse_contradictions(values)
    if values.get("planks.edge") == "square":
        values["planks.edge_trim"] = 0.0

    document: dict[str, Any] = {"assumed": [key for key in ASSUMED if key not in values]}
    for key, value in values.items():
        table, _, name = key.rpartition(".")
        (document.setdefault(table, {}) if table else document)[name] = value
    project = msgspec.convert(document, Settings)
    if project.planks.width - project.planks.edge_trim < _NARROWEST_FACE:
        raise ProjectError("keys.edge_trim", most=project.planks.width - _NARROWEST_FACE)
    return project


def preferences(path: Path | None = None, overrides: Sequence[Override] = ()) -> tuple[str, str]:
    """The language and units to complain in, from input that `load` may refuse."""
    wishes = [(source.tidy_key(key), unquoted(text)) for key, text, _ in overrides]
    with suppress(ProjectError):
        text = source.read_text(path).lower() if path else ""
        wishes[:0] = re.findall(
            r"^[ \t]*+(lang|units)[ \t]*+[=:][^\w\n]*+(\w+)", text, re.MULTILINE
        )
    chosen = system_defaults() | {"units": Settings().units}
    for key, wish in wishes:
        if key in chosen:
            with suppress(ProjectError):
                chosen[key] = KEYS[key].read(wish)
    return chosen["lang"], chosen["units"]


def _setting(override: Override) -> Setting:
    origin = Notice("origin.option", option=override.option)
    return Setting(source.tidy_key(override.key), unquoted(override.text), origin)


def _read(settings: list[Setting]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, written, origin in settings:
        if key not in KEYS:
            raise _unknown(key, origin)
        try:
            value = KEYS[key].read(written)
        except ProjectError as refusal:
            raise ProjectError("value.of", origin=origin, key=key, fault=refusal.notice) from None
        if values.setdefault(key, value) != value:
            first = next(setting.origin for setting in settings if setting.key == key)
            raise ProjectError("keys.twice", key=key, first=first, second=origin)
    return values


def _unknown(key: str, origin: Notice) -> ProjectError:
    if key in TABLES:
        example = next(known for known in KEYS if known.startswith(f"{key}."))
        return ProjectError("keys.table", origin=origin, key=key, nearest=example)
    table, _, name = key[:80].rpartition(".")
    if name in KEYS:
        return ProjectError("keys.misplaced", origin=origin, key=name, table=table)
    namesakes = [known for known in KEYS if known.endswith(f".{name}")]
    if table:
        nearest = get_close_matches(key[:80], namesakes or KEYS, 1, 0)[0]
    else:
        by_name = {known.rpartition(".")[2]: known for known in reversed(KEYS)}
        nearest = by_name[get_close_matches(name, by_name, 1, 0)[0]]
    return ProjectError("keys.unknown", origin=origin, key=key, nearest=nearest)


def _refuse_contradictions(values: dict[str, Any]) -> None:
    for rival in ("planks.count", "planks.length"):
        if rival in values and "planks.lengths" in values:
            raise ProjectError("keys.two_piles", key=rival)
    if "planks.kind" in values and "planks.thickness" not in values:
        raise ProjectError("keys.kind_alone")
    if values.get("planks.edge") == "square" and values.get("planks.edge_trim"):
        raise ProjectError("keys.square_edge")
