"""Fills the roles that the user left automatic, as the table suggests, and notes each guess.

Four ideas decide them: what marks a gap (`gaps`), what identifies a row or its subject (`identifiers`),
what orders the rows (`ordering`), and what stands out as the target (`targets`).
"""

import numpy as np

from nnstudio.data.formulas.derived import Derived, fair_inputs, formula_notes, looks_back
from nnstudio.data.likeness import distinct_rows, known
from nnstudio.data.roles.column_roles import MAX_LABELS, ColumnRoles, Roles
from nnstudio.data.roles.describing import groups_rows, likely_coordinates, likely_label, named_coordinates
from nnstudio.data.roles.gaps import GapMarks, find_gap_marks, with_gaps
from nnstudio.data.roles.identifiers import (
    Subject,
    find_subject,
    is_named_as_code,
    names_subjects,
    numbers_rows,
)
from nnstudio.data.roles.inputs import (
    Found,
    is_name,
    is_prediction,
    serial_warnings,
    useful_inputs,
    without_coordinates,
)
from nnstudio.data.roles.one_hot import last_targets, looks_like_classes
from nnstudio.data.roles.targets import likely_targets, numbered_classes
from nnstudio.data.series.clocks import TIME_NAME, clock_columns
from nnstudio.data.series.ordering import calendar_columns
from nnstudio.data.series.sequences import DelayLine
from nnstudio.data.table import Column, Table, number_text
from nnstudio.support.messages import Message, Problem, Remedy, listed

_SPLIT_WORDS = {"train", "validation", "test"}


def assign_roles(
    table: Table,
    roles: Roles,
    *,
    supervised: bool,
    finds_split: bool = True,
    line: DelayLine | None = None,
    clusters: bool = False,
    finds_gaps: bool = True,
) -> ColumnRoles:
    """Without `finds_split`, a column of train and test marks counts only if the user names it.

    Without `finds_gaps`, the numbers are patterns or weights: none is a gap or is filled in unless asked.
    """
    return _Assignment(table, roles, line or DelayLine(), supervised, finds_gaps).assign_roles(
        finds_split, clusters
    )


