"""The network as an Excel workbook of plain formulas. An error such as #N/A is a value that is not known.

A case has the same row on the Predict and Working sheets. On the Weights sheet, a row is a neuron.
"""

import math
from functools import partial
from typing import Any, BinaryIO

import numpy as np

from nnstudio.data.labels import label_key
from nnstudio.engine.layered.members import has_members
from nnstudio.export.description import Description
from nnstudio.export.formats.spellings import EMPTY_MARKS, replacements
from nnstudio.export.program import ARITHMETIC, FUNCTIONS, WHOLE, Program, Step, Term, spelled
from nnstudio.support.messages import Problem, tr

_FORMS = {
    **ARITHMETIC,
    **{name: f"{name.upper()}({{0}})" for name in FUNCTIONS},
    "log": "LN({0})",
    "floor": "INT({0})",
    "pow": "POWER({0},{1})",
    "max": "MAX({0},{1})",
    "min": "MIN({0},{1})",
    "gt": "IF({0}>{1},1,0)",
    "ge": "IF({0}>={1},1,0)",
    "eq": "IF({0}={1},1,0)",
    "where": "IF({0}<>0,{1},{2})",
    "fill": "IFERROR({0},{1})",
}
# b is the last vector, and a the matrix's row for this cell.
_WHOLE = {
    "sum": "SUM({b})",
    "largest": "MAX({b})",
    "least": "MIN({b})",
    "argmax": "MATCH(MAX({b}),{b},0)-1",
    "dot": "SUMPRODUCT({a},{b})",
    "distances": "SUMPRODUCT(({a}-{b})^2)",
}
_MAX_COLUMNS, _MAX_NESTED = 16_384, 60
_HEADINGS, _CASES = 2, 12


class _Exact(float):
    """XlsxWriter would round it to 16 digits, and a steep ramp magnifies the loss of the 17th."""

    def __format__(self, spec: str) -> str:
        return repr(float(self)).upper()


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


def _cells(row: int, column: int, across: int = 1, down: int = 1, *, sheet: str = "") -> str:
    """Counted from 0. Cells on a named sheet stay fixed when the formula is filled down."""
    corners = {(row, column): None, (row + down - 1, column + across - 1): None}
    fixed = "$" if sheet else ""
    return f"{sheet}{'!' * bool(sheet)}" + ":".join(f"${_letters(c)}{fixed}{r + 1}" for r, c in corners)


def _unit_sums(program: Program) -> dict[str, Term]:
    """The steps that can stand inside the formula that reads them, so that a unit takes one cell."""
    steps = [step for step in program.steps if isinstance(step, Step)]
    ranges = {arg.name for step in steps if step.term.op in WHOLE for arg in step.term.args}
    sums = {step.target.name: step.term for step in steps if step.term.op in ("dot", "pick")}
    return {name: term for name, term in sums.items() if name not in ranges}


