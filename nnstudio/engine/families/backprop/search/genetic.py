"""A real-coded genetic algorithm (Holland, 1975; Michalewicz, 1996). Each child is made in three steps:

    selection    each parent, p and q, is the fitter of two individuals drawn at random
    crossover    c = a p + (1 − a) q, with a drawn from [0, 1] for each weight; without crossover, c = p
    mutation     w = c + m, where m is 0, or for a few weights is drawn from a normal distribution

The fittest individual lives on unchanged in place of the first child, so the best error never rises.
`p`, `q`, `a`, `c` and `m` are [individuals, weights], and `drawn` is [parent, candidate, individuals].
"""

import numpy as np

from nnstudio.engine.explain.trace import Stage, Sum, term
from nnstudio.engine.families.backprop.search.base import Fitness, Search, lower_error
from nnstudio.engine.training.model import State
from nnstudio.support.messages import N_, Message
from nnstudio.support.settings import setting

# The standard deviation of a mutation. Initial weights are of about size 1.
_MUTATION_SIZE = 0.3


class Genetic(Search):
    name = "genetic"
    title = N_("Genetic (GA-BP)")

    crossover: float = setting(
        0.8,
        N_("Crossover rate"),
        N_("The probability that a child is a blend of two parents, and not a copy of one."),
        section="network",
        more=True,
        ge=0,
        le=1,
    )
    mutation: float = setting(
        0.1,
        N_("Mutation rate"),
        N_("The probability that each of a child's weights gets a random change."),
        section="network",
        more=True,
        ge=0,
        le=1,
    )

    def advance(self, state: State, fitness: Fitness, rng: np.random.Generator) -> State:
        individuals, errors = state["individuals"], state["errors"]
        count, shape = len(individuals), individuals.shape
        drawn = rng.integers(count, size=(2, 2, count))
        p, q = individuals[np.where(errors[drawn[:, 0]] <= errors[drawn[:, 1]], drawn[:, 0], drawn[:, 1])]
        a = np.where(rng.random((count, 1)) < self.crossover, rng.random(shape), 1.0)
        c = a * p + (1 - a) * q
        m = np.where(rng.random(shape) < self.mutation, rng.normal(0, _MUTATION_SIZE, shape), 0.0)
        children = c + m
        children[0] = individuals[errors.argmin()]
        state |= {"individuals": children, "errors": fitness(children)}
        return {"drawn": drawn, "p": p, "q": q, "a": a, "c": c, "m": m}

    def explain(self, before: State, work: State, place: int, name: str) -> tuple[Stage, ...]:
        p, q, a, c, m = (float(work[key][-1, place]) for key in "pqacm")
        pairs = before["errors"][work["drawn"][:, :, -1]]
        parents = tuple(lower_error(f"E({parent})", *pair) for parent, pair in zip("pq", pairs, strict=True))
        return (
            Stage(
                Message("Selection"),
                Message("Each parent is the fitter of two individuals drawn at random"),
                parents,
                Message("This is the making of one child. The fittest individual lives on unchanged."),
            ),
            Stage(
                Message("Crossover"),
                "c = a p + (1 − a) q",
                (Sum(f"c {name}", f"{term(a)} × {term(p)} + (1 − {term(a)}) × {term(q)}", c),),
                gloss=Message("a is random, or 1 where there is no crossover"),
            ),
            Stage(
                Message("Mutation"),
                "w = c + m",
                (Sum(f"w {name}", f"{term(c)} + {term(m)}", c + m),),
                gloss=Message("m is random, or 0 where there is no mutation"),
            ),
        )
