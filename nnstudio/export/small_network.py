"""A committee is too long to read. Its equation is that of the small network trained beside it."""

from copy import copy

from nnstudio.analysis.network import Trained
from nnstudio.analysis.scoring.scores import SCORE_TITLES, score_text
from nnstudio.support.messages import tr, translated


def for_equation(network: Trained) -> Trained:
    """Only for its weights and steps. Its scores are among the committee's baselines."""
    if not network.offer:
        return network
    small = copy(network)
    small.snapshot, small.offer = network.offer.snapshot, None
    return small


def equation_caveat(network: Trained) -> list[str]:
    """Sentences that say whose equation it is; none where it is the network's own."""
    if not network.offer:
        return []
    lines = [
        tr(
            "This is the equation of the small network that was trained beside the committee, so its "
            "predictions are not the committee's. For those, export the workbook or code."
        )
    ]
    name, scores = "accuracy" if network.data.classes else "rmse", network.scores
    if small := scores.get("baselines", {}).get("small_network"):
        lines.append(
            tr(
                "{score} on the test rows: {small} for the small network, {committee} for the committee.",
                score=translated(SCORE_TITLES[name]),
                small=score_text(name, small[name]),
                committee=score_text(name, scores["test"][name]),
            )
        )
    else:
        lines.append(tr("No rows have been tested, so neither has a test score."))
    return lines
