"""A member's fixed first layer. Each unit is a ramp on one input: satlins((x − centre) × slope).

One wide ramp passes an input on, and clips a wild value. Narrow ones between its quantiles let the
network cut it anywhere, as a tree does (Gorishniy, Rubachev and Babenko, 2022).
"""

from dataclasses import dataclass

import numpy as np

from nnstudio.data.table import Array

# In standard deviations, and in interquartile ranges.
_WIDE_REACH, _BULK_REACH = 5.0, 2.5
_NARROW_HEIGHT = 0.35


@dataclass(frozen=True, eq=False)
class Ramps:
    """One value for each ramp. The next layer learns from (output − mean) × height."""

    columns: Array
    centres: Array
    slopes: Array
    heights: Array
    # Without clipping there is no layer: wide ramps are then straight lines, which the next layer takes in.
    clips: bool

    def outputs(self, x: Array) -> Array:
        net = (x[:, self.columns] - self.centres) * self.slopes
        return np.clip(net, -1, 1, out=net) if self.clips else net

    def layer(self, inputs: int) -> tuple[Array, Array]:
        weights = np.zeros((len(self.columns), inputs))
        weights[np.arange(len(weights)), self.columns] = self.slopes
        return weights, -self.centres * self.slopes


def ramps_for(x: Array, narrow: int, rng: np.random.Generator, *, clips: bool) -> Ramps:
    """Up to `narrow` narrow ramps for each input. Every member cuts at places of its own."""
    centre, spread, height = x.mean(axis=0), x.std(axis=0), _WIDE_REACH
    if narrow:
        # The narrow ones reach the tails, so the wide one can keep to the bulk, which outliers would squeeze.
        low, centre, high = np.quantile(x, [0.25, 0.5, 0.75], axis=0)
        spread, height = np.where(high > low, np.maximum(high - low, spread / 5), spread), _BULK_REACH
    reach = height * spread
    varies = np.ptp(x, axis=0) > 0
    columns, centres = [np.arange(x.shape[1])], [centre]
    slopes = [np.divide(1, reach, out=np.zeros(len(reach)), where=varies)]
    for column, values in enumerate(np.sort(x.T) if narrow else ()):
        shares = (np.arange(narrow + 1) + np.pad(rng.uniform(-0.5, 0.5, narrow - 1), 1)) / narrow
        cuts = np.unique(values[np.round(shares * (len(values) - 1)).astype(int)])
        # Values that differ only by rounding would make a cliff.
        cuts = cuts[np.diff(cuts, prepend=-np.inf) > 1e-7 * reach[column]]
        # With two values, the wide ramp says it all.
        if len(cuts) > 2:
            columns.append(np.full(len(cuts) - 1, column))
            centres.append((cuts[1:] + cuts[:-1]) / 2)
            slopes.append(2 / np.diff(cuts))
    heights = np.full(sum(map(len, columns)), _NARROW_HEIGHT)
    heights[: x.shape[1]] = height
    return Ramps(np.concatenate(columns), np.concatenate(centres), np.concatenate(slopes), heights, clips)
