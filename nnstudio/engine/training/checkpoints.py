"""The moments that a run can return to. Any other moment is the nearest of these plus a replay."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from nnstudio.engine.training.model import STEP, State

_MAX_SPACED = 64
_MAX_RECENT = 16
_MAX_BYTES = 2**27


def copied(state: State) -> State:
    return {name: array.copy() for name, array in state.items()}


@dataclass(frozen=True, eq=False)
class Checkpoint:
    state: State

    @property
    def step(self) -> int:
        return int(self.state["clock"][STEP])

    @property
    def bytes(self) -> int:
        return sum(array.nbytes for array in self.state.values())


class Checkpoints:
    """Some spread evenly in training time over the whole run, and the last few moments, in bounded memory."""

    def __init__(self, spaced: Iterable[Checkpoint]) -> None:
        self._spaced = sorted(spaced, key=lambda each: each.step)
        room = max(2, _MAX_BYTES // self._spaced[-1].bytes)
        self._max_spaced = min(_MAX_SPACED, room)
        self._recent: deque[Checkpoint] = deque(maxlen=min(_MAX_RECENT, room))
        self._spacing = 0.02
        self._worked = 0.0
        # Where the lowest validation error can be replayed from.
        self.before_best: Checkpoint | None = None

    def offer(self, checkpoint: Checkpoint, seconds: float) -> None:
        self._recent.append(checkpoint)
        if checkpoint.step <= self._spaced[-1].step:
            return
        self._worked += seconds
        if self._worked >= self._spacing:
            self._worked = 0.0
            self._add_spaced(checkpoint)

    def _add_spaced(self, checkpoint: Checkpoint) -> None:
        if len(self._spaced) >= self._max_spaced:
            self._spaced = self._spaced[::2]
            self._spacing *= 2
        self._spaced.append(checkpoint)

    def nearest(self, step: int) -> Checkpoint:
        """The latest one at or before `step`."""
        everything = (*self._spaced, *self._recent, self.before_best)
        return max((each for each in everything if each and each.step <= step), key=lambda each: each.step)

    def restart_at(self, checkpoint: Checkpoint) -> None:
        """Forget the future, which a change has made untrue."""
        self._spaced = [each for each in self._spaced if each.step < checkpoint.step]
        self._add_spaced(checkpoint)
        past = [each for each in self._recent if each.step < checkpoint.step]
        self._recent = deque(past, self._recent.maxlen)
        self.before_best = None
