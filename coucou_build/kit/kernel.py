"""Makes the solids in a process of their own, beside the paper files.

The CAD kernel takes seconds to load, and may crash in doing so; the paper files still come out.
"""

import os
import signal
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import TYPE_CHECKING

from coucou_build.design import Design
from coucou_build.kit.inspection import checked
from coucou_build.kit.interrupts import undisturbed
from coucou_build.kit.outputs import recognise
from coucou_build.notice import KitError, Notice

if TYPE_CHECKING:
    from multiprocessing.connection import Connection


@contextmanager
def modelling(design: Design, paths: list[str]) -> Iterator[Iterator[bytes | Notice]]:
    """Starts at once. Gives the bytes of each file, up to a notice if one cannot be made."""
    if not paths:
        yield iter(())
        return
    import multiprocessing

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
        with undisturbed():  # or Ctrl-C would make it print a traceback while it starts
            process.start()
        sender.close()
        try:
            yield answers()
        finally:
            process.kill()
            process.join()


def _model(design: Design, paths: list[str], scratch: str, sender: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not hand this down
    tempfile.tempdir = scratch
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # the kernel chatters as it writes
    answers: list[bytes | Notice] = []
    try:
        _load()
        answers.extend(checked(file, design) for file in map(recognise, paths) if file)
    except KitError as failure:
        answers.append(failure.notice)
    except Exception as error:
        answers.append(Notice("kernel.failed", path=paths[len(answers)], reason=str(error)))
    sender.send(answers)


def _load() -> None:
    try:
        import_module("coucou_build.solids.meshes")
    except Exception as error:  # a missing system library, or a build for another machine
        raise KitError("kernel.missing", reason=str(error)) from None
