"""Everything that decides a result, as one frozen value. Undo swaps two of them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from nnstudio.data.derived import with_formulas
from nnstudio.data.roles import Roles
from nnstudio.data.table import Table
from nnstudio.engine.families import family
from nnstudio.engine.lags import lag_count, lag_settings
from nnstudio.engine.model import Model
from nnstudio.engine.supervised import Supervised
from nnstudio.messages import N_, SettingProblem
from nnstudio.settings import Settings, setting, specs


class Chance(Settings):
    seed: int = setting(
        0,
        N_("Seed"),
        N_("Decides the starting weights and which rows are held back. The same seed gives the same result."),
        ge=0,
        lt=2**31,
    )


@dataclass(frozen=True)
class Experiment:
    table: Table
    roles: Roles = field(default_factory=Roles)
    model: Model = field(default_factory=lambda: family("backprop")())
    chance: Chance = field(default_factory=Chance)

    @property
    def seed(self) -> int:
        return self.chance.seed

    def values(self) -> dict[str, Any]:
        return {"model": self.model.name} | self.roles.values() | self.model.values() | self.chance.values()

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
        model = self.model
        if (wanted := family(rest.pop("model", model.name))) is not type(model):
            model = model.switched_to(wanted)
        roles = self.roles.with_values({name: rest.pop(name) for name in specs(Roles) if name in rest})
        chance = self.chance.with_values({name: rest.pop(name) for name in specs(Chance) if name in rest})
        return replace(self, roles=roles, model=model.with_values(rest), chance=chance)

    def _with_lags(self, count: int) -> Experiment:
        if not isinstance(self.model, Supervised):
            raise SettingProblem("{model} learns from no target, so it takes no lags.", model=self.model.name)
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
