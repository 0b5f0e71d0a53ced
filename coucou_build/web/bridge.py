"""The calls that the page makes. `web/src/calls.ts` has the same names and shapes."""

import json
from collections.abc import Callable
from functools import lru_cache
from importlib.util import find_spec
from typing import Any

from coucou_build.kit.kit import Kit
from coucou_build.notice import Notice, Problem
from coucou_build.project.lists.reading import is_workbook
from coucou_build.web import downloads, fields, play
from coucou_build.web.fields import Fields, project_of
from coucou_build.web.view import view

# These advise a command or a flag. The page has its own words for each.
_REWORDED = {
    "file.too_large": "web.large_file",
    "kernel.missing": "web.kernel",
    "phrase.lumber": "web.lumber",
    "rows.and_planks": "web.rows_and_planks",
    "rows.twice": "web.wood_twice",
    "value.has_a_width": "web.has_a_width",
}


class _Lacking(Exception):
    """Names a bundle of libraries for the page to load, before it calls again."""


def answer(call: str, request: str, data: bytes | memoryview = b"") -> bytes | str:
    """A file's bytes, or JSON that has a `value`, a `problem`, or the bundle that it `needs`."""
    arguments = json.loads(request)
    given: Fields = tuple((key, text) for key, text in arguments.pop("fields"))
    if call in _READING_A_FILE:
        arguments["data"] = bytes(data)
    try:
        value = (_CALLS | _READING_A_FILE)[call](given, **arguments)
    except _Lacking as lacking:
        return json.dumps({"needs": str(lacking)})
    except Problem as problem:
        notice = _for_the_page(problem.notice)
        text = notice.said_in(fields.words_of(given))
        return json.dumps({"problem": {"text": text, "key": notice.values.get("key")}})
    return value if isinstance(value, bytes) else json.dumps({"value": value})


def _for_the_page(notice: Notice) -> Notice:
    values = {
        name: _for_the_page(value) if isinstance(value, Notice) else value
        for name, value in notice.values.items()
    }
    return Notice(_REWORDED.get(notice.code, notice.code), **values)


@lru_cache(maxsize=1)
def _kit_in_the_making(given: Fields) -> Kit:
    """It keeps its files from one call to the next, while other projects are being previewed."""
    return Kit(project_of(given))


def _table(given: Fields) -> dict[str, Any]:
    project = project_of(given)
    return play.table(project.settings, Kit(project).design)


def _list(given: Fields, name: str, data: bytes) -> dict[str, Any]:
    if is_workbook(data) and not find_spec("openpyxl"):
        raise _Lacking("workbook")
    listed, notes = fields.with_list(given, data, name)
    return {"fields": listed, "notes": [note.said_in(fields.words_of(given)) for note in notes]}


_CALLS: dict[str, Callable[..., object]] = {
    "view": lambda given, narrow: view(Kit(project_of(given)), narrow=narrow),
    "table": _table,
    "game": lambda given, **game: play.game(project_of(given).settings, **game),
    "file": lambda given, path: downloads.made(_kit_in_the_making(given), path),
    "archive": lambda given, paths: downloads.archive(_kit_in_the_making(given), paths),
    "save": lambda given: downloads.project_text(project_of(given)),
}
_READING_A_FILE: dict[str, Callable[..., object]] = {
    "open": lambda _, name, data: fields.of_project_file(data, name),
    "list": _list,
}
