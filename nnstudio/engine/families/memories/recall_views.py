"""Recall as it goes: the start and its damage, the stored patterns, the energy and the overlaps."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from nnstudio.engine.families.memories.base import Memory, pattern_name
from nnstudio.engine.families.memories.learner import overlap_curve
from nnstudio.engine.families.memories.states import bipolar
from nnstudio.engine.figures import Plot, Stroke, Tiles
from nnstudio.engine.figures.interactions import Pressed
from nnstudio.engine.training.model import Setup, Snapshot, View
from nnstudio.engine.views.curves import curve_plot
from nnstudio.engine.views.patterns import MAX_TILES, pattern_tiles, patterns_view
from nnstudio.support.messages import Message, Text

_MORE_NOISE, _ERASE_HALF, _NEXT_PATTERN = range(3)
_NOISE_PER_PRESS = 0.1
_NEXT_HALF = {"none": "bottom", "bottom": "top", "top": "left", "left": "right", "right": "none"}


def _change_start(setup: Setup, snapshot: Snapshot[Memory], interaction: Stroke | Pressed) -> Setup:
    settings, start = setup.values(), snapshot.state["cue"].copy()
    if len(settings["probe"]) == len(start):
        # The last stroke may not have reached the snapshot yet.
        start = np.array(settings["probe"])
    if isinstance(interaction, Stroke):
        start[list(interaction.cells)] = 1 if interaction.on else -1
    elif interaction.button == _MORE_NOISE:
        rng = np.random.default_rng([setup.seed, *(start > 0).astype(int)])
        flipped = rng.permutation(len(start))[: max(1, round(_NOISE_PER_PRESS * len(start)))]
        start[flipped] = -bipolar(start[flipped])
    elif interaction.button == _ERASE_HALF:
        return setup.with_values({"erase": _NEXT_HALF[settings["erase"]], "noise": 0})
    else:
        return setup.with_values({"cue": settings["cue"] % len(snapshot.data.x) + 1})
    return setup.with_values({"probe": start})


def recall_view(draw: Callable[[Snapshot[Any]], Tiles]) -> View:
    buttons = (Message("Add noise"), Message("Erase half"), Message("Next"))
    return View("state", Message("Recall"), draw, interact=_change_start, buttons=buttons)


def _memories(snapshot: Snapshot[Memory]) -> Tiles:
    outputs = snapshot.model.outputs(snapshot.state["u"])
    overlaps = bipolar(snapshot.data.x[:MAX_TILES]) @ np.sign(outputs) / len(outputs)
    captions = [Message("{share:.0%} alike", share=(1 + each) / 2) for each in overlaps]
    found = snapshot.model.match(snapshot)
    return pattern_tiles(snapshot, captions, found.indices[0] if found.kind == "pattern" else None)


def _energy(snapshot: Snapshot[Memory]) -> Plot:
    return curve_plot(snapshot, {"energy": ""}, Message("energy"), by="step")


def _overlaps(snapshot: Snapshot[Memory]) -> Plot:
    data, curves = snapshot.data, snapshot.curves
    indices = [index for index in range(len(data.x)) if overlap_curve(index) in curves.names]
    names: dict[str, Text] = {overlap_curve(index): pattern_name(data, index) for index in indices}
    label = (
        Message("1 the same, −1 the inverse")
        if len(indices) == len(data.x)
        else Message("the {shown} most like the start", shown=len(indices))
    )
    plot = curve_plot(snapshot, names, label, by="step")
    strongest = max((curves.at(name, snapshot.step) for name in names), key=abs)
    return replace(plot, marker=(snapshot.step, strongest), y_range=(-1, 1))


def overlap_view(*, extra: bool = False) -> View:
    return View("overlaps", Message("Overlap with each memory"), _overlaps, extra=extra)


PATTERNS = patterns_view(Message("Stored patterns"), _memories)
ENERGY = View("energy", Message("Energy"), _energy)
