"""`python -m benchmarks [GROUP...]` runs nnstudio beside its peers, and prints a Markdown table.

Both sides do the same work in float64 on one thread, and take turns. nnstudio goes through its public
interface. The groups window, width and steady have tables of their own, and need a display. With no group
named, all but steady run. The exit status is 1 if a row falls short.
"""

import importlib
import math
import os
import platform
import sys
from importlib.metadata import version
from pathlib import Path

import click
from threadpoolctl import threadpool_limits

from benchmarks.timing import Row

# Each is a module of this package, whose `rows()` yields its part of the table.
GROUPS = [
    "launch",
    "backprop_online",
    "backprop_batch",
    "backprop_marquardt",
    "annealing",
    "som",
    "classroom",
    "reading",
]

# These have no peer. Each has `COLUMNS`, and `lines()` whose last cell is the verdict.
TABLES = ["window", "width", "steady"]

_COLUMNS = ("Work", "Peer", "Peer's cost", "nnstudio's", "Ratio", "Target", "Verdict", "Results")
_PREFIXES = {-3: "n", -2: "µ", -1: "m", 0: "", 1: "k", 2: "M", 3: "G"}


def _hardware() -> str:
    details = Path("/proc/cpuinfo")
    lines = details.read_text().splitlines() if details.exists() else []
    names = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    libraries = ", ".join(f"{name} {version(name)}" for name in ("NumPy", "SciPy", "numba"))
    return (
        f"{names[0] if names else platform.processor()}, {os.cpu_count()} cores, {platform.system()}; "
        f"Python {platform.python_version()}, {libraries}."
    )


def _amount(value: float, unit: str) -> str:
    thousands = min(math.floor(math.log10(value) / 3), 0 if unit == "s" else 3)
    return f"{value / 1000**thousands:.3g} {_PREFIXES[thousands]}{unit}"


def _cells(row: Row) -> tuple[str, ...]:
    return (
        row.work,
        row.peer,
        _amount(row.theirs, row.unit),
        _amount(row.ours, row.unit),
        f"{row.ratio:.2f}× the cost" if row.within else f"{row.ratio:.1f}× as fast",
        f"{'within ' * row.within}{row.target:g}×",
        "met" if row.is_met else "short" if row.is_sound else "short (result)",
        row.quality,
    )


def _print_line(cells: tuple[str, ...]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def _print_head(columns: tuple[str, ...]) -> None:
    print()
    _print_line(columns)
    _print_line(("---",) * len(columns))


@click.command(help=__doc__)
@click.argument("groups", nargs=-1, type=click.Choice(GROUPS + TABLES))
@click.option("--only", default="", help="Of window and width, only the rows whose names hold this text.")
@click.option("--minutes", default=60.0, show_default=True, help="How long steady trains.")
def main(groups: tuple[str, ...], only: str, minutes: float) -> None:
    # The limit reaches only the libraries that are loaded.
    modules = {name: importlib.import_module(f"benchmarks.{name}") for name in groups or GROUPS + TABLES[:-1]}
    importlib.import_module("scipy.linalg")
    print(_hardware())
    all_met = True
    with threadpool_limits(1):
        if peers := [module for name, module in modules.items() if name in GROUPS]:
            _print_head(_COLUMNS)
        for module in peers:
            for row in module.rows():
                _print_line(_cells(row))
                all_met &= row.is_met
        for name in filter(TABLES.__contains__, modules):
            _print_head(modules[name].COLUMNS)
            for line in modules[name].lines(minutes if name == "steady" else only):
                _print_line(line)
                all_met &= line[-1] == "met"
    sys.exit(0 if all_met else 1)


if __name__ == "__main__":
    main()
