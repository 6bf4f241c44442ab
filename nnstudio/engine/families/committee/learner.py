"""Trains all the members side by side, a round a step. After any round the state is a whole committee."""

import math
import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from nnstudio.data.likeness import sampled
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, Trace
from nnstudio.engine.families.backprop.model import Backprop
from nnstudio.engine.families.committee.averaging import Averaged, Link, member_outputs, named_layers
from nnstudio.engine.families.committee.members import AdamMember, Member, RidgeMember, SmallMember
from nnstudio.engine.families.committee.recipes import (
    BATCH,
    FOLDS,
    GROUP_TITLES,
    RECORD_DECAYS,
    ROUNDS,
    recipes,
)
from nnstudio.engine.families.committee.shares import (
    calibrating_sharpness,
    excess,
    greedy_shares,
    row_errors,
    sharpened,
    steadied,
)
from nnstudio.engine.training.inner_folds import groups_of, inner_folds
from nnstudio.engine.training.model import EPOCH, STEP, Learner, State, StepUnit, Weights, form_of
from nnstudio.support.messages import Message, Problem, Text

# Bounds on time and memory. Each member draws its own rows, so together they learn from far more.
_MAX_JUDGED_ROWS, _MAX_MEMBER_ROWS = 10_000, 50_000
# A group keeps its latest weights unless they are this many standard errors worse than its best.
# Averaging cancels much of what one member overfits, so it pays to stop late.
_LEEWAY = {"smooth": 2, "ramps": 4, "screened": 2, "small": math.inf, "linear": 0}


@dataclass(frozen=True, eq=False)
class _Seat:
    name: str
    member: Member
    # Its fold, as places among the judged rows.
    fold: Array
    # The names of its own state.
    keys: tuple[str, ...]


