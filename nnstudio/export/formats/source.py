"""What the three languages share. A user's names appear only inside string literals, never in comments."""

import math
import textwrap
from collections.abc import Callable, Iterable

from nnstudio.export.program import Loop, Program, Step


def literal(value: float, nan: str) -> str:
    return nan if math.isnan(value) else repr(float(value))


def wrapped(values: Iterable[float], nan: str, joint: str = "\n    ") -> str:
    return joint.join(textwrap.wrap(", ".join(literal(value, nan) for value in values), 100))


def indented(lines: Iterable[str], depth: int = 1) -> str:
    return "\n".join("    " * depth + line for line in lines)


def statements(program: Program, spell: Callable[[Step], str], opening: str, *closing: str) -> list[str]:
    """`opening` starts a loop of {count} rounds, and the `closing` lines end it."""
    lines = []
    for step in program.steps:
        if isinstance(step, Loop):
            lines += [
                opening.format(count=step.count),
                *("    " + spell(each) for each in step.steps),
                *closing,
            ]
        else:
            lines.append(spell(step))
    return lines
