"""Adding and removing hidden units and layers in the diagram."""

from typing import Any

from nnstudio.engine.figures.interactions import Reshape
from nnstudio.engine.training.model import Setup, Snapshot
from nnstudio.engine.training.weight_edits import NO_WEIGHT_EDITS

_NEW_LAYER_UNITS = 3


def reshaped(setup: Setup, snapshot: Snapshot[Any], interaction: Reshape) -> Setup:
    settings, place = setup.values(), interaction.layer - 1
    hidden = list(snapshot.model.hidden if settings["hidden"] == "auto" else settings["hidden"])
    transfers = ["auto"] * (len(hidden) + 1) if settings["transfer"] == "auto" else list(settings["transfer"])
    if interaction.action == "add layer":
        hidden.insert(interaction.layer, _NEW_LAYER_UNITS)
        transfers.insert(interaction.layer, transfers[0] if len(transfers) > 1 else "auto")
    elif interaction.action == "remove layer" or (interaction.action == "remove unit" and hidden[place] == 1):
        del hidden[place], transfers[place]
    else:
        hidden[place] += 1 if interaction.action == "add unit" else -1
    return setup.with_values(NO_WEIGHT_EDITS | {"hidden": hidden, "transfer": transfers})
