"""What the memories share. Every row is stored at once, and a run is one recall from a damaged start."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Literal, Self

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array, Column
from nnstudio.engine.explain.trace import shown
from nnstudio.engine.families.memories.states import SETTLED, Match, bipolar, identify, labels_of
from nnstudio.engine.training.model import ModelOutput, Snapshot, Weights
from nnstudio.engine.training.stopping import Limits
from nnstudio.engine.views.patterns import PatternModel, off_value
from nnstudio.support.messages import N_, Message, Problem, Remedy
from nnstudio.support.settings import setting

MAX_UNITS = 4096
CLEAR_PROBE = Remedy(Message("Start from a noisy pattern"), {"probe": ()})


class Memory(PatternModel):
    group: ClassVar[str] = N_("Energy networks")
    stores_patterns = True

    cue: int = setting(1, N_("Start from"), N_("The number of the pattern that recall starts from."), ge=1)
    noise: float = setting(
        0.2,
        N_("Noise"),
        N_("The share of the starting pattern's cells that are flipped."),
        editor="slider",
        ge=0,
        le=1,
    )
    erase: Literal["none", "bottom", "top", "left", "right"] = setting(
        "none",
        N_("Erase"),
        N_("A part of the starting pattern that is switched off, for the network to fill in."),
        words={
            "bottom": N_("Bottom half"),
            "top": N_("Top half"),
            "left": N_("Left half"),
            "right": N_("Right half"),
        },
    )
    probe: tuple[float, ...] = setting(
        (),
        N_("Initial state"),
        N_("A state to start from, cell by cell, in place of a damaged stored pattern."),
        section="none",
    )
    epochs: int = setting(
        100,
        N_("Max sweeps"),
        N_("Recall stops after this many. A sweep is one update for each unit, or one time constant."),
        more=True,
        live=True,
        ge=0,
        le=100_000,
    )

    @property
    def is_graded(self) -> bool:
        """Whether a unit can be anywhere between off and on."""
        return False

    def with_values(self, changes: Mapping[str, Any]) -> Self:
        """Asking for another start gives up one that was painted."""
        asks_for_start = changes.keys() & {"cue", "noise", "erase", "direction"}
        return super().with_values({"probe": (), **changes} if asks_for_start else changes)

    def without_pattern(self, index: int) -> Self:
        cue = self.cue - 1 if self.cue > index + 1 else 1 if self.cue == index + 1 else self.cue
        return self.with_values({"cue": cue, "probe": self.probe})

    @property
    def cue_cells(self) -> slice:
        """The cells that recall starts from."""
        return slice(None)

    def cue_picture(self, cells: Array) -> Array:
        return self.picture(cells)

    def check_start(self, data: Dataset) -> None:
        patterns, units = data.x.shape
        if units > MAX_UNITS:
            raise Problem(
                "A pattern has {count} cells, and the limit is {most}. Use a coarser grid.",
                count=units,
                most=MAX_UNITS,
            )
        if self.cue > patterns:
            raise Problem(
                "There is no pattern {cue} to recall: the table holds {count}.",
                cue=self.cue,
                count=patterns,
                remedy=Remedy(Message("Recall the first"), {"cue": 1}),
            )
        count = len(data.x[0, self.cue_cells])
        allowed = np.abs(self.probe) <= 1 if self.is_graded else np.isin(self.probe, (-1, 0, 1))
        if self.probe and (len(self.probe) != count or not allowed.all()):
            raise Problem(
                N_("The setting probe needs {count} {count:value|values}, each from −1 to 1.")
                if self.is_graded
                else N_("The setting probe needs {count} {count:value|values}, each 0, 1 or −1."),
                count=count,
                remedy=CLEAR_PROBE,
            )

    def start(self, data: Dataset, rng: np.random.Generator) -> Array:
        """The cue, from −1 (off) to 1 (on)."""
        if self.probe:
            return np.array(self.probe) if self.is_graded else bipolar(np.array(self.probe))
        cells = bipolar(data.x[self.cue - 1, self.cue_cells])
        cells[rng.permutation(len(cells))[: round(self.noise * len(cells))]] *= -1
        grid = self.cue_picture(np.arange(len(cells)))
        # A single line has no top and bottom, so its two ends stand for them.
        lines = grid if len(grid) > 1 and self.erase in ("top", "bottom") else grid.T
        half = len(lines) // 2
        if self.erase != "none":
            erased = lines[:half] if self.erase in ("top", "left") else lines[len(lines) - half :]
            cells[erased[~np.isnan(erased)].astype(int)] = -1
        return cells

    def outputs(self, u: Array) -> Array:
        """Every unit's output, from −1 (off) to 1 (on)."""
        return u

    @abstractmethod
    def store(self, data: Dataset) -> Weights: ...

    @abstractmethod
    def is_stable(self, weights: Weights, patterns: Array) -> Array:
        """For each ±1 pattern, whether the network stays in it."""

    def overload_remedy(self) -> Remedy | None:
        return None

    def predicts_untrained(self) -> bool:
        return True

    def limits(self) -> Limits:
        return Limits(self.epochs)

    def scores(self, weights: Weights, data: Dataset) -> dict[str, Any]:
        return {"rows": len(data.x), "stable": int(self.is_stable(weights, bipolar(data.x)).sum())}

    def start_notes(self) -> list[Message]:
        return [Message("Recall starts from the state you gave.", remedy=CLEAR_PROBE)] if self.probe else []

    def advice(self, data: Dataset) -> list[Message]:
        notes = self.start_notes()
        if lost := len(data.x) - self.scores(self.store(data), data)["stable"]:
            notes.append(
                Message(
                    "{lost} of the {count} patterns {lost:is|are} not stable: they are too many, or too "
                    "much alike.",
                    lost=lost,
                    count=len(data.x),
                    remedy=self.overload_remedy(),
                )
            )
        return notes

    def as_output(self, outputs: Array, data: Dataset) -> ModelOutput:
        """Recalled rows, written as the user's table writes them, and what each is."""
        patterns = bipolar(data.x)
        values = outputs if off_value(data) else (outputs + 1) / 2
        names = Column.of_labels("cluster", labels_of(outputs, patterns))
        cells = [
            Column(f"{name}_recalled", "number", values[:, i])
            for i, name in enumerate(data.inputs.unit_names)
        ]
        return ModelOutput(values, (names, *cells))

    def match(self, snapshot: Snapshot[Self]) -> Match:
        return identify(self.outputs(snapshot.state["u"]), bipolar(snapshot.data.x))

    def describe_state(self, snapshot: Snapshot[Self]) -> Message:
        found, data = self.match(snapshot), snapshot.data
        if found.kind == "mixture":
            return Message(
                "at the mixture {formula}", formula=found.formula(lambda at: pattern_name(data, at))
            )
        if found.kind == "pattern":
            return Message("at pattern {name}", name=pattern_name(data, found.indices[0]))
        if found.kind == "inverse":
            return Message("at the inverse of pattern {name}", name=pattern_name(data, found.indices[0]))
        if snapshot.state["status"][0] != SETTLED:
            return Message("at no stored pattern")
        return Message("at a spurious state") if found.kind == "other" else Message("converged, undecided")

    def progress(self, snapshot: Snapshot[Self]) -> Message:
        energy = shown(float(snapshot.state["energy"][0]))
        return Message("energy {energy} · {where}", energy=energy, where=self.describe_state(snapshot))

    def findings(self, snapshot: Snapshot[Self]) -> list[Message]:
        if not snapshot.stop or snapshot.stop.reason != "settled":
            return []
        found, data = self.match(snapshot), snapshot.data
        if found.kind == "pattern":
            return []
        if found.kind == "undecided":
            return [Message("Recall converged with units that are neither on nor off.")]
        name = pattern_name(data, found.indices[0])
        if found.kind == "inverse":
            return [Message("Recall ended in the inverse of {name}, which nobody stored.", name=name)]
        if found.kind == "mixture":
            formula = found.formula(lambda at: pattern_name(data, at))
            return [
                Message(
                    "Recall ended in a spurious mixture: each cell follows the majority of {formula}.",
                    formula=formula,
                )
            ]
        return [
            Message(
                "Recall ended in a spurious state, an energy minimum that nobody stored. Cells that differ "
                "from the nearest pattern, {name}: {count}.",
                name=name,
                count=found.distance,
            )
        ]


def pattern_name(data: Dataset, index: int) -> str:
    return data.row_name(data.split.train[index])
