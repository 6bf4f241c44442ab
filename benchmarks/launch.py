"""From the command to a painted window, and to the first step of the first lesson. It needs a display."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import Row

ROUNDS = 5


def _launch(program: str, home: Path) -> list[float]:
    """The seconds until it is painted, then whatever else it reports."""
    environment = os.environ | {"XDG_CACHE_HOME": str(home), "XDG_CONFIG_HOME": str(home)}
    # An installed package has its bytecode.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    command, began = [sys.executable, "-m", "benchmarks.launched", *program.split()], time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        assert process.stdout and process.stdout.readline(), f"{program} opened no window"
        return [time.perf_counter() - began, *map(float, process.stdout.readline().split())]


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        rounds = [[_launch(program, home)[0] for program in ("bare", "studio")] for _ in range(ROUNDS)]
        bare, ours = map(min, zip(*rounds, strict=True))
        yield Row("Launch to a usable window", "bare Qt and pyqtgraph", bare, ours, 2.5, within=True)
        for name, delay, cache in (
            ("nothing compiled, clicked at once", 0, "first"),
            ("nothing compiled, clicked after 2 s", 2, "second"),
            ("the next launch, clicked at once", 0, "first"),
        ):
            _, seconds, wait = _launch(f"lesson {delay}", home / cache)
            quality = f"the longest wait of an event is {wait * 1000:.0f} ms"
            yield Row(f"First lesson's first step, {name}", "the limit", 3, seconds, 1, True, quality)
