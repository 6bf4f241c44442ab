"""The arithmetic of ART1's three phases. One that is still to come shows only its rule."""

from dataclasses import replace

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, Trace, largest, numbered, shown, term
from nnstudio.engine.families.resonance import search
from nnstudio.engine.families.resonance.search import PHASE, RESETS, UNIT
from nnstudio.engine.numerics.layout import address
from nnstudio.engine.training.model import State
from nnstudio.support.messages import Message


def phases(before: State, state: State, x: Array, name: str, fraction: tuple[float, float]) -> Trace:
    phase = state["turn"][PHASE]
    stages = _recognition(before, state, x, name), _comparison(state, x), _outcome(before, state, fraction)
    present = 0 if phase == search.RECOGNISED else 1 if phase < search.RESET else 2
    return tuple(replace(stage, active=place == present) for place, stage in enumerate(stages))


def _recognition(before: State, state: State, x: Array, name: str) -> Stage:
    unit = int(state["turn"][UNIT])
    # A unit's forward weights that are not zero are all alike.
    weights = before["forward"][unit]
    working = f"{shown(x[weights > 0].sum())} × {term(weights.max())}"
    sums = (Sum(numbered("S", unit), working, state["scores"][unit]),)
    wins = Message("Category {unit} wins.", unit=unit + 1)
    if not before["used"][unit]:
        wins = Message("Unit {unit}, still unused, wins.", unit=unit + 1)
    if state["turn"][RESETS] > state["reset"][unit]:
        gloss = Message("Of the units not reset, the highest score wins")
        return Stage(Message("Search for {name}", name=name), "S = w·x", sums, wins, gloss=gloss)
    return Stage(
        Message("Recognition of {name}", name=name),
        "S = w·x",
        sums,
        wins,
        gloss=Message("The highest score wins"),
    )


def _comparison(state: State, x: Array) -> Stage:
    gloss = Message("The match: the share of the input x that lies in the category t")
    stage = Stage(Message("Comparison"), "M = |x ∧ t| / |x|", gloss=gloss)
    if state["turn"][PHASE] == search.RECOGNISED:
        return stage
    match, vigilance = state["test"]
    return replace(
        stage,
        sums=(Sum("M", f"{shown(state['z'].sum())} / {shown(x.sum())}", match),),
        remark=Message("It reaches the vigilance, {vigilance}.", vigilance=shown(vigilance))
        if match >= vigilance
        else Message("It is below the vigilance, {vigilance}.", vigilance=shown(vigilance)),
    )


def _outcome(before: State, state: State, fraction: tuple[float, float]) -> Stage:
    phase, unit, z = state["turn"][PHASE], int(state["turn"][UNIT]), state["z"]
    top, bottom = map(shown, fraction)
    if phase == search.RECOGNISED:
        return Stage(Message("Learning or reset"), Message("The match decides which"))
    scaled = "z" if top == "1" else f"{top} z"
    learning = Stage(Message("Learning"), f"z = x ∧ t,  w = {scaled} / ({bottom} + |z|)")
    if phase == search.MATCHED:
        return learning
    if phase == search.LEARNED:
        cell = largest(z, 1)[0]
        working = f"{top} × {shown(z[cell])} / ({bottom} + {shown(z.sum())})"
        weight = Sum("w", working, state["forward"][unit, cell], address("forward", unit, cell))
        remark = Message("Category {unit} now keeps only the cells in both.", unit=unit + 1)
        if not before["used"][unit]:
            remark = Message("Unit {unit} was unused. It becomes a new category.", unit=unit + 1)
        return replace(learning, sums=(weight,), remark=remark)
    if phase == search.MISMATCHED:
        return Stage(Message("Reset"), Message("A category that fails is set aside"))
    remark = Message("No unit is left, so this pattern gets no category.")
    if phase == search.RESET:
        remark = Message(
            "Next to try: unit {unit}.", unit=search.strongest(state["scores"], state["reset"]) + 1
        )
    return Stage(
        Message("Reset"), Message("Category {unit} is set aside for this input", unit=unit + 1), (), remark
    )
