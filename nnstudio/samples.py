"""The samples that ship with the studio. Each is a folder with its data and a sample.toml."""

from __future__ import annotations

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from nnstudio.bundled import SAMPLES
from nnstudio.data.reading import read_table
from nnstudio.engine.experiment import Experiment


@dataclass(frozen=True, eq=False)
class Sample:
    folder: Path
    order: int
    title: str
    question: str
    tries: list[str]
    source: str
    data: str
    settings: dict[str, Any]
    # The view that its thumbnail shows.
    thumbnail: str = "fit"
    # Steps a second in the window. 0 is full speed.
    speed: float = 0
    # A file of rows to predict.
    unknown: str = ""

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def model(self) -> str:
        return str(self.settings["model"])

    def experiment(self) -> Experiment:
        return Experiment(read_table(self.folder / self.data)).with_values(self.settings)


@cache
def all_samples() -> dict[str, Sample]:
    found = [
        Sample(path.parent, **tomllib.loads(path.read_text("utf-8")))
        for path in SAMPLES.glob("*/sample.toml")
    ]
    return {sample.name: sample for sample in sorted(found, key=lambda sample: (sample.order, sample.name))}
