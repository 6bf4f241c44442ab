"""A race's heats summed up for each entrant, and ranked. The test rows are never read."""

from __future__ import annotations

import math
import statistics
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from nnstudio.analysis.comparison.configurations import Entrant
from nnstudio.analysis.comparison.selection import tested_apart
from nnstudio.analysis.comparison.trials import RANKINGS, Heat
from nnstudio.analysis.study import Study, StudyRecord
from nnstudio.engine.training.stopping import REASONS
from nnstudio.support.messages import Message, Text, tr


def _median(values: Iterable[float]) -> float:
    return statistics.median(list(values) or [math.nan])


def _finite(value: float) -> float | None:
    return value if math.isfinite(value) else None


def short(value: float, digits: int = 3) -> str:
    if 10**digits <= abs(value) < 1e6:
        return f"{value:.0f}"
    return f"{value:.{digits}g}".replace("e-0", "e-") if math.isfinite(value) else "–"


@dataclass(frozen=True, eq=False)
class Standing:
    entrant: Entrant
    # Its place in the line-up, which gives its colour.
    number: int
    # By seed, those under way included.
    heats: Mapping[int, Heat]
    # By seed and best first, for the finished heats. One that diverged or failed counts as infinite.
    scores: Mapping[int, float]

    @property
    def median(self) -> float:
        return _median(self.scores.values())

    @property
    def sound_seeds(self) -> list[int]:
        """Best first."""
        return [seed for seed, score in self.scores.items() if math.isfinite(score)]

    @property
    def spread(self) -> tuple[float, float]:
        sound = [self.scores[seed] for seed in self.sound_seeds] or [math.nan]
        return sound[0], sound[-1]

    @property
    def epochs(self) -> float:
        return _median(self.heats[seed].epochs for seed in self.sound_seeds)

    @property
    def seconds(self) -> float:
        return _median(self.heats[seed].seconds for seed in self.sound_seeds)

    @property
    def problem(self) -> Message | None:
        return next((heat.problem for heat in self.heats.values() if heat.problem), None)

    def count(self, ending: str) -> int:
        return sum(heat.ending == ending for heat in self.heats.values())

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
                "score": _finite(self.scores[seed]),
                "epochs": heat.epochs,
                "seconds": heat.seconds,
                "stop_reason": heat.ending,
                "stop_message": str(heat.problem or Message(REASONS[heat.ending])),
            }
            for seed, heat in self.heats.items()
            if heat.ending
        ]
        return {
            "name": self.entrant.name,
            "settings": dict(self.entrant.values),
            "median": _finite(self.median),
            "lowest": _finite(self.spread[0]),
            "highest": _finite(self.spread[1]),
            "epochs": _finite(self.epochs),
            "seconds": _finite(self.seconds),
            "reached_goal": self.count("goal"),
            "diverged": self.count("diverged"),
            "problem": str(self.problem) if self.problem else None,
            "runs": runs,
        }


@dataclass(frozen=True, eq=False)
class Standings:
    # Best first, if they are ranked.
    rows: tuple[Standing, ...]
    seeds: tuple[int, ...]
    curve: str
    unit: Text
    # Whether the entrants' curves measure different things, so that the scores are raw errors.
    is_mixed: bool
    has_goal: bool
    cross_validates: bool = False

    @property
    def ranked_by(self) -> str | None:
        return "cross_validation" if self.cross_validates else RANKINGS.get(self.curve)

    @property
    def done(self) -> int:
        return sum(len(row.scores) for row in self.rows)

    @property
    def leader(self) -> Standing | None:
        return next((row for row in self.rows if row.sound_seeds), None)

    def record(self, row: Standing, seed: int) -> StudyRecord | None:
        """What to carry a run on from. A project keeps no weights of its runs, so they may be untrained."""
        record = row.heats[seed].record
        if row is not self.leader or not len(row.heats[seed].row_errors):
            return record
        errors = [
            (each.entrant.experiment.model, [each.heats[seed].row_errors for seed in each.sound_seeds])
            for each in self.rows
            if math.isfinite(each.median)
        ]
        return tested_apart(record or Study(row.entrant.seeded(seed)).record(), errors)

    def basis(self) -> list[Message]:
        """What the order means, and what it does not."""
        if not self.curve:
            return []
        if self.cross_validates:
            notes = [
                Message(
                    "Ranked by median MSE on held-out rows. That is not a test score: the final network is "
                    "tested separately."
                )
            ]
        elif self.curve == "validation":
            notes = [Message("Ranked by median validation error. The test rows are kept for Results.")]
        elif self.curve == "leave_one_out":
            notes = [Message("Ranked by median leave-one-out error. The test rows are kept for Results.")]
        elif self.curve == "error":
            notes = [
                Message(
                    "Ranked by median training error, which rewards memorising: there are no validation rows."
                )
            ]
        else:
            notes = [
                Message(
                    "This model has no error to rank by, so the table gives its {curve}.", curve=self.unit
                )
            ]
        if self.is_mixed and not self.cross_validates:
            notes.append(
                Message("The curves are on different scales, so the table gives MSE in the target's units.")
            )
        counts = {(seed, heat.rows) for row in self.rows for seed, heat in row.heats.items() if heat.curve}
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
            tr("Configuration"): [row.entrant.name for row in rows],
            title: [short(row.median) for row in rows],
            tr("Range"): [
                " … ".join(dict.fromkeys(short(end, digits) for end in row.spread)) for row in rows
            ],
            tr("Epochs"): [f"{row.epochs:.0f}" if row.sound_seeds else "–" for row in rows],
            tr("Seconds"): [short(row.seconds, 2) for row in rows],
        }
        if self.has_goal:
            columns[tr("At goal")] = [f"{row.count('goal')}/{len(row.scores)}" for row in rows]
        if any(remarks := [row.remark(len(self.seeds)) for row in rows]):
            columns[tr("Remark")] = remarks
        return list(columns), [list(line) for line in zip(*columns.values(), strict=True)]


def standings_of(
    entrants: tuple[Entrant, ...], seeds: tuple[int, ...], heats: Mapping[tuple[Entrant, int], Heat]
) -> Standings:
    measured = [heat for heat in heats.values() if heat.curve]
    first = measured[0] if measured else Heat()
    is_mixed = any((heat.curve, heat.scale) != (first.curve, first.scale) for heat in measured)
    cross_validates = any(heat.cross_validates for heat in measured)

    def score(heat: Heat) -> float:
        is_raw = cross_validates or (is_mixed and not math.isnan(heat.raw_error))
        value = heat.raw_error if is_raw else heat.value
        return value if heat.is_sound and math.isfinite(value) else math.inf

    rows = []
    for number, entrant in enumerate(entrants):
        own = {seed: heats[entrant, seed] for seed in seeds if (entrant, seed) in heats}
        scores = {seed: score(heat) for seed, heat in own.items() if heat.ending}
        rows.append(Standing(entrant, number, own, dict(sorted(scores.items(), key=lambda item: item[1]))))
    if first.curve in RANKINGS or cross_validates:
        rows.sort(key=_rank)
    has_goal = any(heat.has_goal or heat.ending == "goal" for heat in measured)
    return Standings(tuple(rows), seeds, first.curve, first.unit, is_mixed, has_goal, cross_validates)


def _rank(row: Standing) -> tuple[float, int, float]:
    """Equal errors go by the sound runs, then by the epochs: times would not repeat."""
    return (row.median, -len(row.sound_seeds), row.epochs) if row.sound_seeds else (math.inf, 0, math.inf)
