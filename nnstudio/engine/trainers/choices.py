"""The trainers that any network with a gradient can offer."""

from typing import TypeAlias

from nnstudio.engine.trainers.conjugate import FletcherReeves, PolakRibiere, PowellBeale
from nnstudio.engine.trainers.descent import (
    AdaptiveDescent,
    AdaptiveMomentumDescent,
    Descent,
    MomentumDescent,
)
from nnstudio.engine.trainers.resilient import Resilient
from nnstudio.engine.trainers.scaled import ScaledConjugate
from nnstudio.engine.trainers.secant import Bfgs, OneStepSecant

# They ask a `Loss` only for its error and its gradient, and run under `BatchLearner`.
BatchTrainers: TypeAlias = (
    Descent
    | MomentumDescent
    | AdaptiveDescent
    | AdaptiveMomentumDescent
    | Resilient
    | FletcherReeves
    | PolakRibiere
    | PowellBeale
    | ScaledConjugate
    | Bfgs
    | OneStepSecant
)
