"""The committee as a model. No list of families offers it: its schedule makes it from the small network."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.backprop.model import Backprop
from nnstudio.engine.families.committee.averaging import Averaged
from nnstudio.engine.families.committee.learner import CommitteeLearner
from nnstudio.engine.families.committee.recipes import FOLDS, GROUP_TITLES, recipes, skewed_targets
from nnstudio.engine.families.committee.views import committee_views
from nnstudio.engine.training.inner_folds import groups_of
from nnstudio.engine.training.model import Snapshot, View, Weights
from nnstudio.engine.training.stopping import Limits
from nnstudio.engine.training.supervised import Supervised
from nnstudio.support.messages import N_, Message
from nnstudio.support.settings import known, setting, specs


def _fold_count(data: Dataset) -> int:
    return min(FOLDS, int(groups_of(data).max()) + 1)


class Committee(Averaged):
    name = "committee"
    title = N_("Committee of networks")
    about = N_(
        "Several kinds of network, averaged by how well each predicts rows that it did not learn from."
    )
    learns_in_rounds = True

    small: dict[str, Any] = setting(
        {},
        N_("Small network"),
        N_("The settings of the one network that it is compared with."),
        section="none",
    )

    @classmethod
    def beside(cls, small: Backprop, data: Dataset) -> Self:
        assert data.targets
        transfers: dict[str, Sequence[str]] = {"small": known(small.transfer), "linear": ("purelin",)}
        transfers |= {group: recipe.transfers for group, recipe in recipes(data).items()}
        kinds, folds = [group for group in GROUP_TITLES if group in transfers], _fold_count(data)
        groups: dict[str, Sequence[str]] = {
            group: [f"member{place * folds + fold + 1}" for fold in range(folds)]
            for place, group in enumerate(kinds)
        }
        lows = zip(data.output_names, data.targets.low, skewed_targets(data), strict=True)
        return cls(
            **{name: getattr(small, name) for name in specs(Supervised)},
            members={name: transfers[group] for group, names in groups.items() for name in names},
            groups=groups,
            lowest={name: low / 2 for name, low, is_skewed in lows if is_skewed},
            small=small.values(),
        )

    def delivered(self, snapshot: Snapshot[Self]) -> Snapshot[Self]:
        """Without the members that have no share."""
        members = {name: self.members[name] for name, share in self.shares(snapshot.weights).items() if share}
        groups = {group: names for group, names in self.groups.items() if names[0] in members}
        weights = {
            name: array for name, array in snapshot.weights.items() if name.partition("_")[0] in members
        }
        return replace(
            snapshot, model=self.with_values({"members": members, "groups": groups}), weights=weights
        )

    def fold_weights(self, snapshot: Snapshot[Self]) -> list[tuple[Array, Weights]]:
        shares, rows = self.shares(snapshot.weights), snapshot.data.split.train[snapshot.state["rows"]]
        found: list[tuple[Array, Weights]] = []
        for fold, own in enumerate(zip(*self.groups.values(), strict=True)):
            total = sum(shares[name] for name in own)
            alone = {
                f"{name}_share": np.array([(name in own) * share / total]) for name, share in shares.items()
            }
            found.append((rows[snapshot.state["folds"] == fold], {**snapshot.weights, **alone}))
        return found

    def resolved(self, data: Dataset) -> Self:
        """Nothing is automatic. Settings from a file are checked, since the members trust them."""
        small = Backprop().with_values(self.small)
        folds, named = _fold_count(data), [name for names in self.groups.values() for name in names]
        if (
            small.resolved(data).values() != small.values()
            or tuple(small.transfer) != tuple(self.members[self.groups["small"][0]])
            or named != list(self.members)
            or any(len(names) != folds for names in self.groups.values())
            or not np.isfinite(list(self.lowest.values())).all()
        ):
            raise ValueError("the committee's settings disagree")
        return self

    def limits(self) -> Limits:
        return Limits(10**9)

    def learner(self, data: Dataset, rng: np.random.Generator) -> CommitteeLearner:
        return CommitteeLearner(self, data, Backprop().with_values(self.small), rng)

    def progress(self, snapshot: Snapshot[Self]) -> Message:
        return Message("out-of-fold error {error}", error=f"{snapshot.curves.at('error', snapshot.step):.3g}")

    def views(self, data: Dataset) -> tuple[View, ...]:
        return committee_views(self, data)
