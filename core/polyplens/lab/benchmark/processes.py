"""Runs a whole program and watches its memory, helpers included."""

import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

import psutil

from polyplens.base.errors import PolyplensError
from polyplens.base.programs import module_command


@dataclass(frozen=True)
class Measured:
    output: str
    seconds: float
    peak_mb: float
    growth_mb: float  # How far the last third of the run rose above the rest.


def measure(arguments: Sequence[str], environment: Mapping[str, str] | None = None) -> Measured:
    """`arguments` follow `python -m`."""
    command = [*module_command(arguments[0]), *arguments[1:]]
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        started, sizes = time.perf_counter(), [0.0]
        process = psutil.Popen(command, stdout=output, stderr=errors, env=environment)
        waiter = threading.Thread(target=process.communicate)  # Polling would be late to the end.
        waiter.start()
        while waiter.is_alive():
            with suppress(psutil.Error):  # It may end between two looks.
                family = [process, *process.children(recursive=True)]
                sizes.append(sum(each.memory_info().rss for each in family) / 1e6)
            waiter.join(0.25)
        seconds = time.perf_counter() - started
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            raise PolyplensError(
                f"a timed run failed: {errors.read().strip().rpartition(chr(10))[2]}"
            )
        last_third = 2 * len(sizes) // 3
        growth = max(sizes[last_third:]) - max(sizes[: last_third + 1])
        return Measured(output.read(), seconds, max(sizes), max(growth, 0.0))
