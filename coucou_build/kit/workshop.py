"""Makes files and checks them, in memory. Nothing here touches the output folder."""

import multiprocessing
import os
import signal
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from typing import NamedTuple

from coucou_build.design import Design
from coucou_build.kit.inspection import inspect
from coucou_build.kit.outputs import File, recognise
from coucou_build.notice import Failure, Notice

Progress = Callable[[str], None]  # told each path as its file passes


class Batch(NamedTuple):
    files: dict[str, bytes]
    no_kernel: Notice | None = None  # why the solids are missing from it


def make(design: Design, files: list[File], progress: Progress) -> Batch:
    """The CAD kernel works beside the paper files, in a process of its own.

    It takes seconds to load, and may crash in doing so; the paper files then still come out.
    """
    solids = [file.path for file in files if file.output.part == "pawns"]
    made: dict[str, bytes] = {}
    with _kernel(design, solids) as answers:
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
                raise Failure(answer.code, **answer.values)
    return Batch(made | modelled)


def checked(file: File, design: Design) -> bytes:
    data = file.write(design)
    verdict = inspect(file, data, design)
    if verdict.status != "ok":
        raise Failure("kit.failed", verdict=verdict)
    return data


@contextmanager
def _kernel(design: Design, paths: list[str]) -> Iterator[Iterator[bytes | Notice]]:
    if not paths:
        yield iter(())
        return
    context = multiprocessing.get_context("spawn")  # the one way that every system has
    receiver, sender = context.Pipe(duplex=False)

    def answers() -> Iterator[bytes | Notice]:
        try:
            yield from receiver.recv()
        except EOFError:
            process.join()
            yield Notice("kernel.missing", reason=f"exit {process.exitcode}")

    # The scratch folder is ours, so that it goes even if the process has to be killed.
    with tempfile.TemporaryDirectory(prefix="coucou-") as scratch, receiver:
        process = context.Process(target=_model, args=(design, paths, scratch, sender), daemon=True)
        process.start()
        sender.close()
        try:
            yield answers()
        finally:
            process.kill()
            process.join()


def _model(design: Design, paths: list[str], scratch: str, sender: Connection) -> None:
    """Sends the bytes of each file, up to a notice if one cannot be made."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # the kernel chatters as it writes
    answers: list[bytes | Notice] = []
    try:
        try:
            import coucou_build.solids.meshes  # noqa: F401
        except Exception as error:  # a missing system library, or a build for another machine
            raise Failure("kernel.missing", reason=str(error)) from None
        answers.extend(checked(file, design) for file in map(recognise, paths) if file)
    except Failure as failure:
        answers.append(failure.notice)
    except Exception as error:
        answers.append(Notice("kernel.failed", path=paths[len(answers)], reason=str(error)))
    sender.send(answers)
