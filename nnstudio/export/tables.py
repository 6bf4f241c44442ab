"""What a network found in its own rows, as tables. The headings are for programs, and never translated."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from nnstudio.analysis.clustering.clusters import Clusters
from nnstudio.analysis.network import Trained
from nnstudio.data.table import Column, Table
from nnstudio.data.writing import write_csv
from nnstudio.support.files import replacing
from nnstudio.support.messages import Problem


def _clusters(network: Trained) -> Clusters:
    if network.clusters is None:
        raise Problem("{model} does not sort rows into clusters.", model=network.model.name)
    return network.clusters


def _beside(own: list[Column], users: tuple[Column, ...]) -> list[Column]:
    """The studio's columns give way where the user's have the same names."""
    taken = {column.name for column in users}
    return [replace(each, name=each.name + "_new") if each.name in taken else each for each in own]


def _each_row(network: Trained) -> list[Column]:
    clusters, table = _clusters(network), network.data.table
    places = np.full(table.rows, np.nan)
    places[clusters.rows] = clusters.places
    return [*table.columns, *_beside([Column("cluster", "text", places, clusters.names)], table.columns)]


def _profiles(network: Trained) -> list[Column]:
    clusters = _clusters(network)
    own = [Column.of_labels("cluster", clusters.names), Column("rows", "number", clusters.sizes)]
    return [*_beside(own, clusters.profiles.columns), *clusters.profiles.columns]


def _agreement(network: Trained) -> list[Column]:
    clusters = _clusters(network)
    if (agreement := clusters.agreement) is None:
        raise Problem("There are no labels to compare the clusters with. Name their column with label=NAME.")
    counts = (
        Column(f"{agreement.column}={label}", "number", agreement.counts[:, place])
        for place, label in enumerate(agreement.labels)
    )
    return [Column.of_labels("cluster", clusters.names), *counts]


def _zones(network: Trained) -> list[Column]:
    if (zones := network.zones) is None:
        raise Problem(
            "There is no map: it needs clusters or predictions at places that enclose an area. "
            "Name the two columns with coordinates=EAST,NORTH."
        )
    return [
        Column.of_labels("zone", zones.names),
        Column("rows", "number", np.bincount(zones.of_row, minlength=len(zones.names))),
        Column("share_of_area", "number", zones.areas / zones.areas.sum()),
        Column("area_km2" if zones.in_degrees else "area", "number", zones.areas),
    ]


# A file's name picks one by its ending: wells.profiles.csv.
TABLES: dict[str, Callable[[Trained], list[Column]]] = {
    "clusters": _each_row,
    "profiles": _profiles,
    "agreement": _agreement,
    "zones": _zones,
}


def table_named_by(path: Path) -> str | None:
    return next((kind for kind in TABLES if path.name.lower().endswith(f".{kind}.csv")), None)


def export_table(network: Trained, kind: str, path: Path) -> None:
    table = Table(path.name, tuple(TABLES[kind](network)))
    # Excel needs the mark to read Chinese; other tools are spared it where they can be.
    is_ascii = all(text.isascii() for each in table.columns for text in (each.name, *each.labels))
    with replacing(path) as stream:
        write_csv(table, stream, bom=not is_ascii)
