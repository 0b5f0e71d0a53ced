"""Runs whole processes in turn, so that a slow minute of the machine falls on all alike."""

import os
import platform
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

BIN = Path(sys.executable).parent


class Cost(NamedTuple):
    seconds: float
    mebibytes: float  # of the largest process


def run(command: Sequence[object], folder: Path) -> Cost:
    # An installed program has its bytecode cached, and so must a checkout here.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    start = time.perf_counter()
    process = subprocess.Popen([*map(str, command)], cwd=folder, env=environment, **quiet)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        raise SystemExit(f"failed: {command}")
    return Cost(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def interleaved(
    commands: Mapping[str, Sequence[object]], folder: Path, rounds: int
) -> dict[str, Cost]:
    """The median time and the peak memory of each, after one round to warm the caches."""
    costs = [[run(command, folder) for command in commands.values()] for _ in range(rounds + 1)]
    return {
        name: Cost(median(cost.seconds for cost in own), max(cost.mebibytes for cost in own))
        for name, own in zip(commands, zip(*costs[1:], strict=True), strict=True)
    }


def machine() -> str:
    return f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}"
