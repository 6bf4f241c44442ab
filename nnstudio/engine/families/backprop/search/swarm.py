"""Particle swarm optimisation (Kennedy and Eberhart, 1995), with the inertia of Shi and Eberhart (1998).

    v ← ω v + c₁ r₁ (p − x) + c₂ r₂ (g − x), held within ± the top speed        x ← x + v

x is a particle's weights, p the best that it has had, and g the best that any has had. r₁ and r₂ are drawn
from [0, 1] for each weight. g is [weights], and the others are [particles, weights].
The defaults are those of Clerc and Kennedy (2002), under which the swarm settles.
"""

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, term
from nnstudio.engine.families.backprop.search.base import Fitness, Search
from nnstudio.engine.training.model import State
from nnstudio.support.messages import N_, Message
from nnstudio.support.settings import setting

# Initial weights are of about size 1.
_TOP_SPEED = 0.5


class Swarm(Search):
    name = "swarm"
    title = N_("Swarm (PSO-BP)")

    inertia: float = setting(
        0.73,
        N_("Inertia"),
        N_("The share of its velocity that a particle keeps from one generation to the next: ω."),
        section="network",
        more=True,
        ge=0,
        le=2,
    )
    cognitive: float = setting(
        1.5,
        N_("Cognitive factor"),
        N_("How strongly a particle is drawn to the best weights that it has had itself: c₁."),
        section="network",
        more=True,
        ge=0,
        le=10,
    )
    social: float = setting(
        1.5,
        N_("Social factor"),
        N_("How strongly a particle is drawn to the best weights of the whole swarm: c₂."),
        section="network",
        more=True,
        ge=0,
        le=10,
    )

    def first(self, individuals: Array, errors: Array) -> State:
        own = {"own_best": individuals.copy(), "own_errors": errors.copy()}
        return super().first(individuals, errors) | own | {"velocities": np.zeros_like(individuals)}

    def remembered(self, state: State) -> tuple[Array, Array]:
        return state["own_best"], state["own_errors"]

    def advance(self, state: State, fitness: Fitness, rng: np.random.Generator) -> State:
        x, v, p = state["individuals"], state["velocities"], state["own_best"]
        g = p[state["own_errors"].argmin()]
        r1, r2 = rng.random((2, *x.shape))
        unlimited = self.inertia * v + self.cognitive * r1 * (p - x) + self.social * r2 * (g - x)
        v = np.clip(unlimited, -_TOP_SPEED, _TOP_SPEED)
        x = x + v
        errors = fitness(x)
        has_improved = errors < state["own_errors"]
        state |= {"individuals": x, "errors": errors, "velocities": v}
        state["own_best"] = np.where(has_improved[:, None], x, p)
        state["own_errors"] = np.minimum(errors, state["own_errors"])
        return {"r1": r1, "r2": r2, "g": g, "unlimited": unlimited, "v": v}

    def explain(self, before: State, work: State, place: int, name: str) -> tuple[Stage, ...]:
        x, old, p = (float(before[key][-1, place]) for key in ("individuals", "velocities", "own_best"))
        r1, r2, unlimited, v = (float(work[key][-1, place]) for key in ("r1", "r2", "unlimited", "v"))
        pulls = (
            f"{term(factor)} × {term(r)} × ({term(best)} − {term(x)})"
            for factor, r, best in ((self.cognitive, r1, p), (self.social, r2, work["g"][place]))
        )
        return (
            Stage(
                Message("Velocity"),
                "v ← ω v + c₁ r₁ (p − x) + c₂ r₂ (g − x)",
                (Sum(f"v {name}", " + ".join([f"{term(self.inertia)} × {term(old)}", *pulls]), unlimited),),
                Message("The speed is held to {most}.", most=_TOP_SPEED) if v != unlimited else "",
                gloss=Message("For one particle: p is its own best, g is the swarm's, and r is random"),
            ),
            Stage(Message("Position"), "x ← x + v", (Sum(f"x {name}", f"{term(x)} + {term(v)}", x + v),)),
        )
