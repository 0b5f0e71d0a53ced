"""Makes files and checks them, in memory. Nothing here touches the output folder."""

from collections.abc import Callable
from typing import NamedTuple

from coucou_build.design import Design
from coucou_build.kit.inspection import checked
from coucou_build.kit.kernel import modelling
from coucou_build.kit.outputs import File
from coucou_build.notice import KitError, Notice

Progress = Callable[[str], None]  # told each path as its file passes


class Batch(NamedTuple):
    files: dict[str, bytes]
    no_kernel: Notice | None = None  # why the solids are missing from it


def make(design: Design, files: list[File], progress: Progress) -> Batch:
    solids = [file.path for file in files if file.output.part == "pawns"]
    made: dict[str, bytes] = {}
    with modelling(design, solids) as answers:
        for file in files:
            if file.path not in solids:
                made[file.path] = checked(file, design)
                progress(file.path)
        modelled = {}
        for path, answer in zip(solids, answers, strict=True):
            if isinstance(answer, bytes):
                modelled[path] = answer
                progress(path)
            elif answer.code == "kernel.missing":
                return Batch(made, answer)
            else:
                raise KitError(answer.code, **answer.values)
    return Batch(made | modelled)
