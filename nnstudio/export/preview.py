"""What to show of an export before it is saved: the file itself, or for a binary one what it holds."""

from dataclasses import dataclass

from nnstudio.analysis.network import Trained
from nnstudio.export import Format
from nnstudio.export.description import describe
from nnstudio.export.formats.equation import equation_lines
from nnstudio.support.messages import Message, tr

_MAX_SHOWN = 30_000


@dataclass(frozen=True)
class Preview:
    summary: Message
    shown: str
    # Empty for a file that is not text.
    whole_text: str = ""


def preview_of(network: Trained, form: Format, name: str) -> Preview:
    text = form.contents(network, name).decode("utf-8-sig") if form.is_text else ""
    if text:
        shown = text
    elif form.obstacle:
        shown = "\n".join([tr("The file computes these steps."), "", *equation_lines(network)])
    else:
        blocks = describe(network).blocks
        shown = "\n".join(f"{each.name:<15} {' × '.join(map(str, each.values.shape))}" for each in blocks)
    summary = (
        Message("It stands alone: raw inputs go in, and predictions come out in your units.")
        if form.obstacle
        else Message("Every weight, with the scaling that the inputs need first.")
    )
    if form.is_equation and network.offer:
        summary = Message("A committee is too long to read, so this is the small network beside it.")
    return Preview(summary, shown[:_MAX_SHOWN] + ("\n…" if len(shown) > _MAX_SHOWN else ""), text)
