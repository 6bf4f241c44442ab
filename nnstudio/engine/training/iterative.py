"""What every network that learns epoch by epoch shares: its goal, its validation rows and its stops."""

import math
from typing import Annotated, Literal

from pydantic import Field

from nnstudio.engine.training.stopping import Limits
from nnstudio.engine.training.supervised import Share, Supervised
from nnstudio.support.messages import N_
from nnstudio.support.settings import Auto, known, setting


class Iterative(Supervised):
    """A network that lowers its error epoch by epoch."""

    goal: float = setting(
        0.0,
        N_("Error goal"),
        N_("Training stops once the error on the scaled training rows is this low."),
        live=True,
        ge=0,
    )
    epochs: int = setting(
        1000,
        N_("Max epochs"),
        N_("An epoch is one pass through the training rows. Training stops after this many."),
        live=True,
        ge=0,
        le=10_000_000,
    )
    validation: Literal["auto", "none"] | Share = setting(
        "auto",
        N_("Validate on"),
        N_("The share of rows used for early stopping: training ends when the network starts to overfit."),
        section="data",
        more=True,
        editor="share",
        words={"none": N_("Nothing")},
    )
    patience: Auto | Annotated[int, Field(ge=0, le=10_000_000)] = setting(
        "auto",
        N_("Patience"),
        N_(
            "Training stops after this many epochs in a row with no better validation error, and keeps the "
            "best weights. 0 never stops early."
        ),
        more=True,
        live=True,
    )
    seconds: Literal["none"] | Annotated[float, Field(gt=0)] = setting(
        "none",
        N_("Max seconds"),
        N_("Training stops after this much computing time. Such a stop does not repeat exactly."),
        more=True,
        live=True,
    )
    restarts: int = setting(
        1,
        N_("Restarts"),
        N_("Trains this many times from random weights and keeps the best, judged without the test rows."),
        more=True,
        ge=1,
        le=1000,
    )

    def validation_share(self, rows: int) -> float:
        if self.validation == "auto":
            # Fewer rows than this make too noisy a judge, and "test on nothing" means train on all.
            return 0.15 if rows >= 200 and self.holdout != "none" else 0
        return 0 if self.validation == "none" else self.validation

    def limits(self) -> Limits:
        seconds = math.inf if self.seconds == "none" else self.seconds
        patience = known(self.patience)
        return Limits(self.epochs, self.goal, seconds, patience=patience, first_step=self.generations_first)
