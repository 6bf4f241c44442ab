"""A row of the table, and the way that every row is timed."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple


class Timed(NamedTuple):
    seconds: float
    result: Any


def interleaved(*works: Callable[[], Any], rounds: int = 3) -> list[Timed]:
    """Each work's least processor time, with its last result.

    They take turns, so a busy moment counts against none. The best round is one that compiled nothing.
    """
    best = [Timed(math.inf, None)] * len(works)
    for _ in range(rounds):
        for place, work in enumerate(works):
            began = time.process_time()
            result = work()
            best[place] = Timed(min(time.process_time() - began, best[place].seconds), result)
    return best


@dataclass(frozen=True)
class Row:
    work: str
    peer: str
    # What the same work cost each, in seconds or bytes.
    theirs: float
    ours: float
    # How many times faster we must be; with `within`, how many times the peer's cost we may spend.
    target: float
    within: bool = False
    # How the two results compare, in words, and whether ours is good enough for its speed to count.
    quality: str = ""
    is_sound: bool = True
    unit: str = "s"

    @property
    def ratio(self) -> float:
        return self.ours / self.theirs if self.within else self.theirs / self.ours

    @property
    def is_met(self) -> bool:
        return self.is_sound and (self.ratio <= self.target if self.within else self.ratio >= self.target)
