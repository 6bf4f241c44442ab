"""What a committee is made of: a line for each kind of member, since their weights would fill a book."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np

from nnstudio.analysis.network import Trained
from nnstudio.engine.layered.members import MemberNetwork, members_of
from nnstudio.engine.views.members import share_text
from nnstudio.export.report.grids import WEIGHT_DIGITS, number, of_lines
from nnstudio.render.document import Paragraph, Part
from nnstudio.support.messages import tr, translated


def _span(sizes: tuple[int, ...]) -> str:
    return str(sizes[0]) if min(sizes) == max(sizes) else f"{min(sizes)}–{max(sizes)}"


def _line(members: list[MemberNetwork]) -> tuple[str, ...]:
    first, count = members[0], len(members)
    # Each member cuts its ramps at places of its own, so their number may differ.
    _, *sizes = map(_span, zip(*(each.sizes for each in members), strict=True))
    layers = " → ".join(f"{size} {each.transfer}" for size, each in zip(sizes, first.layers, strict=True))
    share = share_text(sum(each.share for each in members))
    return translated(first.group) or first.name, layers, str(count), share


def member_parts(network: Trained) -> Iterator[Part]:
    members, structure = members_of(network.model, network.weights), network.model.structure()
    kinds = groupby(
        members, lambda each: (each.group or each.name, [layer.transfer for layer in each.layers])
    )
    formulas = structure["transfers"].items()
    yield of_lines(
        tr("Members"),
        (tr("Kind"), tr("Units of each layer"), tr("Members"), tr("Share")),
        [_line(list(group)) for _, group in kinds],
        "; ".join(f"{name}(n) = {formula}" for name, formula in formulas if formula != f"{name}(n)"),
    )
    yield Paragraph(tr("The prediction is the average of the members' outputs, weighted by their shares."))
    if network.offer:
        yield Paragraph(
            tr(
                "The training rows were cut into folds, and each member of a kind learned without one of "
                "them. The errors on those folds chose the shares. A kind that won no share is left out."
            )
        )
    for name, lowest in structure.get("lowest", {}).items():
        value = number(lowest, WEIGHT_DIGITS)
        yield Paragraph(tr("“{name}” is never predicted below {value}.", name=name, value=value), "item")


def weight_count(network: Trained) -> Paragraph:
    layers = [layer for each in members_of(network.model, network.weights) for layer in each.layers]
    count = sum(np.count_nonzero(layer.weights) + layer.bias.size for layer in layers)
    return Paragraph(
        tr(
            "The members have {count} weights and biases. Export the weights to have them.",
            count=f"{count:,}",
        )
    )
