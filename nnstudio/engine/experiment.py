"""Everything that decides a result, as one frozen value. Undo swaps two of them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from nnstudio.data.formulas.derived import with_formulas
from nnstudio.data.roles.column_roles import Roles
from nnstudio.data.series.absent_steps import with_absent_steps
from nnstudio.engine.families import family
from nnstudio.engine.families.committee.schedule import CommitteeSchedule
from nnstudio.engine.figures.interactions import Interaction
from nnstudio.engine.imported.committee import ImportedCommittee
from nnstudio.engine.imported.supervised import Imported
from nnstudio.engine.imported.unsupervised import ImportedClusters, ImportedUnsupervised
from nnstudio.engine.lags import is_lone_series, lag_count, lag_settings, lone_series_clock
from nnstudio.engine.training.model import Model, Seeding, Setup, Snapshot, View
from nnstudio.engine.training.schedule import Schedule
from nnstudio.engine.training.supervised import Supervised
from nnstudio.support.messages import SettingProblem

# An imported network is not designed here, so no list of families offers it.
_IMPORTED: dict[str, type[Model]] = {
    each.name: each for each in (Imported, ImportedCommittee, ImportedUnsupervised, ImportedClusters)
}


def schedule_for(*, has_committee: bool) -> type[Schedule]:
    return CommitteeSchedule if has_committee else Schedule


@dataclass(frozen=True)
class Experiment(Setup):
    roles: Roles = field(default_factory=Roles)
    model: Model = field(default_factory=lambda: family("backprop")())
    seeding: Seeding = field(default_factory=Seeding)

    def with_values(self, changes: Mapping[str, Any]) -> Experiment:
        """A copy with settings changed by name, the model's own name among them.

        `lags` is short for the delays and roles that predict the target from that many earlier rows.
        """
        rest = dict(changes)
        if "lags" in rest:
            count = lag_count(rest.pop("lags"))
            if "delays" in rest:
                raise SettingProblem("Give lags or delays, not both: lags=3 stands for delays=1,2,3.")
            return self.with_values(rest)._with_lags(count)
        if "derive" in rest:
            return replace(self, table=with_formulas(self.table, rest.pop("derive"))).with_values(rest)
        name = rest.pop("model", self.model.name)
        wanted = _IMPORTED.get(str(name)) or family(name)
        model = self.model if wanted is type(self.model) else self.model.switched_to(wanted)
        return Setup.with_values(replace(self, model=model), rest)

    def as_asked(self, settings: Mapping[str, Any]) -> Experiment:
        """`with_values`, for the settings that a user named in a command or a call."""
        experiment = self.with_values(settings)
        return replace(experiment, model=experiment.model.as_asked(settings)).with_every_step()

    def with_every_step(self) -> Experiment:
        """For a table that has just been read: a series by itself gets an empty row for each absent step."""
        if not is_lone_series(self.table, self.roles, self.model):
            return self
        table = with_absent_steps(self.table, lone_series_clock(self.table, self.roles))
        is_changed = table is not self.table and is_lone_series(table, self.roles, self.model)
        return replace(self, table=table) if is_changed else self

    def alone(self) -> Experiment:
        """A copy that trains one network, and no committee."""
        return replace(self, model=self.model.alone())

    def after(self, view: View, snapshot: Snapshot[Any], interaction: Interaction) -> Experiment:
        """A copy with what the user did in a view."""
        changed = view.interact(self, snapshot, interaction) if view.interact else self
        assert isinstance(changed, Experiment)
        return changed

    def _with_lags(self, count: int) -> Experiment:
        if not isinstance(self.model, Supervised):
            raise SettingProblem("{model} is unsupervised, so it takes no lags.", model=self.model.name)
        return self.with_values(lag_settings(self.table, self.roles, count, self.model.sequences))

    def differs_only_live(self, other: Experiment) -> bool:
        """Whether a run of this experiment can carry on as the other."""
        mine, theirs = self.values(), other.values()
        live = {spec.name for spec, _ in self.model.entries() if spec.live}
        return (
            self.table is other.table
            and mine.keys() == theirs.keys()
            and all(mine[name] == theirs[name] for name in mine.keys() - live)
        )