class CommitteeLearner(Learner[Averaged]):
    """Beside each member's kept layers, the state holds, for some `rows` of x:

    `folds`    [row], the fold that it is in
    `outputs`  [group, row, output], each from the kept member that did not learn from the row
    `best`     [group, row], the errors at each group's best round
    and the groups' `shares`. A member's own state, under "name.", is dropped after the last round.
    """

    def __init__(self, model: Averaged, data: Dataset, small: Backprop, rng: np.random.Generator) -> None:
        super().__init__(model, data)
        self.curves = ("error", *model.groups, "noise")
        folds, planned = inner_folds(data, FOLDS, rng), recipes(data)
        rows = sampled(np.arange(len(data.x)), _MAX_JUDGED_ROWS)
        self._epochs = math.ceil(planned["smooth"].steps * BATCH / np.sum(~folds[0]))
        self._seats: dict[str, list[_Seat]] = {group: [] for group in model.groups}
        for group, names in model.groups.items():
            for name, held, own_rng in zip(names, folds, rng.spawn(FOLDS), strict=False):
                own = own_rng.permutation(np.flatnonzero(~held))[:_MAX_MEMBER_ROWS]
                member: Member
                if group in planned:
                    member = AdamMember(data, own, planned[group], own_rng)
                else:
                    member = (
                        SmallMember(data, own, small, own_rng) if group == "small" else RidgeMember(data, own)
                    )
                start = member.start()
                self._seats[group].append(_Seat(name, member, np.flatnonzero(held[rows]), tuple(start)))
                self.state |= {f"{name}.{key}": array for key, array in start.items()}
        self._form = form_of(self.state)
        self.state |= {
            "rows": rows,
            "folds": np.argmax(folds, axis=0)[rows],
            "outputs": np.zeros((len(model.groups), len(rows), data.t.shape[1])),
            "best": np.full((len(model.groups), len(rows)), np.inf),
            "sharpness": np.ones(1),
        }
        self._judge({seat.name: self._tried(seat) for seat in self._all_seats()})

    def _all_seats(self) -> list[_Seat]:
        return [seat for seats in self._seats.values() for seat in seats]

    def _tried(self, seat: _Seat) -> tuple[list[Link], Array]:
        """Its layers as they stand, and their outputs on its fold."""
        layers, x = (
            seat.member.layers(self.state[f"{seat.name}.w"]),
            self.data.x[self.state["rows"][seat.fold]],
        )
        return layers, member_outputs(self.model.members[seat.name], layers, x)

    def _own(self, seat: _Seat) -> State:
        return {key: self.state[f"{seat.name}.{key}"] for key in seat.keys}

    def _round(self, seat: _Seat) -> tuple[list[Link], Array]:
        own = self._own(seat)
        with np.errstate(all="ignore"):
            seat.member.learn(own, int(self.state["clock"][STEP]))
            self.state |= {f"{seat.name}.{key}": array for key, array in own.items()}
            return self._tried(seat)

    def _judge(self, tried: dict[str, tuple[list[Link], Array]]) -> None:
        state = self.state
        t, row_groups = self.data.t[state["rows"]], groups_of(self.data)[state["rows"]]
        for place, (group, seats) in enumerate(self._seats.items()):
            outputs = np.empty(t.shape)
            for seat in seats:
                outputs[seat.fold] = tried[seat.name][1]
            errors = row_errors(outputs, t)
            if errors.mean() < state["best"][place].mean():
                state["best"][place] = errors
            worse, noise = excess(errors, state["best"][place], row_groups)
            if worse <= 0 or worse <= _LEEWAY[group] * noise:
                state["outputs"][place] = outputs
                for seat in seats:
                    state |= named_layers(seat.name, tried[seat.name][0])
        state["shares"] = greedy_shares(state["outputs"], t)
        if self.data.inputs.line.spans:
            restrained = np.array([group in RECORD_DECAYS for group in self._seats])
            state["shares"] = steadied(state["shares"], restrained, state["outputs"], t)
        if self.data.classes and state["clock"][STEP] in range(ROUNDS, 0, -5):
            state["sharpness"][0] = calibrating_sharpness(state["outputs"], state["shares"], t)

    def _check_members(self) -> None:
        """Their own states may come from a file, and the kernels check nothing."""
        try:
            if not self._form.items() <= form_of(self.state).items():
                raise ValueError("a member's state has another shape")
            for seat in self._all_seats():
                seat.member.verify(self._own(seat))
        except ValueError as error:
            raise Problem(
                "This committee cannot go on learning: its project is damaged, or was saved by another "
                "version. Reset it and train again."
            ) from error

    def learn(self, steps: int) -> Array:
        rows, clock, seats = [], self.state["clock"], self._all_seats()
        # Members share nothing, so the number of threads changes no bit.
        with ThreadPoolExecutor(os.cpu_count(), "nnstudio-member") as pool:
            for _ in range(min(steps, ROUNDS - clock[STEP])):
                self._check_members()
                tried = list(pool.map(self._round, seats))
                clock[STEP] += 1
                clock[EPOCH] = math.ceil(self._epochs * clock[STEP] / ROUNDS)
                self._judge({seat.name: each for seat, each in zip(seats, tried, strict=True)})
                rows.append(self.row())
        if self.ending():
            self.state = {key: array for key, array in self.state.items() if "." not in key}
        return np.reshape(rows, (-1, 2 + len(self.curves)))

    def ending(self) -> str | None:
        return "rounds" if self.state["clock"][STEP] >= ROUNDS else None

    def verify(self, state: State) -> None:
        """Only what predicts is checked here, so that a finished committee opens under any later recipes."""
        if not all(isinstance(array, np.ndarray) and array.dtype.kind in "fiub" for array in state.values()):
            raise ValueError("the saved state holds something other than numbers")
        for name in ("clock", "rows", "folds", "outputs", "best", "shares", "sharpness"):
            if (state[name].shape, state[name].dtype) != (self.state[name].shape, self.state[name].dtype):
                raise ValueError("the saved state has another shape")
        if state["clock"].min() < 0 or not 0 <= state["rows"].min() <= state["rows"].max() < len(self.data.x):
            raise ValueError("the saved state is out of range")
        outputs = self.model.forward(self.weights(state), self.data.x[:1], every_member=True)
        if outputs.shape != self.data.t[:1].shape or not np.isclose(state["shares"].sum(), 1):
            raise ValueError("the saved members are another committee's")

    def weights(self, state: State) -> Weights:
        found: dict[str, Array] = {}
        for share, names in zip(state["shares"], self.model.groups.values(), strict=True):
            for name in names:
                layers = self.model.layers_of(name, state)
                layers[-1] = layers[-1][0] * state["sharpness"], layers[-1][1] * state["sharpness"]
                found |= {f"{name}_share": np.array([share / len(names)])} | named_layers(name, layers)
        return found

    def measure(self) -> list[float]:
        t, row_groups = self.data.t[self.state["rows"]], groups_of(self.data)[self.state["rows"]]
        whole, each = row_errors(mixture(self.state, self.data), t), row_errors(self.state["outputs"], t)
        noise = excess(each[list(self.model.groups).index("small")], whole, row_groups)[1]
        return [whole.mean(), *each.mean(axis=1), noise]

    def step_units(self) -> dict[StepUnit, Text]:
        return {"step": Message("Round")}

    def explain(self, before: State) -> Trace:
        whole, *each, _ = self.measure()
        titles = [str(Message(GROUP_TITLES[group])) for group in self.model.groups]
        errors = tuple(Sum(f"E({title})", "", error) for title, error in zip(titles, each, strict=True))
        shares = (
            Sum(f"s({title})", "", share) for title, share in zip(titles, self.state["shares"], strict=True)
        )
        return (
            Stage(
                Message("Members"), Message("Each learns a little more, and predicts its own fold"), errors
            ),
            Stage(Message("Shares"), "y = Σ s y", (*shares, Sum("E", "", whole)), after=True),
        )


def mixture(state: State, data: Dataset) -> Array:
    """The committee's scaled outputs for the judged rows, from members that did not learn from them."""
    outputs = sharpened(state["outputs"], state["sharpness"][0]) if data.classes else state["outputs"]
    return np.tensordot(state["shares"], outputs, 1)
