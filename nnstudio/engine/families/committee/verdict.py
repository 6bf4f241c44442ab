"""One sentence on whether the committee or the one small network is delivered, and why."""

from nnstudio.engine.training.history import Curves
from nnstudio.support.messages import Message

# The shares are chosen on the rows that judge them, which alone lowers the error by about this much.
_LUCK = 0.02


def noise_of(curves: Curves) -> float:
    """Two standard errors of the difference between the small network's error and the committee's."""
    return float(max(2 * curves["noise"][-1], _LUCK * curves["error"][-1]))


def _percent(part: float, whole: float) -> str:
    share = 100 * part / whole
    return f"{share:,.0f}%" if share >= 10 else f"{share:.2g}%"


def for_committee(curves: Curves, members: int, *, needs_floor: bool, is_record: bool) -> Message:
    """`needs_floor` where the small network is as accurate, and is passed over for that alone."""
    if needs_floor:
        return Message(
            "A committee of {count} members was kept, because one small network could predict this skewed "
            "target below zero.",
            count=members,
        )
    whole, small = curves["error"][-1], curves["small"][-1]
    if is_record and small - whole <= noise_of(curves):
        return Message(
            "A committee of {count} members was kept, because a record's few stretches cannot show that one "
            "small network would do as well later on.",
            count=members,
        )
    return Message(
        "A committee of {count} members was kept, because its out-of-fold squared error is {gain} below "
        "that of one small network.",
        count=members,
        gain=_percent(small - whole, small),
    )


def for_small(curves: Curves) -> Message:
    whole, small, noise = curves["error"][-1], curves["small"][-1], noise_of(curves)
    if not 0 < small - whole <= noise:
        return Message("One small network was kept, because a committee predicted no better out of fold.")
    return Message(
        "One small network was kept, because a committee's out-of-fold squared error is only {gain} lower, "
        "within the noise of {noise}.",
        gain=_percent(small - whole, small),
        noise=_percent(noise, small),
    )
