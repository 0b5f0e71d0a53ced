"""Merges the project file and the command line into one checked `Settings`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from coucou_build.notice import Notice, Problem, ProjectError
from coucou_build.project import source, stored
from coucou_build.project.kinds import shown, unquoted
from coucou_build.project.schema import ASSUMED, KEYS, SHEETS, TABLES, Settings
from coucou_build.project.source import Setting
from coucou_build.project.system import SYSTEM_KEYS, system_defaults
from coucou_build.text import Wording

_NARROWEST_FACE = 30  # of a plank that has lost its groove; less leaves no room for a screw


class Override(NamedTuple):
    """A value from the command line, and the option that carried it."""

    key: str
    text: str
    option: str = "--set"


def resolve(
    in_file: Sequence[Setting], overrides: Sequence[Override], defaults: Mapping[str, str] | None
) -> tuple[dict[str, Any], Settings]:
    """The keys in force as they were typed, in the project file's shape, and their values."""
    flags = [_setting(override) for override in overrides]
    written, typed = _read(in_file), _read(flags)
    # The command line cannot unset a key, so one way of giving the planks displaces the other.
    if "planks.lengths" in typed:
        written.pop("planks.count", None)
        written.pop("planks.length", None)
    elif {"planks.count", "planks.length"} <= typed.keys():
        written.pop("planks.lengths", None)
    values: dict[str, Any] = {**(defaults or system_defaults()), **written, **typed}
    _refuse_contradictions(values)

    spellings = {key: _for_json(value) for key, value, _ in (*in_file, *flags)}
    spellings |= {key: values[key] for key in SYSTEM_KEYS}
    keys = _in_tables({key: spellings[key] for key in KEYS if key in values})
    return keys, _settings(values)


def preferences(path: Path | None = None, overrides: Sequence[Override] = ()) -> Wording:
    """The language and units to complain in, from input that may be refused."""
    wishes: list[tuple[str, Any]] = []
    with suppress(Problem):
        if path and stored.is_kit_json(path):
            document = stored.read(path)
            wishes += document["project"].items() if document else ()
        elif path:
            line = r"^[ \t]*+(lang|units)[ \t]*+[=:][^\w\n]*+(\w+)"
            wishes += re.findall(line, source.read_text(path).lower(), re.MULTILINE)
    wishes += [(key, value) for key, value, _ in map(_setting, overrides)]
    return wished_words(wishes)


def wished_words(wishes: Iterable[tuple[str, Any]]) -> Wording:
    """The last `lang` and `units` that make sense among some keys and their values."""
    chosen = {"lang": system_defaults()["lang"], "units": Settings().units}
    for key, wish in wishes:
        if key in chosen:
            with suppress(ProjectError):
                chosen[key] = KEYS[key].read(wish)
    return Wording(**chosen)


def _settings(values: dict[str, Any]) -> Settings:
    if values.get("planks.kind") in SHEETS:
        values = {"planks.edge": "square"} | values
    if values.get("planks.edge") == "square":
        values = values | {"planks.edge_trim": 0.0}
    assumed = [key for key in ASSUMED if key not in values]
    settings = msgspec.convert(_in_tables(values) | {"assumed": assumed}, Settings)
    most_trim = settings.planks.width - _NARROWEST_FACE
    if settings.planks.edge_trim > most_trim:
        raise ProjectError("keys.edge_trim", key="planks.edge_trim", most=most_trim)
    return settings


def _in_tables(values: dict[str, Any]) -> dict[str, Any]:
    document: dict[str, Any] = {}
    for key, value in values.items():
        table, _, name = key.rpartition(".")
        (document.setdefault(table, {}) if table else document)[name] = value
    return document


def _for_json(value: Any) -> Any:
    """A value that reads the same, and that any JSON library gives back unchanged."""
    if isinstance(value, list):
        return [_for_json(item) for item in value]
    if isinstance(value, int | float):
        return int(value) if value == int(value) else float(value)
    return shown(value)


def _setting(override: Override) -> Setting:
    origin = Notice("origin.option", option=override.option)
    return Setting(source.tidy_key(override.key), unquoted(override.text), origin)


def _read(settings: Sequence[Setting]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, written, origin in settings:
        try:
            value = _value(key, written)
        except ProjectError as refusal:
            if origin is None:
                raise
            fault = refusal.notice
            raise ProjectError("origin.of", origin=origin, key=refusal.key, fault=fault) from None
        if values.setdefault(key, value) != value:
            if origin is None:
                raise ProjectError("keys.spelled_twice", key=key)
            first = next(setting.origin for setting in settings if setting.key == key)
            raise ProjectError("keys.twice", key=key, first=first, second=origin)
    return values


def _value(key: str, written: Any) -> Any:
    if key not in KEYS:
        raise _unknown(key)
    try:
        return KEYS[key].read(written)
    except ProjectError as refusal:
        raise ProjectError("value.of", key=key, fault=refusal.notice) from None


def _unknown(key: str) -> ProjectError:
    if key in TABLES:
        example = next(known for known in KEYS if known.startswith(f"{key}."))
        return ProjectError("keys.table", key=key, nearest=example)
    table, _, name = key[:80].rpartition(".")
    if name in KEYS:
        return ProjectError("keys.misplaced", key=name, table=table)
    namesakes = [known for known in KEYS if known.endswith(f".{name}")]
    if table:
        nearest = get_close_matches(key[:80], namesakes or KEYS, 1, 0)[0]
    else:
        by_name = {known.rpartition(".")[2]: known for known in reversed(KEYS)}
        nearest = by_name[get_close_matches(name, by_name, 1, 0)[0]]
    return ProjectError("keys.unknown", key=key, nearest=nearest)


def _refuse_contradictions(values: dict[str, Any]) -> None:
    for rival in ("planks.count", "planks.length"):
        if rival in values and "planks.lengths" in values:
            raise ProjectError("keys.two_piles", key=rival)
    if "planks.kind" in values and "planks.thickness" not in values:
        raise ProjectError("keys.kind_alone", key="planks.kind")
    if values.get("planks.edge") == "square" and values.get("planks.edge_trim"):
        raise ProjectError("keys.square_edge", key="planks.edge_trim")