class _Formulas:
    """Where each vector lies, and the formula of each working cell."""

    def __init__(self, program: Program, *, is_compact: bool) -> None:
        self.program = program
        self.merged = _unit_sums(program) if is_compact else {}
        self.columns, self.rows = dict[str, int](), dict[str, int]()
        self.width = self.height = 0
        for name, size in ({"x": len(program.inputs)} | program.sizes).items():
            if name not in self.merged:
                self.columns[name], self.width = self.width, self.width + size
        self.key_columns = dict[int, int]()
        for place in (place for place, given in enumerate(program.inputs) if given.labels):
            self.key_columns[place], self.width = self.width, self.width + 2
        for name, values in program.constants.items():
            self.rows[name], self.height = self.height, self.height + len(np.atleast_2d(values))

    def _range(self, term: Term, row: int) -> str:
        if term.name in self.rows:
            return _cells(self.rows[term.name], 1 + term.start, term.size, sheet="Weights")
        return _cells(row, self.columns[term.name] + term.start, term.size)

    def cell(self, row: int, place: int, term: Term) -> str:
        if term.name in self.merged:
            return self.of(self.merged[term.name], row, term.start + (place if term.size > 1 else 0))
        return (
            self._range(term.part(place) if term.size > 1 else term, row) if term.name else repr(term.value)
        )

    def of(self, term: Term, row: int, place: int) -> str:
        if term.op == "join":
            for arg in term.args:
                if place < arg.size:
                    return self.cell(row, place, arg)
                place -= arg.size
        if term.op == "pick":
            return self.cell(row, int(self.program.constants[term.args[0].name][place]), term.args[1])
        if term.op == "row":
            matrix, index = term.args
            options = _cells(self.rows[matrix.name], 1 + place, down=matrix.size, sheet="Weights")
            return f"INDEX({options},{self._range(index, row)}+1,1)"
        if term.op in _WHOLE:
            last, first = term.args[-1], self.rows.get(term.args[0].name, 0)
            weights = _cells(first + place, 1, last.size, sheet="Weights")
            return _WHOLE[term.op].format(a=weights, b=self._range(last, row))
        return spelled(term, _FORMS, partial(self.cell, row, place)).replace("e-", "E-").replace("e+", "E+")

    def entry(self, row: int, place: int) -> str:
        """A number as it was typed; a label as its place, matched exactly or else by its key."""
        typed, count = f"Predict!{_cells(row, place)}", len(self.program.inputs[place].labels)
        if not count:
            return f"IF(ISNUMBER({typed}),{typed},NA())"
        inputs, key = len(self.program.inputs), _cells(row, self.key_columns[place] + 1)
        labels, keys, places = (
            _cells(1, column, down=count, sheet="Labels") for column in (place + 2, inputs + place + 2, 0)
        )
        exact = f'SUMPRODUCT(EXACT({labels},{typed}&"")*{places})'
        alike = f"SUMPRODUCT(MAX(EXACT({keys},{key})*{places}))"
        is_empty = "OR(" + ",".join(f'EXACT({key},"{mark}")' for mark in EMPTY_MARKS) + ")"
        return f"IF({exact}>0,{exact},IF({alike}>0,{alike},IF({is_empty},NA(),0)))-1"

    def key(self, row: int, place: int) -> tuple[str, str]:
        """A label in plain small letters and single spaces; and that without its last full stops."""
        swaps = replacements(self.program.inputs[place].labels).items()
        text = f'LOWER(Predict!{_cells(row, place)}&"")'
        spaces = [*((f"CHAR({code})", " ") for code in (9, 10, 13)), ('"\xa0"', " "), ('"\u3000"', " ")]
        spaces += [('"  "', " ")] * 3  # not every program's TRIM closes up the inner ones
        signs = [(f'"{old}"', new.replace('"', '""')) for old, new in swaps if old == old.lower()]
        for old, new in [*spaces, ('"．"', "."), ('"？"', "?"), *signs][:_MAX_NESTED]:
            text = f'SUBSTITUTE({text},{old},"{new}")'
        plain = _cells(row, self.key_columns[place])
        # With its full stops as spaces, the text's last real sign is the last that TRIM leaves.
        spaced = f'SUBSTITUTE(SUBSTITUTE({plain},"."," "),"。"," ")'
        last = f"RIGHT(TRIM({spaced}),1)"
        times = f'LEN({plain})-LEN(SUBSTITUTE({plain},{last},""))'
        end = f"FIND(CHAR(9),SUBSTITUTE({plain},{last},CHAR(9),{times}))"
        return f"TRIM({text})", f'IF(TRIM({spaced})="",{plain},LEFT({plain},{end}))'


def write_workbook(description: Description, stream: BinaryIO) -> None:
    from xlsxwriter import Workbook

    formulas = _Formulas(description.program, is_compact=has_members(description.network.model))
    if formulas.width > _MAX_COLUMNS:
        raise Problem("The calculation needs more columns than a worksheet has. Export it as code instead.")
    options = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with Workbook(stream, options) as book:
        bold = book.add_format({"bold": True})
        _predict_sheet(book, description, formulas)
        _working_sheet(book.add_worksheet("Working"), formulas, bold)
        _constant_sheets(book, formulas, bold)


