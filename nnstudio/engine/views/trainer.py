"""The trainer's own state against time."""

from dataclasses import replace
from functools import partial
from typing import Any

from nnstudio.engine.figures import Plot
from nnstudio.engine.trainers.base import BatchTrainer
from nnstudio.engine.training.model import Snapshot, View
from nnstudio.engine.views.curves import curve_plot
from nnstudio.support.messages import Message, Text


def _size(name: str, label: Text, snapshot: Snapshot[Any]) -> Plot:
    return curve_plot(snapshot, {name: ""}, label, by="epoch", log=True)


def _count(name: str, label: Text, snapshot: Snapshot[Any]) -> Plot:
    plot = curve_plot(snapshot, {name: ""}, label, by="epoch")
    return replace(plot, y_range=(0, 1.1 * max(float(plot.series[0].y.max()), 5)))


_VIEWS = {
    name: View(name, title, partial(draw, name, label), extra=True)
    for name, title, label, draw in (
        ("gradient", Message("Gradient"), Message("length of the gradient"), _size),
        ("rate", Message("Learning rate"), Message("rate"), _size),
        ("mu", Message("Damping μ"), "μ", _size),
        ("damping", Message("Damping λ"), "λ", _size),
        ("effective", Message("Effective weights"), "γ", _count),
        ("units", Message("Hidden units"), Message("units"), _count),
    )
}


def trainer_views(trainer: object, *, grows: bool = False) -> tuple[View, ...]:
    """One for each curve that a run of this trainer has, beside its errors."""
    names = ("gradient", *trainer.curves) if isinstance(trainer, BatchTrainer) else ()
    return tuple(_VIEWS[name] for name in (*names, *["units"] * grows))
