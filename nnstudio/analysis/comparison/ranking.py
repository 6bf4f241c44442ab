"""A comparison's trials summed up for each configuration, and ranked. The test rows are never read."""

import math
import statistics
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from nnstudio.analysis.comparison.configurations import Configuration
from nnstudio.analysis.comparison.selection import tested_apart
from nnstudio.analysis.comparison.trials import RANKED_CURVES, Trial
from nnstudio.analysis.study import Study, StudyRecord
from nnstudio.data.table import Array
from nnstudio.engine.training.stopping import REASONS
from nnstudio.support.messages import Message, Text, tr


def _median(values: Iterable[float]) -> float:
    return statistics.median(list(values) or [math.nan])


def finite(value: float) -> float | None:
    return value if math.isfinite(value) else None


def short(value: float, digits: int = 3) -> str:
    if 10**digits <= abs(value) < 1e6:
        return f"{value:.0f}"
    return f"{value:.{digits}g}".replace("e-0", "e-") if math.isfinite(value) else "–"


@dataclass(frozen=True, eq=False)
class RankingRow:
    configuration: Configuration
    # Its place in the list of configurations, which gives its colour.
    number: int
    # By seed, those under way included.
    trials: Mapping[int, Trial]
    # By seed and best first, for the finished trials. One that diverged or failed counts as infinite.
    scores: Mapping[int, float]

    @property
    def median(self) -> float:
        return _median(self.scores.values())

    @property
    def successful_seeds(self) -> list[int]:
        """Best first."""
        return [seed for seed, score in self.scores.items() if math.isfinite(score)]

    @property
    def row_errors(self) -> list[Array]:
        return [self.trials[seed].row_errors for seed in self.successful_seeds]

    @property
    def spread(self) -> tuple[float, float]:
        scores = [self.scores[seed] for seed in self.successful_seeds] or [math.nan]
        return scores[0], scores[-1]

    @property
    def epochs(self) -> float:
        return _median(self.trials[seed].epochs for seed in self.successful_seeds)

    @property
    def seconds(self) -> float:
        return _median(self.trials[seed].seconds for seed in self.successful_seeds)

    @property
    def problem(self) -> Message | None:
        return next((trial.problem for trial in self.trials.values() if trial.problem), None)

    def count(self, ending: str) -> int:
        return sum(trial.ending == ending for trial in self.trials.values())

    def remark(self, seeds: int) -> str:
        failed, diverged, done = self.count("failed"), self.count("diverged"), len(self.scores)
        if failed and failed == done:
            return tr("cannot run")
        remarks = [
            tr("{count} diverged", count=diverged) * bool(diverged),
            tr("{count} failed", count=failed) * bool(failed),
            tr("{done} of {count} run", done=done, count=seeds) * (done < seeds),
        ]
        return ", ".join(filter(None, remarks))

    def summary(self) -> dict[str, Any]:
        """As plain values. What is not a finite number is None."""
        runs = [
            {
                "seed": seed,
                "score": finite(self.scores[seed]),
                "epochs": trial.epochs,
                "seconds": trial.seconds,
                "stop_reason": trial.ending,
                "stop_message": str(trial.problem or Message(REASONS[trial.ending])),
            }
            for seed, trial in self.trials.items()
            if trial.ending
        ]
        return {
            "name": self.configuration.name,
            "settings": dict(self.configuration.values),
            "median": finite(self.median),
            "lowest": finite(self.spread[0]),
            "highest": finite(self.spread[1]),
            "epochs": finite(self.epochs),
            "seconds": finite(self.seconds),
            "reached_goal": self.count("goal"),
            "diverged": self.count("diverged"),
            "problem": str(self.problem) if self.problem else None,
            "runs": runs,
        }


