"""ART1's settings."""

from typing import Annotated, Literal

from pydantic import Field

from nnstudio.engine.training.binary import Binarising
from nnstudio.engine.views.patterns import PatternModel
from nnstudio.support.messages import N_
from nnstudio.support.settings import Auto, setting

MAX_UNITS = 10_000


class Art1Settings(Binarising, PatternModel):
    units: Auto | Annotated[int, Field(ge=1, le=MAX_UNITS)] = setting(
        "auto",
        N_("Max categories"),
        N_("How many units stand ready to become categories."),
        section="network",
    )
    rule: Literal["course", "hagan"] = setting(
        "course",
        N_("Forward weights"),
        N_("How a template z becomes forward weights. Both favour the smaller of two templates that fit."),
        section="network",
        words={"course": N_("z / (0.5 + |z|)"), "hagan": N_("L z / (L − 1 + |z|)")},
    )
    choice: float = setting(
        2.0,
        N_("L"),
        N_("The constant L of the second rule for forward weights."),
        section="network",
        more=True,
        gt=1,
    )
    vigilance: float = setting(
        0.8,
        N_("Vigilance"),
        N_("The share of a pattern that a category must match. Higher makes more and finer categories."),
        live=True,
        editor="slider",
        ge=0,
        le=1,
    )
    epochs: int = setting(
        100,
        N_("Max passes"),
        N_("Training stops when a whole pass changes nothing, or after this many passes."),
        live=True,
        ge=0,
        le=100_000,
    )

    @property
    def fraction(self) -> tuple[float, float]:
        """The a and b of the forward weights, a z / (b + |z|)."""
        return (1.0, 0.5) if self.rule == "course" else (self.choice, self.choice - 1)