class _Assignment:
    def __init__(
        self, table: Table, roles: Roles, line: DelayLine, supervised: bool, finds_gaps: bool
    ) -> None:
        self.roles, self.line, self.supervised, self.finds_gaps = roles, line, supervised, finds_gaps
        self.notes: list[Message] = []
        self.as_read, self.gap_marks = table, _gap_marks(table, roles, finds_gaps)
        self.table = table = with_gaps(table, self.gap_marks)
        self.rows = distinct_rows(table.columns, np.arange(table.rows))
        self.named_inputs = () if roles.inputs == "auto" else self._named(roles.inputs)
        self.named_targets = () if roles.targets == "auto" else self._named(roles.targets)
        self.split, self.grades = (
            table.column(name).name if name else "" for name in (roles.split, roles.grades)
        )
        sequences = self._named((line.sequence_column,)) if line.sequence_column else ()
        taken = {*self.named_inputs, *self.named_targets, self.split, *sequences}
        # The columns that have no role yet.
        self.free = [column for column in table.columns if column.name not in taken]
        # A target's own past gives nothing away.
        self.only_past = 0 not in line.delays

    def _named(self, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.table.column(name).name for name in names))

    def _others(self, *names: str) -> list[Column]:
        skipped = {*names, self.split}
        return [each for each in self.table.columns if each.name not in skipped and not is_prediction(each)]

    def assign_roles(self, finds_split: bool, clusters: bool) -> ColumnRoles:
        table, roles, notes = self.table, self.roles, self.notes
        self._find_split(finds_split)
        targets, reason = self._targets() if self.supervised else ((), None)
        classes = self._holds_classes([table.column(name) for name in targets])
        label = self._label() if clusters else ""
        if not clusters and roles.label not in ("auto", "none"):
            notes.append(
                Message("This network makes no clusters to compare with “{column}”.", column=roles.label)
            )
        if roles.coordinates == "auto":
            coordinates = likely_coordinates(
                [each for each in table.columns if each.name not in (*targets, label)]
            )
        else:
            coordinates = named_coordinates(table, roles.coordinates)
        clock = self._clock(targets) if self.supervised else ()
        serials = self._serials(targets, clock, classes=classes)
        subject = self._subject(targets, [*serials, *clock], classes=classes) if targets else None
        self.free = [column for column in self.free if column.name not in (*targets, label, self.grades)]
        if roles.inputs == "auto":
            # A month still tells the season, and the year beside it the trend.
            dates = calendar_columns(clock, self.rows) if roles.time == "auto" else clock
            found = Found(
                self.rows,
                serials,
                dates if len(dates) == 1 else (),
                subject.column if subject and subject.is_code else None,
            )
            kept = targets if self.only_past else ()
            inputs = useful_inputs(
                self.free, kept, found, notes, supervised=self.supervised, has_gaps=self.finds_gaps
            )
            inputs = without_coordinates(inputs, coordinates, notes) if clusters else inputs
        else:
            inputs = tuple(name for name in self.named_inputs if name != label)
            notes += serial_warnings(inputs, serials)
        if not self.only_past:
            inputs = fair_inputs(table, inputs, targets, notes, chosen=roles.inputs != "auto")
        notes += formula_notes(table, inputs + targets)
        self._refuse_both(inputs, targets)
        if self.grades and (classes or not (self.supervised or clusters)):
            notes.append(
                Message(
                    "Only numeric predictions and clusters are graded, so “{column}” has no effect.",
                    column=self.grades,
                    remedy=Remedy(Message("Forget the grades"), {"grades": ""}),
                )
            )
        self._note_gap_marks(inputs + targets)
        if targets and inputs:
            notes.insert(0, self._summary(inputs, targets, reason))
        # A lone input has nothing beside it to go by, and what came before the first row is no gap.
        is_fillable = self.finds_gaps and len(inputs) > 1 and not looks_back(table, inputs)
        fills = is_fillable if roles.empty_inputs == "auto" else roles.empty_inputs == "fill"
        return ColumnRoles(
            inputs,
            targets,
            classes,
            self.split,
            tuple(notes),
            label,
            coordinates,
            # A target's past is never made up.
            filled=tuple(name for name in inputs if name not in targets and fills),
            gap_marks=self.gap_marks,
            subject=subject.column.name if subject else "",
            clock=tuple(each.name for each in clock),
        )

    def _find_split(self, finds_split: bool) -> None:
        marks = next((column for column in self.free if _marks_split(column)), None)
        if marks and not self.split and self.supervised:
            self.free.remove(marks)
            if finds_split:
                self.split = marks.name
                remedy = Remedy(Message("Hold out 20% instead"), {"holdout": 0.2})
                self.notes.append(
                    Message(
                        "The column “{column}” decides which rows train and test.",
                        column=marks.name,
                        remedy=remedy,
                    )
                )

    def _targets(self) -> tuple[tuple[str, ...], Message | None]:
        if self.roles.targets != "auto":
            return self.named_targets, None
        if candidates := self._candidates():
            # A sensor's mark in the last rows is a gap, and no request for a prediction.
            chosen, reason = likely_targets([self.as_read.column(each.name) for each in candidates])
            return tuple(column.name for column in chosen), reason
        return self.named_inputs[-1:] if self.only_past else (), None

    def _candidates(self) -> list[Column]:
        """The columns that could be the target."""
        usable = [each for each in self.free if each.missing < self.table.rows and each.kind != "date"]
        likely = [
            each
            for each in usable
            if not (is_prediction(each) or is_name(each, self.rows) or isinstance(each, Derived))
            and each.name != self.grades
            and not (is_named_as_code(each) and len(np.unique(each.values)) > 10 and each.values[0] % 1 == 0)
        ]
        dates = calendar_columns(likely[-1:], self.rows)
        return [each for each in likely if not (each in dates and TIME_NAME.search(each.name))] or usable

    def _summary(self, inputs: tuple[str, ...], targets: tuple[str, ...], reason: Message | None) -> Message:
        names = {"target": listed(targets), "inputs": listed(inputs)}
        if reason is None:
            return Message("The target is {target}, and the inputs are {inputs}.", remedy=None, **names)
        last = next((each.name for each in self._candidates()[::-1] if each.name not in targets), None)
        is_late = last and self.table.names.index(last) > self.table.names.index(targets[-1])
        remedy = Remedy(Message("Predict {name} instead", name=last), {"targets": (last,)})
        return Message(
            "The target is {target}, because {reason}; the inputs are {inputs}.",
            reason=reason,
            remedy=remedy if is_late else None,
            **names,
        )

    def _holds_classes(self, targets: list[Column]) -> bool:
        task, as_numbers = self.roles.task, Remedy(Message("Treat them as numeric"), {"task": "numbers"})
        if any(column.kind == "text" for column in targets):
            return True
        if task == "auto" and looks_like_classes(targets):
            self.notes.append(
                Message(
                    "Each row has a 1 in just one of {names}, so they are taken as classes.",
                    names=listed([column.name for column in targets]),
                    remedy=as_numbers,
                )
            )
            return True
        if task != "auto" or len(targets) != 1:
            return task == "classes"
        if count := numbered_classes(targets[0], self._measured(targets[0].name)):
            self.notes.append(
                Message(
                    "“{column}” holds only {count} whole numbers, so they are taken as class labels.",
                    column=targets[0].name,
                    count=count,
                    remedy=as_numbers,
                )
            )
        return bool(count)

    def _measured(self, target: str) -> list[Column]:
        return [each for each in self._others(target) if not numbers_rows(each, self.rows, is_first=False)]

    def _label(self) -> str:
        """The column to compare clusters with. What a classifier would take as its target comes first."""
        table, roles = self.table, self.roles
        if roles.label == "none":
            return ""
        if roles.label == "auto":
            chosen = (each for each in map(table.column, self.named_targets) if groups_rows(each, MAX_LABELS))
            column = next(chosen, None) or likely_label(self._candidates(), self._measured, MAX_LABELS)
        else:
            column = table.column(roles.label)
            if (count := len(np.unique(known(column)))) > MAX_LABELS:
                raise Problem(
                    "“{column}” has {count} different values, too many to compare clusters with. "
                    "The limit is {most}.",
                    column=column.name,
                    count=count,
                    most=MAX_LABELS,
                    remedy=Remedy(Message("Compare with no labels"), {"label": "none"}),
                )
        if roles.label == roles.inputs == "auto" and len(marks := last_targets(self.free)) > 1:
            self.free = [each for each in self.free if each not in marks]
            remedy = Remedy(Message("Use them as inputs too"), {"label": "none"})
            names = listed([each.name for each in marks])
            self.notes.append(Message("Left out as labels: {names}.", names=names, remedy=remedy))
            column = None if column in marks else column
        if column is None:
            return ""
        is_guess = roles.label == "auto" and column.kind == "number" and column in self.free
        self.notes.append(
            Message(
                "“{column}” is not an input: the clusters are compared with it.",
                column=column.name,
                remedy=Remedy(Message("Use it as an input"), {"label": "none"}) if is_guess else None,
            )
        )
        return column.name

    def _clock(self, targets: tuple[str, ...]) -> tuple[Column, ...]:
        if self.roles.time != "auto":
            named = () if self.roles.time == "none" else (self.table.column(self.roles.time),)
            if named and (named[0].kind == "text" or named[0].missing == self.table.rows):
                raise Problem(
                    "“{column}” holds no dates or numbers, so it cannot put the rows in order of time.",
                    column=named[0].name,
                    remedy=Remedy(Message("Find the time automatically"), {"time": "auto"}),
                )
            return named
        dates = calendar_columns(self._others(*targets), self.rows)
        counted = clock_columns(self.table, targets) if self.line.in_order else ()
        # An input that merely rises evenly must not put new rows in its order.
        return dates or (counted if counted and TIME_NAME.search(counted[0].name) else ())

    def _serials(self, targets: tuple[str, ...], clock: tuple[Column, ...], *, classes: bool) -> list[Column]:
        first, t = self.table.columns[0], self.table.column(targets[0]).values if targets else None
        return [
            each
            for each in self._others(*targets)
            if each not in clock
            and numbers_rows(each, self.rows, is_first=each is first, target=t, classes=classes)
        ]

    def _subject(self, targets: tuple[str, ...], skipped: list[Column], *, classes: bool) -> Subject | None:
        if self.roles.subjects != "auto":
            return (
                None
                if self.roles.subjects == "none"
                else Subject(self.table.column(self.roles.subjects), True)
            )
        if self.line.is_sequential:
            return None
        # A patient's number that comes back now and then is both a serial number and a subject.
        columns = [
            each
            for each in self._others(*targets, self.grades)
            if each not in skipped or names_subjects(each)
        ]
        measured = [self.table.column(name) for name in targets]
        rows = np.flatnonzero(~np.isnan(sum(each.values for each in measured)))
        return find_subject(columns, measured, rows, classes=classes) if len(rows) else None

    def _refuse_both(self, inputs: tuple[str, ...], targets: tuple[str, ...]) -> None:
        both = [name for name in inputs if name in targets]
        if both and self.only_past:
            self.notes.append(Message("The past of the target {names} is an input.", names=listed(both)))
        elif both and self.line.looks_back:
            raise Problem(
                "“{column}” is both an input and a target, so delay 0 would give the target away. Use "
                "delays of 1 or more.",
                column=both[0],
                remedy=Remedy(Message("Leave out delay 0"), {"delays": self.line.delays[1:]}),
            )
        elif both:
            raise Problem("“{column}” is both an input and a target. Choose one role for it.", column=both[0])

    def _note_gap_marks(self, used: tuple[str, ...]) -> None:
        met = {
            name: np.intersect1d(self.as_read.column(name).values, self.gap_marks[name])
            for name in used
            if name in self.gap_marks
        }
        if names := [name for name, marks in met.items() if len(marks)]:
            self.notes.append(
                Message(
                    "{marks} is read as a missing value in {names}.",
                    marks=listed([number_text(mark) for mark in np.unique(np.concatenate([*met.values()]))]),
                    names=listed(names),
                    remedy=Remedy(Message("Read it as a number"), {"missing_marks": ()}),
                )
            )


def _gap_marks(table: Table, roles: Roles, finds_gaps: bool) -> GapMarks:
    if roles.missing_marks == "auto":
        return find_gap_marks(table) if finds_gaps else {}
    numbers = [each.name for each in table.columns if each.kind == "number"]
    return dict.fromkeys(numbers if roles.missing_marks else (), roles.missing_marks)


def _marks_split(column: Column) -> bool:
    words = {label.casefold() for label in column.labels}
    return {"train", "test"} <= words <= _SPLIT_WORDS