def _predict_sheet(book: Any, description: Description, formulas: _Formulas) -> None:
    program, checks, sheet = description.program, description.checks, book.add_worksheet("Predict")
    heading = book.add_format({"bold": True, "bottom": 1})
    typed = book.add_format({"bg_color": "#FFF8DC", "border": 1, "border_color": "#DDDDDD"})
    targets = description.network.data.targets
    chosen = [f"{targets.variables[0].name}_predicted"] if targets and program.classes else []
    predictions = [*chosen, *program.outputs]
    names = [*(given.name for given in program.inputs), *predictions, ""]
    names += [tr("Studio: {name}", name=name) for name in predictions]
    advice = tr(
        "Type raw inputs in the yellow cells. The first rows show the studio's own predictions, as a check. "
        "For more rows, fill down this sheet and the sheet Working."
    )
    sheet.write_string(0, 0, advice)
    for column, name in enumerate(names):
        sheet.write_string(1, column, name, heading)
        sheet.set_column(column, column, min(max(len(name) + 3, 12), 40) if name else 3)
    sheet.freeze_panes(_HEADINGS, 0)
    classes = _cells(1, 1, down=len(program.classes) or 1, sheet="Labels")
    for case in range(_CASES):
        row, is_check, first = _HEADINGS + case, case < len(checks.rows), len(program.inputs)
        cells = checks.rows[case] if is_check else [""] * first
        sheet.write_row(row, 0, [_stored(cell) for cell in cells], typed)
        for column, cell in enumerate(cells):
            if isinstance(cell, str) and cell:
                sheet.write_string(row, column, cell, typed)
        live = [f"Working!{_cells(row, formulas.columns['answer'] + k)}" for k in range(len(program.outputs))]
        if chosen:
            live.insert(0, f"INDEX({classes},Working!{_cells(row, formulas.columns['choice'])}+1,1)")
        known = [*checks.labels[case : case + 1], *checks.predictions[case]] if is_check else [""] * len(live)
        for place, (formula, value) in enumerate(zip(live, map(_stored, known), strict=True)):
            guarded = f'=IF(COUNTA({_cells(row, 0, first)})=0,"",IFERROR({formula},""))'
            sheet.write_formula(row, first + place, guarded, None, value)
            if value != "":
                write = sheet.write_string if isinstance(value, str) else sheet.write_number
                write(row, first + len(live) + 1 + place, value)


def _stored(cell: float | str) -> float | str:
    return cell if isinstance(cell, str) else "" if math.isnan(cell) else _Exact(cell)


def _working_sheet(sheet: Any, formulas: _Formulas, bold: Any) -> None:
    program, rows = formulas.program, range(_HEADINGS, _HEADINGS + _CASES)
    for place, given in enumerate(program.inputs):
        sheet.write_string(1, place, given.name, bold)
        for row in rows:
            sheet.write_formula(row, place, formulas.entry(row, place), None, "")
    for place, first in formulas.key_columns.items():
        sheet.write_row(1, first, [f"plain({place + 1})", f"key({place + 1})"], bold)
        for row in rows:
            for column, formula in enumerate(formulas.key(row, place), first):
                sheet.write_formula(row, column, formula, None, "")
    for step in program.steps:
        assert isinstance(step, Step)
        name, size = step.target.name, step.target.size
        for place in range(0 if name in formulas.merged else size):
            column = formulas.columns[name] + place
            sheet.write_string(1, column, f"{name}({place + 1})" if size > 1 else name, bold)
            for row in rows:
                sheet.write_formula(row, column, formulas.of(step.term, row, place), None, "")


def _constant_sheets(book: Any, formulas: _Formulas, bold: Any) -> None:
    program, weights, labels = formulas.program, book.add_worksheet("Weights"), book.add_worksheet("Labels")
    weights.set_column(0, 0, 16)
    for name, values in program.constants.items():
        weights.write_string(formulas.rows[name], 0, name, bold)
        for row, numbers in enumerate(np.atleast_2d(values).tolist(), formulas.rows[name]):
            weights.write_row(row, 1, map(_Exact, numbers))
    lists = [(tr("Classes"), program.classes), *((given.name, given.labels) for given in program.inputs)]
    lists += [
        (f"key({place})" if given.labels else "", tuple(map(label_key, given.labels)))
        for place, given in enumerate(program.inputs, 1)
    ]
    labels.write_column(1, 0, range(1, max(len(texts) for _, texts in lists) + 1))
    for column, (name, texts) in enumerate(lists, 1):
        labels.write_string(0, column, name, bold)
        for row, text in enumerate(texts, 1):
            if column == 1 and program.are_classes_numbers:
                labels.write_number(row, column, float(text))
            else:
                labels.write_string(row, column, text)
