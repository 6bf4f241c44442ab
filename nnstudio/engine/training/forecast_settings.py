"""The settings of a network that predicts a series from its own past."""

from typing import Annotated, Literal

from pydantic import Field

from nnstudio.engine.training.model import Model
from nnstudio.support.messages import N_
from nnstudio.support.settings import Auto, setting

MAX_STEPS = 1000
Switch = Literal["auto", "yes", "no"]
_SWITCH_WORDS = {"yes": N_("Yes"), "no": N_("No")}


class ForecastSettings(Model):
    horizon: Literal["auto", "none"] | Annotated[int, Field(ge=1, le=MAX_STEPS)] = setting(
        "auto",
        N_("Horizon"),
        N_("How many steps ahead a forecast is scored. Automatic takes one season, or six steps."),
        section="data",
        words={"none": N_("Not scored")},
    )
    season: Literal["auto", "none"] | Annotated[int, Field(ge=2, le=10_000)] = setting(
        "auto",
        N_("Season"),
        N_("The rows after which a series repeats, such as 12 months. Automatic goes by the dates."),
        section="data",
        more=True,
    )
    logarithm: Switch = setting(
        "auto",
        N_("Logarithm"),
        N_("The network learns the logarithm of the series, which suits swings that grow with its level."),
        section="data",
        more=True,
        words=_SWITCH_WORDS,
    )
    differences: Auto | Annotated[tuple[Annotated[int, Field(ge=1, le=10_000)], ...], Field(max_length=3)] = (
        setting(
            "auto",
            N_("Differences"),
            N_(
                "The network learns the change over this many rows: 1 takes out a trend, and 12 the season "
                "of a monthly series. Type none for the values themselves."
            ),
            section="data",
            more=True,
        )
    )
    smoothing: Switch = setting(
        "auto",
        N_("With smoothing"),
        N_(
            "Averages the network's forecast with seasonal exponential smoothing, which steadies it. "
            "Automatic does so for a dated series with no other inputs."
        ),
        section="data",
        more=True,
        words=_SWITCH_WORDS,
    )
