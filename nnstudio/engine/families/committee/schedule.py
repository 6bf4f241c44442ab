"""The runs of the default: the restarts of one small network, and then a committee that must beat it."""

from collections.abc import Mapping
from typing import Any

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.backprop.choices import MANY_ROWS
from nnstudio.engine.families.backprop.model import Backprop
from nnstudio.engine.families.committee.learner import mixture
from nnstudio.engine.families.committee.model import Committee
from nnstudio.engine.families.committee.recipes import ROUNDS, SMALL_ROUNDS, small_epochs
from nnstudio.engine.families.committee.verdict import for_committee, for_small, noise_of
from nnstudio.engine.training.model import Model, Snapshot
from nnstudio.engine.training.run import Run
from nnstudio.engine.training.schedule import Offer, Schedule
from nnstudio.support.messages import Message
from nnstudio.support.settings import known

# One wild prediction makes the noise as large as the difference, so that must be modest too.
_MAX_EXCESS = 0.07
# As a share of the targets' variance, an error that is only rounding.
_EXACT = 1e-9
# Of the time, for the progress bar.
_SMALL_SHARE = 0.12


class CommitteeSchedule(Schedule):
    @classmethod
    def first_model(cls, asked: Model, data: Dataset) -> Model:
        small = asked.resolved(data)
        assert isinstance(small, Backprop)
        weights, trainer = small.layers_for(data).layout.size, known(small.trainer)
        return small.with_values({"epochs": small_epochs(weights, data, is_quadratic=trainer.is_quadratic)})

    @classmethod
    def restored_model(cls, family: type[Model], values: Mapping[str, Any]) -> Model:
        return super().restored_model(Committee if "members" in values else family, values)

    @property
    def _committee(self) -> Run | None:
        return self.runs.get(self.count)

    @property
    def _small_suffices(self) -> bool:
        """Whether it is as good within two standard errors, on the rows left out of each fold."""
        run = self._committee
        if run is None or run.furthest < SMALL_ROUNDS:
            return True
        assert isinstance(run.model, Committee)
        # Nothing would keep its predictions of a skewed target above zero.
        return self._is_as_good(run) and not run.model.lowest and not self.is_overruled

    def _is_as_good(self, run: Run) -> bool:
        whole, small = run.curves["error"][-1], run.curves["small"][-1]
        exact = _EXACT * self.data.t.var(axis=0).mean()
        if self.data.inputs.line.spans and small > exact:
            # A record's few stretches cannot show that one network would do in later years.
            return False
        allowed = max(min(noise_of(run.curves), _MAX_EXCESS * whole), exact)
        return bool(small - whole <= allowed)

    @property
    def first(self) -> Run:
        return self.runs[min(self.runs)] if self._committee else self.run

    @property
    def run(self) -> Run:
        has_lost = self._committee and self._committee.stop and self._small_suffices
        return self.first if has_lost else super().run

    @property
    def finished(self) -> bool:
        return self._committee is not None and self.run.finished

    def advance(self, steps: float, seconds: float) -> None:
        if self._committee:
            self.run.advance(steps, seconds)
        elif super().finished:
            assert isinstance(self.run.model, Backprop)
            self.runs[self.count] = self.new_run({0: Committee.beside(self.run.model, self.data)}, self.count)
            self.begun += 1
        else:
            super().advance(steps, seconds)

    def final(self) -> Snapshot[Model]:
        if self._small_suffices:
            return self.first.snapshot()
        snapshot = self.run.snapshot()
        return snapshot.model.delivered(snapshot)

    def offer(self) -> Offer | None:
        if self._small_suffices:
            return None
        settings = {"committee": False, "epochs": self.first.model.limits().epochs}
        linear = {} if self.first.model.values()["hidden"] else {"hidden": ()}
        unvalidated = {"validation": "none"} if len(self.data.x) > MANY_ROWS else {}
        return Offer(self.first.snapshot(), settings | linear | unvalidated)

    def verdict(self) -> Message:
        run = self._committee
        if run is None or run.furthest < SMALL_ROUNDS:
            return Message(
                "This is one small network: training was paused before a committee could be judged."
            )
        if self._small_suffices:
            return for_small(run.curves)
        assert isinstance(run.model, Committee)
        members = len(self.final().model.structure()["members"])
        if self._is_as_good(run) and not run.model.lowest:
            return Message(
                "A committee of {count} members was kept. It was a close choice, and was made without "
                "the test rows.",
                count=members,
            )
        return for_committee(
            run.curves,
            members,
            needs_floor=self._is_as_good(run),
            is_record=bool(self.data.inputs.line.spans),
        )

    def out_of_fold(self) -> tuple[Array, Array] | None:
        run = self._committee
        if run is None or run.step < SMALL_ROUNDS:
            return None
        assert isinstance(run.model, Committee)
        state = run.snapshot().state
        small = state["outputs"][list(run.model.groups).index("small")]
        scaled = small if self._small_suffices else mixture(state, self.data)
        return self.data.split.train[state["rows"]], run.model.unscaled(scaled, self.data)

    def stage(self) -> Message:
        if self._committee is self.run:
            return Message("committee, round {round} of {count}", round=self.run.step, count=ROUNDS)
        return Message("one small network first")

    def progress(self) -> float:
        if self._committee:
            return _SMALL_SHARE + (1 - _SMALL_SHARE) * self._committee.step / ROUNDS
        return _SMALL_SHARE * super().progress()
