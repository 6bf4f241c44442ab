"""Writes the synthetic wells of the sample about maps: python samples/generate_zones.py"""

import numpy as np
from generate import write

# The mean hardness, chloride, sulphate and nitrate (mg/L) of each kind of water.
WATERS = {"fresh": (140, 25, 40, 4), "farmland": (300, 70, 110, 48), "brackish": (460, 620, 230, 9)}


def write_wells() -> None:
    """The sea lies to the south-east, and a patch of farmland in the north-west."""
    rng, rows = np.random.default_rng(4), []
    for number, (east, north) in enumerate(rng.random((90, 2)), 1):
        water = "farmland" if np.hypot(east - 0.3, north - 0.62) < 0.27 else "fresh"
        if east - 0.6 * north + 0.06 * np.sin(7 * north) > 0.48:
            water = "brackish"
        measured = (np.array(WATERS[water]) * rng.lognormal(0, 0.13, 4)).round(1).tolist()
        place = [round(float(118.2 + 0.5 * east), 4), round(float(37.1 + 0.3 * north), 4)]
        rows.append([f"W{number:02}", *place, *measured, water])
    names = ["well", "lon", "lat", "hardness", "chloride", "sulphate", "nitrate", "water"]
    write("well-zones/synthetic_wells.csv", names, rows)


if __name__ == "__main__":
    write_wells()
