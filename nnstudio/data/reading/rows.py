"""What a row of a grid looks like: data, a header, a title, units, a total or a note."""

import math
import re

import numpy as np

from nnstudio.data.reading import dates, numerals
from nnstudio.data.reading.grid import Grid
from nnstudio.data.table import Array
from nnstudio.support.messages import listed

_SAMPLE_ROWS = 60
_SAMPLE_CELLS = 30_000
_TOTAL = re.compile(
    r"(?:(?:grand |sub-?)?totals?|sum|mean|average|avg|median|std\.?(?: ?dev\.?)?|stdev|maximum|minimum"
    r"|[总總合共小累] ?[计計]|[总總求]和|[汇匯][总總]|总?平均[值数數]?|均值|中位数|标准差|方差|最[大小]值)"
    r" ?(?:[(（].*[)）])?[:：]?",
    re.IGNORECASE,
)
_REMARK = re.compile(
    r"[#%*] |```|(?:notes?|(?:data )?sources?|[备備]?[注註]|[说說]明|(?:数据|资料)?来源|单位)\d? ?[:：]",
    re.IGNORECASE,
)
_PROSE = re.compile(r": |[：。]|[\u4e00-\u9fff]{8}")
_ASIDE = re.compile(r"# |(?:小计|小計|sub-?total)$", re.IGNORECASE)
_UNIT = re.compile(rf"[(\[（].*[)\]）]|%|units?|{numerals.UNIT}")


def is_value(text: str) -> bool:
    return not math.isnan(numerals.number(text)) or dates.is_date(text)


def is_unit(text: str) -> bool:
    return bool(_UNIT.fullmatch(text))


