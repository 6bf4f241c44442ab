"""A committee as it learns: each kind's error and share, its fit, and one member at a time."""

from dataclasses import replace

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.engine.families.backprop.overlay import with_overlay
from nnstudio.engine.families.committee.averaging import Averaged
from nnstudio.engine.families.committee.recipes import GROUP_TITLES, ROUNDS
from nnstudio.engine.figures import Plot, Sheet
from nnstudio.engine.training.model import Snapshot, View
from nnstudio.engine.views.curves import curve_plot
from nnstudio.engine.views.fit import fit_view
from nnstudio.engine.views.members import member_view, share_text
from nnstudio.support.messages import N_, Message, Text, translated

# For the legend.
_SHORT_TITLES = {
    "smooth": N_("smooth"),
    "ramps": N_("on ramps"),
    "screened": N_("screened"),
    "small": N_("small"),
    "linear": N_("linear"),
}


def _errors(snapshot: Snapshot[Averaged]) -> Plot:
    names: dict[str, Text] = {"error": Message("committee")}
    names |= {group: Message(_SHORT_TITLES[group]) for group in snapshot.model.groups}
    # Earlier tries measured their training error, which is no match for these.
    plot = curve_plot(replace(snapshot, earlier=()), names, Message("MSE"), by="step", log=True)
    # The untrained members' errors would flatten all the rest.
    whole, *groups = (replace(each, x=each.x[1:], y=each.y[1:]) for each in plot.series)
    series = (*groups, whole) if len(whole.x) else (*plot.series[1:], plot.series[0])
    marker = plot.marker if snapshot.step or not len(whole.x) else None
    return replace(plot, x_label=Message("round"), series=series, marker=marker, x_range=(0, ROUNDS))


def _shares(snapshot: Snapshot[Averaged]) -> Sheet:
    shares = snapshot.model.shares(snapshot.weights)

    def line(title: str, share: float, curve: str) -> tuple[str, ...]:
        return title, share_text(share), f"{snapshot.curves.at(curve, snapshot.step):.3g}"

    lines = [
        line(translated(GROUP_TITLES[group]), sum(shares[name] for name in names), group)
        for group, names in snapshot.model.groups.items()
    ]
    headers = Message("kind"), Message("share"), Message("MSE")
    return Sheet(headers, (*lines, line(str(Message("committee")), 1, "error")), dividers=(1,))


def committee_views(model: Averaged, data: Dataset) -> tuple[View, ...]:
    """The first three have the keys and places of one network's, so that the window stays as it was."""
    return (
        member_view(model),
        with_overlay(fit_view(data), data),
        View("error", Message("Out-of-fold error"), _errors),
        View("shares", Message("Shares"), _shares),
    )
