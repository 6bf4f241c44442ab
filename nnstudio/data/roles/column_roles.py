"""Which columns are inputs and which are targets: as the user says, and as finally assigned."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from nnstudio.support.messages import N_, Message
from nnstudio.support.settings import Auto, Settings, setting

MAX_LABELS = 200


class Roles(Settings):
    name = "data"

    inputs: Auto | tuple[str, ...] = setting(
        "auto", N_("Inputs"), N_("The columns that the network is given."), section="data", editor="inputs"
    )
    targets: Auto | tuple[str, ...] = setting(
        "auto",
        N_("Target"),
        N_(
            "The columns that the network learns to predict. Automatic takes the last, "
            "or one that stands out."
        ),
        section="data",
        editor="targets",
    )
    label: Literal["auto", "none"] | str = setting(
        "auto",
        N_("Known labels"),
        N_("A column of known groups. The network never sees it, and its clusters are compared with it."),
        section="data",
        editor="found_column",
    )
    task: Literal["auto", "numbers", "classes"] = setting(
        "auto",
        N_("Target type"),
        N_(
            "Whether the target is numeric (regression) or a class label (classification). Text is always a "
            "label."
        ),
        section="data",
        more=True,
        words={"numbers": N_("Numbers"), "classes": N_("Class labels")},
    )
    split: str = setting(
        "",
        N_("Split column"),
        N_("A column that marks each row as train, validation or test."),
        section="data",
        more=True,
        editor="column",
    )
    subjects: Literal["auto", "none"] | str = setting(
        "auto",
        N_("Subjects"),
        N_(
            "A column that says which specimen or patient a row belongs to. Such rows stay on one side of "
            "every split. Automatic also keeps copies and near-copies together."
        ),
        section="data",
        more=True,
        editor="found_column",
    )
    time: Literal["auto", "none"] | str = setting(
        "auto",
        N_("Time column"),
        N_(
            "A column that dates the rows. They are then tested on a later period, and a sequence is read "
            "oldest first. Automatic looks for dates and years."
        ),
        section="data",
        more=True,
        editor="found_column",
    )
    grades: str = setting(
        "",
        N_("Grade column"),
        N_(
            "A column that gives each training row a grade. A numeric prediction is then also given the "
            "grade whose target is nearest, and a cluster the most frequent grade of its rows."
        ),
        section="data",
        more=True,
        editor="column",
    )
    coordinates: Auto | tuple[str, ...] = setting(
        "auto",
        N_("Map from"),
        N_(
            "The two columns that place each row on a map, east and then north. They need not be inputs. "
            "Automatic looks for names such as lon and lat, or x and y."
        ),
        section="data",
        more=True,
        editor="coordinates",
    )
    stray_text: Literal["refuse", "missing"] = setting(
        "refuse",
        N_("Text in numbers"),
        N_("What to do when a column of numbers has text in some cells."),
        section="data",
        more=True,
        words={"refuse": N_("Stop and ask"), "missing": N_("Treat as empty")},
    )
    missing_marks: Auto | tuple[float, ...] = setting(
        "auto",
        N_("Missing codes"),
        N_(
            "Numbers that stand for an empty cell. Automatic finds such as −999 or 9999, where they lie "
            "far from a column's other values."
        ),
        section="data",
        more=True,
    )
    empty_inputs: Literal["auto", "drop", "fill"] = setting(
        "auto",
        N_("Empty inputs"),
        N_(
            "What to do with a row that lacks an input. Filling takes the median, or the most frequent "
            "label, of the training rows, and does the same for new rows. Automatic fills where there are "
            "several inputs."
        ),
        section="data",
        more=True,
        words={"drop": N_("Leave the row out"), "fill": N_("Fill them in")},
    )


@dataclass(frozen=True)
class ColumnRoles:
    """Roles with nothing left automatic."""

    inputs: tuple[str, ...]
    targets: tuple[str, ...]
    classes: bool
    split: str
    notes: tuple[Message, ...] = ()
    label: str = ""
    coordinates: tuple[str, ...] = ()
    # The inputs whose empty cells are filled in.
    filled: tuple[str, ...] = ()
    # By column, the numbers that stand for an empty cell.
    gap_marks: Mapping[str, tuple[float, ...]] = field(default_factory=dict)
    # The column whose equal values belong to one subject, and those that give each row's time.
    subject: str = ""
    clock: tuple[str, ...] = ()

    @property
    def unfilled(self) -> tuple[str, ...]:
        return tuple(name for name in self.inputs if name not in self.filled)
