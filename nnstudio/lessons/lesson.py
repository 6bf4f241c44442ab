"""A lesson: a question, things to try and what to notice. It is data alone. See docs/lessons.md."""

from __future__ import annotations

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, JsonValue, model_validator

from nnstudio.analysis.comparison.configurations import DEFAULT_SEEDS, MAX_SEEDS
from nnstudio.engine.experiment import Experiment
from nnstudio.support.messages import N_, translated

# In the order of the course.
TOPICS = {
    "single_layer": N_("One layer"),
    "backprop": N_("Back-propagation"),
    "training": N_("Training well"),
    "sequences": N_("Sequences"),
    "radial": N_("Radial basis networks"),
    "memories": N_("Associative memory"),
    "annealing": N_("Simulated annealing"),
    "competition": N_("Competition and maps"),
    "resonance": N_("Adaptive resonance"),
    "cases": N_("Case studies"),
}
MAX_TRIES, MAX_STEPS = 30, 1_000_000
LONGEST_LABEL, LONGEST_TITLE, LONGEST_TEXT = 40, 200, 5000

Prose = Annotated[str, Field(max_length=LONGEST_TEXT)]
Place = Annotated[int, Field(ge=0, le=10_000)]
# Steps a second. 0 is full speed.
Speed = Annotated[float, Field(ge=1, le=1e6)] | Literal[0]
Tab = Literal["data", "train", "results", "predict", "weights", "compare"]
TAB_TITLES: dict[str, str] = {
    "data": N_("Data"),
    "train": N_("Train"),
    "results": N_("Results"),
    "predict": N_("Predict"),
    "weights": N_("Weights"),
    "compare": N_("Compare"),
}


class _Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Press(_Value):
    """One of the buttons under a view, counted from 0."""

    view: str
    button: Place = 0


class ComparisonSetup(_Value):
    """A comparison in the Compare tab."""

    setting: str
    values: tuple[JsonValue, ...] = Field(min_length=1)
    seeds: int = Field(default=DEFAULT_SEEDS, ge=1, le=MAX_SEEDS)


class Move(_Value):
    """Change settings, press buttons, and then train or step."""

    # Whether the weights that the move before has left become the starting ones.
    keep: bool = False
    settings: dict[str, JsonValue] = {}
    press: tuple[Press, ...] = Field(default=(), max_length=100)
    train: bool = False
    steps: int = Field(default=0, ge=0, le=MAX_STEPS)
    unit: Literal["phase", "step", "epoch"] = "step"

    @model_validator(mode="after")
    def _trains_or_steps(self) -> Self:
        if self.train and self.steps:
            raise ValueError("give train or steps, not both")
        return self


class Try(Move):
    """A thing to try. Its own move starts from the lesson's experiment, and those of `then` carry on."""

    text: Prose
    button: str = Field(min_length=1, max_length=LONGEST_LABEL)
    then: tuple[Move, ...] = Field(default=(), max_length=20)
    speed: Speed | None = None
    # Whether the timeline goes on to the last step, past the weights that were kept.
    last: bool = False
    tab: Tab = "train"
    # Whether "This step" comes to the front.
    explain: bool = False
    views: tuple[str, ...] = ()
    options: dict[str, tuple[Place, ...]] = {}
    page: str = ""
    rows: tuple[dict[str, str | int | float], ...] = Field(default=(), max_length=10_000)
    forecast: Place = 0
    map_image: bool = False
    # The key that lesson files use for a comparison.
    race: ComparisonSetup | None = None

    @property
    def moves(self) -> tuple[Move, ...]:
        return (self, *self.then)

    def experiments(self, start: Experiment) -> list[Experiment]:
        """After each of its moves. Raises a Problem if their settings cannot be made from this start."""
        return [start := start.with_values(move.settings) for move in self.moves]

    @model_validator(mode="after")
    def _shows_its_outcome(self) -> Self:
        needs = {
            "results": self.page,
            "predict": self.rows or self.forecast or self.map_image,
            "compare": self.race,
        }
        if self.keep:
            raise ValueError("only a later move has weights to keep")
        for tab, is_needed in needs.items():
            if is_needed and self.tab != tab:
                raise ValueError(f'this needs tab = "{tab}"')
        return self


class Lesson(_Value):
    title: str = Field(max_length=LONGEST_TITLE)
    question: Prose = ""
    tries: tuple[Try, ...] = Field(default=(), max_length=MAX_TRIES)
    notice: Prose = ""
    source: Prose = ""
    # The settings that the designer shows, and the views of the Train tab. Empty means the usual ones.
    controls: tuple[str, ...] = ()
    views: tuple[str, ...] = ()
    options: dict[str, tuple[Place, ...]] = {}
    speed: Speed = 0
    # Only a bundled lesson has a place in the course.
    topic: str = ""
    order: int = 0

    @model_validator(mode="after")
    def _has_a_known_topic(self) -> Self:
        if self.topic and self.topic not in TOPICS:
            raise ValueError(f"the topic is one of {', '.join(TOPICS)}")
        return self

    @property
    def is_bundled(self) -> bool:
        return bool(self.topic)

    def texts(self) -> list[str]:
        """All that a reader sees, for the translation catalogue."""
        tries = [text for each in self.tries for text in (each.text, each.button)]
        return [text for text in (self.title, self.question, *tries, self.notice, self.source) if text]

    def own_copy(self) -> Lesson:
        """For a teacher to change: its texts are as shown now, and it has no place in the course."""
        if not self.is_bundled:
            return self
        tries = tuple(
            each.model_copy(update={"text": self.shown(each.text), "button": self.shown(each.button)})
            for each in self.tries
        )
        texts = {name: self.shown(getattr(self, name)) for name in ("title", "question", "notice", "source")}
        return self.model_copy(update=texts | {"tries": tries, "topic": "", "order": 0})

    def shown(self, text: str) -> str:
        """One of its texts in the reader's language. A teacher's own words stay as they are."""
        return translated(text) if self.is_bundled and text else text
