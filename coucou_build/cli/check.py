"""`coucou check`: a line for each file."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from coucou_build.checks.measure import Measure
from coucou_build.cli.request import FAILED, Request
from coucou_build.kit import manifest
from coucou_build.kit.inspection import Verdict, inspect_kit
from coucou_build.notice import Problem
from coucou_build.project.schema import KEYS
from coucou_build.text import Wording

_MOST_FAULTS = 6  # shown for one file; `--json` has them all


def check_kit(request: Request, folder: Path, *, as_json: bool) -> None:
    terminal = request.terminal
    if not request.overrides:
        with suppress(Problem):
            kit = manifest.read(folder)
            terminal.words = Wording(KEYS["lang"].read(kit and kit.design.project.lang))
    try:
        verdicts = inspect_kit(folder)
    except Problem as problem:
        if as_json:
            error = {"code": problem.notice.code, "message": problem.notice.said_in(terminal.words)}
            click.echo(json.dumps({"ok": False, "error": error, "files": []}, indent=1))
        raise
    failed = sum(verdict.status != "ok" for verdict in verdicts)
    if as_json:
        click.echo(json.dumps({"ok": not failed, "files": [*map(_record, verdicts)]}, indent=1))
    else:
        for verdict in verdicts:
            lines = "\n".join(verdict_lines(verdict, terminal.words))
            terminal.show(lines, fg=None if verdict.status == "ok" else "red")
        closing = terminal.words(
            f"check.{'failed' if failed else 'passed'}", failed=failed, count=len(verdicts)
        )
        terminal.show(closing, bold=True)
    if failed:
        raise SystemExit(FAILED)


def verdict_lines(verdict: Verdict, words: Wording) -> list[str]:
    status = words(f"check.status.{verdict.status}", count=verdict.measures, reason=verdict.reason)
    lines = [f"{verdict.path:<26}{status}"]
    lines += [f"    {_fault(fault, words)}" for fault in verdict.faults[:_MOST_FAULTS]]
    if len(verdict.faults) > _MOST_FAULTS:
        lines.append(f"    {words('check.more', count=len(verdict.faults) - _MOST_FAULTS)}")
    return lines


def _fault(fault: Measure, words: Wording) -> str:
    def shown(value: Any) -> str:
        if isinstance(value, list):
            return words("check.separator").join(map(shown, value)) or words("check.values.none")
        if isinstance(value, float):
            return words.number(value, 2)
        with suppress(KeyError):
            return words(f"check.values.{str(value).lower()}")
        return str(value)

    what = words(f"check.what.{fault.what}") + (f" ({fault.where})" if fault.where else "")
    return words(
        "check.fault", what=what, expected=shown(fault.expected), measured=shown(fault.measured)
    )


def _record(verdict: Verdict) -> dict[str, Any]:
    fields = ("what", "where", "expected", "measured")
    faults = [{name: getattr(fault, name) for name in fields} for fault in verdict.faults]
    return verdict._asdict() | {"faults": faults}