@dataclass(frozen=True, eq=False)
class Ranking:
    # Best first, if they are ranked.
    rows: tuple[RankingRow, ...]
    seeds: tuple[int, ...]
    curve: str
    unit: Text
    # Whether the configurations' curves measure different things, so that the scores are raw errors.
    is_mixed: bool
    has_goal: bool
    cross_validates: bool = False

    @property
    def ranked_by(self) -> str | None:
        return "cross_validation" if self.cross_validates else RANKED_CURVES.get(self.curve)

    @property
    def done(self) -> int:
        return sum(len(row.scores) for row in self.rows)

    @property
    def best(self) -> RankingRow | None:
        return next((row for row in self.rows if row.successful_seeds), None)

    def record(self, row: RankingRow, seed: int) -> StudyRecord | None:
        """What to carry a run on from. A project keeps no weights of its runs, so they may be untrained."""
        record = row.trials[seed].record
        if row is not self.best or not len(row.trials[seed].row_errors):
            return record
        ranked = [each for each in self.rows if math.isfinite(each.median)]
        errors = [(each.configuration.experiment.model, each.row_errors) for each in ranked]
        return tested_apart(record or Study(row.configuration.seeded(seed)).record(), errors)

    def _criterion(self) -> Message:
        if self.cross_validates:
            return Message(
                "Ranked by median MSE on held-out rows. That is not a test score: the final network is "
                "tested separately."
            )
        if self.curve == "validation":
            return Message("Ranked by median validation error. The test rows are kept for Results.")
        if self.curve == "leave_one_out":
            return Message("Ranked by median leave-one-out error. The test rows are kept for Results.")
        if self.curve == "error":
            return Message(
                "Ranked by median training error, which rewards memorising: there are no validation rows."
            )
        return Message("This model has no error to rank by, so the table gives its {curve}.", curve=self.unit)

    def basis(self) -> list[Message]:
        """What the order means, and what it does not."""
        if not self.curve:
            return []
        notes = [self._criterion()]
        if self.is_mixed and not self.cross_validates:
            notes.append(
                Message("The curves are on different scales, so the table gives MSE in the target's units.")
            )
        counts = {
            (seed, trial.rows) for row in self.rows for seed, trial in row.trials.items() if trial.curve
        }
        if len(counts) > len(dict(counts)):
            notes.append(Message("These settings give the configurations different training rows."))
        return notes

    def table(self) -> tuple[list[str], list[list[str]]]:
        """The headers and the lines, without the columns that have nothing to say."""
        rows = self.rows
        titles = {
            "validation": tr("Validation"),
            "leave_one_out": tr("Leave-one-out"),
            "error": tr("Training"),
            "": tr("Median"),
        }
        digits = 2 if self.ranked_by else 3
        title = (
            tr("Held out") if self.cross_validates else titles.get(self.curve, str(self.unit).capitalize())
        )
        columns = {
            tr("Configuration"): [row.configuration.name for row in rows],
            title: [short(row.median) for row in rows],
            tr("Range"): [
                " … ".join(dict.fromkeys(short(end, digits) for end in row.spread)) for row in rows
            ],
            tr("Epochs"): [f"{row.epochs:.0f}" if row.successful_seeds else "–" for row in rows],
            tr("Seconds"): [short(row.seconds, 2) for row in rows],
        }
        if self.has_goal:
            columns[tr("At goal")] = [f"{row.count('goal')}/{len(row.scores)}" for row in rows]
        if any(remarks := [row.remark(len(self.seeds)) for row in rows]):
            columns[tr("Remark")] = remarks
        return list(columns), [list(line) for line in zip(*columns.values(), strict=True)]


def ranking_of(
    configurations: tuple[Configuration, ...],
    seeds: tuple[int, ...],
    trials: Mapping[tuple[Configuration, int], Trial],
) -> Ranking:
    measured = [trial for trial in trials.values() if trial.curve]
    first = measured[0] if measured else Trial()
    is_mixed = any((trial.curve, trial.scale) != (first.curve, first.scale) for trial in measured)
    cross_validates = any(trial.cross_validates for trial in measured)

    def score(trial: Trial) -> float:
        is_raw = cross_validates or (is_mixed and not math.isnan(trial.raw_error))
        value = trial.raw_error if is_raw else trial.value
        return value if trial.succeeded and math.isfinite(value) else math.inf

    rows = []
    for number, configuration in enumerate(configurations):
        own = {seed: trials[configuration, seed] for seed in seeds if (configuration, seed) in trials}
        scores = {seed: score(trial) for seed, trial in own.items() if trial.ending}
        best_first = dict(sorted(scores.items(), key=lambda item: item[1]))
        rows.append(RankingRow(configuration, number, own, best_first))
    if first.curve in RANKED_CURVES or cross_validates:
        rows.sort(key=_rank)
    has_goal = any(trial.has_goal or trial.ending == "goal" for trial in measured)
    return Ranking(tuple(rows), seeds, first.curve, first.unit, is_mixed, has_goal, cross_validates)


def _rank(row: RankingRow) -> tuple[float, int, float]:
    """Equal errors go by the successful runs, then by the epochs: times would not repeat."""
    if not row.successful_seeds:
        return math.inf, 0, math.inf
    return row.median, -len(row.successful_seeds), row.epochs
