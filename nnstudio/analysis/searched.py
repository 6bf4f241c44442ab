"""Whether a search for initial weights beat plain restarts of the same cost."""

import numpy as np

from nnstudio.analysis.findings import main_score
from nnstudio.analysis.scored import Scored
from nnstudio.analysis.scoring.scores import score
from nnstudio.analysis.scoring.significance import is_clearly_better
from nnstudio.support.messages import N_, Message

_GAIN = N_("The search beat plain restarts on the test rows: {scores}. Another seed may not repeat this.")
_LOSS = N_("The search did worse than plain restarts on the test rows: {scores}.")
_TIE = N_("The search gained nothing beyond the noise on the test rows: {scores}.")
_NO_GAIN = N_("The search gained nothing on the test rows: {scores}.")
_UNTESTED = N_("With no test rows, no gain from the search can be claimed. On the training rows: {scores}.")


def search_verdict(network: Scored) -> Message | None:
    if (plain := network.plain_predictions) is None:
        return None
    data, searched = network.data, network.predictions["test" if network.tests else "train"]
    own, rival = score(data, searched), score(data, plain)
    scores = Message(
        "{searched}, against {plain} from {count} plain {count:restart|restarts} at {share} of the cost",
        searched=main_score(own),
        plain=main_score(rival),
        count=round(float(np.mean([each.count for each in network.plain_restarts]))),
        share=f"{np.mean([each.cost_share for each in network.plain_restarts]):.0%}",
    )
    if not network.tests:
        return Message(_UNTESTED, scores=scores)
    if is_clearly_better(data, searched, plain, slice(None)):
        return Message(_GAIN, scores=scores)
    if is_clearly_better(data, plain, searched, slice(None)):
        return Message(_LOSS, scores=scores)
    is_ahead = own["right"] > rival["right"] if data.classes else (own["rmse"] or 0) < (rival["rmse"] or 0)
    return Message(_TIE if is_ahead else _NO_GAIN, scores=scores)