class Rows:
    """Judges single rows against the rest. Rows are indices into the grid."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.filled = np.array([column.filled for column in grid.columns])  # columns × rows
        self.counts = self.filled.sum(axis=0, dtype=np.int32)
        self.used = np.flatnonzero(self.counts)
        self._judged: dict[int, tuple[Array, Array]] = {}
        # The number of filled cells in the rows that hold most of the cells. A lone row is a header
        # or a long title, so it counts for less.
        rows_with = np.bincount(self.counts)
        self.usual = int(((rows_with - 0.9) * np.arange(len(rows_with)))[1:].argmax()) + 1
        wide = self.used[2 * self.counts[self.used] > self.usual]
        wide = wide[1:] if len(wide) > 1 else wide
        most = max(5, min(_SAMPLE_ROWS, _SAMPLE_CELLS // len(grid.columns)))
        self.sample = wide[:: math.ceil(len(wide) / most)].tolist()
        values, words = np.sum([self._judge(row) for row in self.sample], axis=0)
        self.value_columns = (values > 0) & (values >= words)
        self.main_columns = 2 * self.filled[:, self.sample].sum(axis=1) > len(self.sample)

    def filled_in(self, columns: list[int] | slice) -> Array:
        """Which rows have a cell in any of those columns."""
        return np.asarray(self.filled[columns].any(axis=0))

    def line(self, row: int) -> int:
        return int(self.grid.lines[row])

    def listed(self, rows: Array) -> str:
        return listed([str(self.line(row)) for row in rows[:9]])

    def texts(self, row: int) -> list[str]:
        return [column.text(row) for column in self.grid.columns]

    def _written(self, row: int) -> list[str]:
        return [text for text in self.texts(row) if text]

    def _judge(self, row: int) -> tuple[Array, Array]:
        """Which cells hold a number or a date, and which hold other text."""
        if row not in self._judged:
            texts = self.texts(row)
            values = np.array([is_value(text) for text in texts])
            self._judged[row] = values, ~values & ~np.array([numerals.is_missing(text) for text in texts])
        return self._judged[row]

    def _tally(self, row: int) -> tuple[int, int]:
        """How many values and how many words the row has where values belong."""
        values, words = self._judge(row)
        return int(values[self.value_columns].sum()), int(words[self.value_columns].sum())

    def fit(self, row: int) -> tuple[int, int]:
        """Higher for a row that covers the table's columns and no others."""
        filled = self.filled[:, row]
        return int(filled[self.main_columns].sum()), -int(filled[~self.main_columns].sum())

    def is_full_data(self, row: int) -> bool:
        values, words = self._tally(row)
        return values > words and self.counts[row] >= self.usual

    def is_remark(self, row: int) -> bool:
        return bool(_REMARK.match(" ".join(self._written(row))))

    def is_title(self, row: int) -> bool:
        values, words = self._judge(row)
        if not words.any() or (values.any() and not self._tally(row)[1] and not self.is_remark(row)):
            return False
        names_data = row + 1 < len(self.counts) and self.is_full_data(row + 1) and not values.any()
        if names_data and self.counts[row] > 1 and not self.is_remark(row):
            return False  # a header, however badly it fits
        covered = self.fit(row)[0]
        if self.usual == 2 and covered == 1 and not self.filled[self.main_columns.argmax(), row]:
            return False  # a header with a blank corner
        return 2 * covered <= self.main_columns.sum() or (
            self.is_remark(row) and self.counts[row] < self.usual
        )

    def is_header(self, row: int) -> bool:
        if self.value_columns.any():
            values, words = self._tally(row)
            if not values and not words:  # names such as "NA" or "None"
                return any(text[:1].isalpha() for text in self._written(row)) and self._never_recurs(row)
            return words >= values
        return self._never_recurs(row)

    def _never_recurs(self, row: int) -> bool:
        """Labels come again further down their column, and names do not."""
        texts = self.texts(row)
        below = [self.texts(other) for other in self.sample if other > row]
        if self.usual > 1:  # a header may be repeated whole
            below = [other for other in below if other != texts]
        again = sum(any(text == other[place] for other in below) for place, text in enumerate(texts) if text)
        return 2 * again < self.counts[row]

    def is_numbered_header(self, row: int) -> bool:
        """Years, wavelengths or 0, 1, 2… as names: even steps, which the rows below do not take."""
        numbers = self._numbers(row)[self.value_columns]
        below = np.array([self._numbers(other)[self.value_columns] for other in self.sample if other > row])
        named = ~np.isnan(numbers)
        steps = np.diff(numbers[named])
        if len(steps) < 2 or not len(below) or not steps[0] or not np.allclose(steps, steps[0]):
            return False
        numbers, below = numbers[named], below[:, named]
        if any(
            np.allclose(np.diff(other), other[1] - other[0]) and other[1] != other[0] for other in below[:2]
        ):
            return False
        corner = not self.filled[self.main_columns.argmax(), row]
        years = steps[0] >= 1 and numbers[0] >= 1900 and numbers[-1] <= 2100
        counted = numbers[0] == 0 and steps[0] == 1 and (below % 1 > 0).any()
        return bool(corner or self._tally(row)[1] or years or counted)

    def _numbers(self, row: int) -> Array:
        numbers = np.array([numerals.number(text) for text in self.texts(row)])
        return np.where(np.abs(numbers) < 1e300, numbers, math.nan)

    def is_units(self, row: int) -> bool:
        """Such as "mm, (°C), -", or a rule of dashes under the names."""
        texts = self.texts(row)
        written = [(place, text) for place, text in enumerate(texts) if text.strip("-–—/:= ")]
        if not written:
            return self.usual > 1
        over_values = [text for place, text in written if self.value_columns[place]]
        units, (values, words) = sum(map(is_unit, over_values)), self._tally(row)
        if values:
            # A pure number has the unit 1. Any other value needs more units beside it.
            are_ones = over_values.count("1") == values
            return 2 * units >= words and (units > 0 if are_ones else units > values)
        return units > 0 and 2 * units >= len(over_values) and 3 * units >= len(written)

    def is_second_header(self, row: int) -> bool:
        values, words = self._tally(row)
        return not values and words > 1 and len(set(self._written(row))) == self.counts[row]

    def is_legend(self, block: Array, header: int | None) -> bool:
        """Whether these rows, which a blank one parts from the table, explain it and hold no samples."""
        names = set() if header is None else set(self._written(header))
        leads = {self._written(row)[0] for row in block.tolist()}
        if len(leads & names) > 1 and 2 * len(leads & names) >= min(len(names), len(leads)):
            return not any(map(self.is_full_data, block.tolist())) or leads <= names
        if not self.value_columns.any():
            return False
        tallies = [self._tally(row) for row in block.tolist()]
        return any(words for _, words in tallies) and all(
            not values or (values <= words and self.counts[row] < self.usual)
            for row, (values, words) in zip(block, tallies, strict=True)
        )

    def continues_header(self, row: int, below: int) -> bool:
        """Words in every column of values, straight above the data."""
        is_all_words = self._tally(row)[1] == self.value_columns.sum()
        return bool(is_all_words and self.is_second_header(row) and self.is_full_data(below))

    def repeats_of(self, header: int, body: Array) -> Array:
        if self.usual == 1 and not self.value_columns.any():
            return body[:0]
        for column in sorted(self.grid.columns, key=lambda column: len(column.texts)):
            if len(body) and column.codes[header] >= 0:
                name = column.texts[column.codes[header]]
                same = [code for code, text in enumerate(column.texts) if text == name]
                body = body[np.isin(column.codes[body], same)]
        return body if self._judge(header)[1].any() else body[:0]

    def asides(self, body: Array) -> Array:
        column = self.grid.columns[int(self.main_columns.argmax())]
        codes = [code for code, text in enumerate(column.texts) if _ASIDE.match(text)]
        found = body[np.isin(column.codes[body], codes)]
        return found if 2 * len(found) < len(body) else body[:0]

    def is_note(self, body: Array) -> bool:
        """Whether the last of these rows is a remark under the others."""
        row = int(body[-1])
        values, words = self._judge(row)
        if not words.any():
            return False
        if self.is_remark(row):
            return True
        apart = bool((self.counts[max(body[0], row - 5) : row] == 0).any()) and not self._double_spaced(body)
        sparse = 2 * self.counts[row] <= self.usual
        if not self.value_columns.any():
            return sparse and apart
        if self._tally(row)[0]:
            misplaced = self._tally(row)[1] >= self._tally(row)[0]
            return misplaced and ((apart and self.counts[row] != self.usual) or self.is_prose(row))
        if self._tally(row)[1]:
            return apart or self.is_prose(row) or (sparse and self.usual > 2)
        return sparse and not values.any() and (apart or self.is_prose(row))

    def _double_spaced(self, body: Array) -> bool:
        return len(body) > 2 and body[2] - body[0] > 3

    def is_prose(self, row: int) -> bool:
        written = self._written(row)
        if self.grid.separator == " ":
            return len(written) != self.usual and self._judge(row)[1].sum() > 1
        return len(written[0].split()) > 3 or bool(_PROSE.search(written[0]))

    def is_total(self, body: Array) -> bool:
        """Whether the last of these rows sums up the others."""
        row, above = int(body[-1]), body[:-1]
        words = self._judge(row)[1]
        if not words.any():
            return self._adds_up(row, above)
        place = int(words.argmax())
        column = self.grid.columns[place]
        label = column.text(row)
        if label.casefold() in ("max", "min", "count"):  # Max may be somebody's name
            return bool(self.value_columns[place]) or (len(above) > 1 and self.is_total(above))
        if not _TOTAL.fullmatch(label) or not self.value_columns.any():
            return False
        # "average" may be a class like "good" and "poor", but then it recurs or follows the numbers.
        leading = not self._judge(row)[0][:place].any()
        return leading and label not in column.take(above).texts

    def _adds_up(self, row: int, above: Array) -> bool:
        """An unlabelled row of sums."""
        totals = self._numbers(row)
        places = np.flatnonzero(~np.isnan(totals))
        if len(above) < (3 if len(places) > 1 else 6):
            return False
        exceeds = False
        for place in places.tolist():
            column = self.grid.columns[place].take(above)
            by_text = np.array([*(numerals.number(text.strip()) for text in column.texts), math.nan])
            numbers = np.where(column.codes < 0, column.numbers, by_text[column.codes])
            numbers = numbers[np.abs(numbers) < 1e300]
            if not math.isclose(numbers.sum(), totals[place], rel_tol=1e-9):
                return False
            exceeds |= bool(np.count_nonzero(numbers) > 2 and abs(totals[place]) > np.abs(numbers).max())
        return exceeds
