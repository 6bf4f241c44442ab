"""The search: SciPy's differential evolution for one aim, and pymoo's NSGA-II for several.

In both, a candidate that meets the constraints beats any that does not (Deb's rule).
"""

from collections.abc import Callable

import numpy as np

from nnstudio.analysis.optimising.problem import SearchProblem
from nnstudio.data.table import Array, number_text

# Is told the share that is done. It cancels the search by raising.
Progress = Callable[[float], None]

_RESTARTS, _GENERATIONS = 5, 300
_FRONT_SIZE, _FRONT_GENERATIONS = 100, 200
_WORST_COST = 1e9


def searched(problem: SearchProblem, progress: Progress) -> Array:
    """The best inputs, or a row for each point of the front. If none meets the constraints, the closest."""
    aims = len(problem.objectives)
    if (reaching := _reaching(problem)) is not None:
        return reaching

    def stage(first: float, share: float) -> Progress:
        return lambda done: progress(first + share * done)

    if aims == 1:
        runs = [_evolved(problem, 0, k, stage(k / _RESTARTS, 1 / _RESTARTS)) for k in range(_RESTARTS)]
        return problem.values(min(runs, key=lambda run: run[1])[0][None])
    # NSGA-II is slow to reach the ends of a front, so it is given them.
    ends = [_evolved(problem, k, 0, stage(k / aims / 2, 1 / aims / 2))[0] for k in range(aims)]
    return _front(problem, np.array(ends), stage(0.5, 0.5))


def _reaching(problem: SearchProblem) -> Array | None:
    """Values that can be reached can mostly be reached in many ways. This is the nearest to the data."""
    if any(each.aim.kind != "reach" for each in problem.objectives):
        return None
    texts = [f"({each.formula.written()}) = {number_text(each.aim.value)}" for each in problem.objectives]
    wanted = [problem.constraint(text) for text in texts]
    values = problem.decoded(np.vstack([problem.training_genes(), problem.random_genes[:200]]))
    values = problem.repaired(values, [*problem.equations, *wanted])
    table = problem.candidates.predicted(values)
    is_met = problem.judged(values)[1] + sum(each.violation(table) for each in wanted) == 0
    if not is_met.any():
        return None
    distances = problem.distances.nearest(problem.candidates.raw(table)[is_met])[0]
    return values[is_met][[distances.argmin()]]


def _evolved(problem: SearchProblem, aim: int, restart: int, progress: Progress) -> tuple[Array, float]:
    """The best genes for one aim, and their cost."""
    from scipy.optimize import Bounds, differential_evolution

    count, generation = len(problem.free), 0
    size, rng = int(np.clip(15 * count, 60, 200)), np.random.default_rng([problem.request.seed, aim, restart])

    def cost(genes: Array) -> Array:
        nonlocal generation
        progress(min(generation / _GENERATIONS, 1))
        generation += 1
        costs, violation = problem.judged(problem.values(genes.T))
        own = np.clip(costs[:, aim], -_WORST_COST, _WORST_COST)
        return np.where(violation > 0, _WORST_COST * (2 + violation), own)

    first = rng.random((size, count))
    if not restart:
        # So the result is never worse than the best of these, and a narrow peak at a training row is seen.
        tried = np.vstack([problem.training_genes(), problem.random_genes])
        first[: size // 2] = tried[np.argsort(cost(tried.T), kind="stable")[: size // 2]]
    found = differential_evolution(
        cost,  # type: ignore[arg-type]  # The stubs know no vectorised cost.
        Bounds(np.zeros(count), np.ones(count)),
        strategy="randtobest1bin",
        maxiter=_GENERATIONS,
        init=first,
        recombination=0.9,
        tol=0,
        atol=1e-8,
        polish=False,
        vectorized=True,
        updating="deferred",
        seed=rng,
    )
    return found.x, float(found.fun)


def _front(problem: SearchProblem, ends: Array, progress: Progress) -> Array:
    """In the order of the first aim, from its best."""
    from pymoo.algorithms.moo.nsga2 import NSGA2
    from pymoo.config import Config
    from pymoo.core.problem import Problem as Dimensions

    # It would print this among the JSON.
    Config.warnings["not_compiled"] = False
    known = problem.training_genes()
    known = np.random.default_rng(problem.request.seed).permutation(known)[: _FRONT_SIZE // 2]
    first = np.vstack([ends, known, problem.random_genes])[:_FRONT_SIZE]
    shape = Dimensions(n_var=len(problem.free), n_obj=len(ends), n_ieq_constr=1, xl=0.0, xu=1.0)
    nsga = NSGA2(_FRONT_SIZE, sampling=first)
    nsga.setup(shape, termination=("n_gen", _FRONT_GENERATIONS), seed=problem.request.seed)
    for generation in range(_FRONT_GENERATIONS):
        progress(generation / _FRONT_GENERATIONS)
        if (offspring := nsga.ask()) is None:
            break
        costs, violation = problem.judged(problem.values(offspring.get("X")))
        offspring.set("F", costs, "G", violation[:, None])
        nsga.tell(infills=offspring)
    # Many genes stand for one label or one bound, and so for one point.
    distinct = np.unique(np.round(nsga.opt.get("F"), 6), axis=0, return_index=True)[1]
    return problem.values(nsga.opt.get("X")[distinct])
