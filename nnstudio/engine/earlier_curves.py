"""The curves of earlier tries, kept beside the present one and named by the settings that differed."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from nnstudio.engine.experiment import Experiment
from nnstudio.engine.figures.thinning import thinned
from nnstudio.engine.training.history import Curves
from nnstudio.engine.training.model import EarlierCurves
from nnstudio.engine.training.supervised import Supervised
from nnstudio.support.messages import Message, Text
from nnstudio.support.settings import Spec

MAX_BRANCHES = 4
# A longer list, such as a painted cue, is no value to name in a legend.
_MAX_ITEMS = 4


@dataclass(frozen=True, eq=False)
class Branch:
    experiment: Experiment
    curves: Curves


def branches_after(
    kept: tuple[Branch, ...], left: Branch | None, experiment: Experiment, *, restarted: bool
) -> tuple[Branch, ...]:
    """Those worth showing beside `experiment`. `left` is the way that has just been given up, if any."""
    if left:
        others = (each for each in kept if any(_differences(each.experiment, left.experiment)))
        kept = (*others, Branch(left.experiment, _outline(left.curves)))
    return tuple(each for each in kept if _compares(each.experiment, experiment, restarted))[-MAX_BRANCHES:]


def named_curves(branches: tuple[Branch, ...], experiment: Experiment) -> tuple[EarlierCurves, ...]:
    """A try under the present settings would only lie beneath the present curve, so it waits unseen."""
    named = []
    for branch in branches:
        if names := [_named(*each) for each in _differences(branch.experiment, experiment)]:
            name = names[0] if len(names) == 1 else Message("{one}, {other}", one=names[0], other=names[1])
            named.append(
                EarlierCurves(name if len(names) < 3 else Message("{name}, …", name=name), branch.curves)
            )
    return tuple(named)


def _differences(old: Experiment, new: Experiment) -> Iterator[tuple[Spec, Any]]:
    values = new.values()
    for spec, value in (*old.model.entries(), *old.seeding.entries()):
        # Where edits were made is a record, and no choice of the user's.
        if values.get(spec.name, value) != value and spec.name != "addressed_in":
            yield spec, value


def _compares(old: Experiment, new: Experiment, restarted: bool) -> bool:
    """Whether the two measure the same thing on the same data."""
    if old.table is not new.table or old.roles != new.roles or old.model.name != new.model.name:
        return False
    measures = [each.model.error_name() for each in (old, new) if isinstance(each.model, Supervised)]
    if measures and measures[0] != measures[1]:
        return False
    differences = (*_differences(old, new), *_differences(new, old))
    return not any(
        spec.section == "data" or (restarted and not _is_short(value)) for spec, value in differences
    )


def _is_short(value: Any) -> bool:
    return not isinstance(value, dict) and not (isinstance(value, tuple | list) and len(value) > _MAX_ITEMS)


def _named(spec: Spec, value: Any) -> Text:
    if not _is_short(value):
        return Message("{setting} as before", setting=Message(spec.title))
    if isinstance(value, bool):
        told: Text = Message("on") if value else Message("off")
    elif isinstance(value, str):
        told = Message(spec.choices[value]) if value in spec.choices else value
    else:
        items = value if isinstance(value, tuple | list) else (value,)
        told = ", ".join(f"{each:g}" if isinstance(each, float) else str(each) for each in items)
    return Message("{setting}: {value}", setting=Message(spec.title), value=told or Message("None"))


def _outline(curves: Curves) -> Curves:
    """Only the rows that a screen can show."""
    places = np.arange(len(curves.rows))
    kept = [thinned(places, curves[name])[0] for name in ("step", *curves.names)]
    return Curves(curves.names, curves.rows[np.unique(np.concatenate(kept))])
