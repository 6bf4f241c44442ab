"""The lessons that ship with the studio. Each is a folder with its data and a sample.toml."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from nnstudio.data.reading import read_table
from nnstudio.engine.experiment import Experiment
from nnstudio.lessons.lesson import TOPICS, Lesson
from nnstudio.support.bundled import SAMPLES


@dataclass(frozen=True, eq=False)
class Sample:
    folder: Path
    lesson: Lesson
    data: str
    settings: dict[str, Any]
    # The view that its thumbnail shows.
    thumbnail: str = "fit"
    # A file of rows to predict.
    unknown: str = ""

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def title(self) -> str:
        return self.lesson.shown(self.lesson.title)

    @property
    def model(self) -> str:
        return str(self.settings["model"])

    def experiment(self) -> Experiment:
        return Experiment(read_table(self.folder / self.data)).with_values(self.settings).alone()


def _read(path: Path) -> Sample:
    entries = tomllib.loads(path.read_text("utf-8"))
    lesson = Lesson(**{name: entries.pop(name) for name in Lesson.model_fields if name in entries})
    return Sample(path.parent, lesson, **entries)


@cache
def all_samples() -> dict[str, Sample]:
    """In the order of the course."""
    found = sorted(
        map(_read, SAMPLES.glob("*/sample.toml")),
        key=lambda each: (list(TOPICS).index(each.lesson.topic), each.lesson.order, each.name),
    )
    return {sample.name: sample for sample in found}


def sample_after(sample: Sample) -> Sample | None:
    later = list(all_samples().values())[list(all_samples()).index(sample.name) + 1 :]
    return later[0] if later else None
