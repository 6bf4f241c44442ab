"""“Predict from the last N rows”, spelled out as the delays and roles that it stands for."""

from collections.abc import Sequence
from typing import Any

from nnstudio.data.roles import Roles, cast
from nnstudio.data.sequences import DelayLine
from nnstudio.data.table import Table


def lag_settings(table: Table, roles: Roles, count: int, sequences: str = "") -> dict[str, Any]:
    """Read every input, and the target's own past, 1 to `count` rows back. 0 goes back to the row itself."""
    delays = tuple(range(1, count + 1)) or (0,)
    if roles.inputs == "auto":
        # Automatic inputs take in the target exactly when delay 0 is absent.
        return {"delays": delays}
    past = DelayLine((1,), in_order=True, sequence_column=sequences)
    targets = cast(table, roles, supervised=True, line=past).targets
    others = [name for name in roles.inputs if table.column(name).name not in targets]
    return {
        "delays": delays,
        "inputs": [*others, *targets] if count else others or "auto",
        "targets": targets,
    }


def lags_of(delays: Sequence[int]) -> int | None:
    """The count that gives these delays, or None if no count does."""
    if tuple(delays) == (0,):
        return 0
    return len(delays) if tuple(delays) == tuple(range(1, len(delays) + 1)) else None
