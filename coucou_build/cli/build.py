"""The commands that write: progress, then a short summary."""

import sys
from collections import defaultdict
from pathlib import Path, PurePosixPath

import click

from coucou_build.cli.check import verdict_lines
from coucou_build.cli.request import Request
from coucou_build.cli.terminal import Terminal
from coucou_build.design import Design, cautions, design
from coucou_build.design.pawns.estimate import SLICER
from coucou_build.kit import manifest, outputs
from coucou_build.kit.publishing import Published, publish
from coucou_build.kit.workshop import Batch, make
from coucou_build.notice import KitError, Notice


def build(request: Request, command: str, folder: Path, *, force: bool) -> None:
    plan, terminal = design(request.project()), request.terminal
    batch = _make(terminal, plan, outputs.PARTS if command == "build" else (command,))
    if batch.files:
        published = publish(folder, plan, batch.files, force=force)
        if request.path:
            terminal.say(
                f"cli.project.{'found' if request.found else 'given'}", path=str(request.path)
            )
        _summarise(terminal, plan, folder, list(batch.files))
        _warn(terminal, plan, published)
    if batch.no_kernel:
        raise KitError(batch.no_kernel.code, **batch.no_kernel.values)


def _make(terminal: Terminal, plan: Design, parts: tuple[str, ...]) -> Batch:
    files = outputs.files(plan, parts)
    label = terminal.words("cli.progress")
    with click.progressbar(
        files, label=label, file=sys.stderr, show_eta=False, show_pos=True, width=20
    ) as bar:
        try:
            return make(plan, files, lambda _: bar.update(1))
        except KitError as failure:
            if failure.notice.code != "kit.failed":
                raise
            lines = verdict_lines(failure.notice.values["verdict"], terminal.words)
            raise KitError("kit.failed", lines="\n".join(lines)) from None


def _summarise(terminal: Terminal, plan: Design, folder: Path, paths: list[str]) -> None:
    panel, project, words = plan.panel, plan.project, terminal.words
    size = panel.size
    terminal.show(
        words("cli.summary.board", boards=project.boards, size=size, panel=panel), bold=True
    )
    if "plan.pdf" in paths:
        terminal.say(
            f"cli.summary.{'screws' if plan.screws else 'bonded'}",
            used=len(plan.planks),
            have=len(project.planks.pile),
            screws=plan.screws,
            plank=project.planks.thickness,
            batten=plan.battens.thickness,
        )
    if "stencils/tiles.pdf" in paths:
        tiles, marking = plan.tiling.count, plan.marking_kit.count
        terminal.say("cli.summary.stencils", tiles=tiles, marking=marking, paper=project.paper)
        if project.boards > 1:
            terminal.say("cli.summary.laser", boards=project.boards)
    if "game.step" in paths:
        terminal.say("cli.summary.pawns", each=plan.pawns_per_side, pawn=plan.pawn)
        for number, plate in enumerate(plan.plates, 1):
            terminal.say(
                "cli.summary.plate", n=number, pawns=len(plate.places), copies=plate.copies
            )
        terminal.say("cli.summary.printing", slicer=SLICER, estimate=plan.printing)

    terminal.show()
    terminal.say("cli.summary.files", folder=str(folder))
    by_folder: dict[str, list[str]] = defaultdict(list)
    for path in map(PurePosixPath, [*paths, manifest.NAME]):
        by_folder[f"{path.parent}/ " if path.parent.name else ""].append(path.name)
    for name, members in by_folder.items():
        terminal.show(f"  {name}{', '.join(members)}")
    terminal.show()
    terminal.show(words("cli.summary.open", path=str(folder / paths[0])), bold=True)


def _warn(terminal: Terminal, plan: Design, published: Published) -> None:
    if published.removed:
        terminal.say("cli.summary.removed", names=published.removed)
    for caution in cautions(plan):
        terminal.warn(caution)
    for name in ("kept", "stale"):
        if names := getattr(published, name):
            terminal.warn(Notice(f"output.{name}", names=names))
