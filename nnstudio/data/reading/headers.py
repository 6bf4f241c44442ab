"""The names of columns, where they take two rows or begin with a comment mark."""

import re
from itertools import pairwise

from nnstudio.data.reading.rows import Rows, is_unit, is_value
from nnstudio.data.table import Array


def spanning_names(rows: Rows, upper: int) -> list[str] | None:
    """The names, if some in this row stand over several columns that the next row tells apart.

    `acid` over `1, 2, 3` gives `acid 1` to `acid 3`. A lower row of names that can stand alone is left to.
    """
    lower = upper + 1
    if not 0 <= upper < len(rows.counts) - 2 or rows.counts[upper] < 2 or rows.is_remark(upper):
        return None
    above, below = rows.texts(upper), rows.texts(lower)
    starts = [place for place, text in enumerate(above) if text]
    runs = (
        [place for place in range(start, end) if below[place] and rows.main_columns[place]]
        for start, end in pairwise([*starts, len(above)])
    )
    spans = [run for run in runs if len(run) > 1 and above[run[0]]]
    owners = {place: above[span[0]] for span in spans for place in span}
    if not spans or any(map(is_value, above)):
        return None
    beside = [place for place in range(len(above)) if rows.main_columns[place] and place not in owners]
    if any(is_value(below[place]) and below[place] != "1" for place in beside):
        return None
    parts = [[below[place] for place in span] for span in spans]
    over_values = [below[place] for place in beside if rows.value_columns[place]]
    are_counted = all(part == [str(count + 1) for count in range(len(part))] for part in parts)
    has_words = any(text and not is_value(text) for text in over_values)
    has_units = any(map(is_unit, over_values))
    if any(is_value(below[place]) for place in owners):
        if not has_words and not (are_counted and not any(below[place] for place in beside)):
            return None
    else:
        own = [text for text, is_main in zip(below, rows.main_columns, strict=True) if is_main]
        repeats = any(above[place] == below[place] != "" for place in beside)
        stands_alone = all(own[1:]) and len(set(own)) == len(own) and not has_units and not repeats
        if stands_alone or not any(rows.value_columns[place] for place in owners):
            return None
    names = []
    for place, (name, part) in enumerate(zip(above, below, strict=True)):
        is_whole = place not in owners and name and (has_units or part == name)
        names.append(name if is_whole else f"{owners.get(place, name)} {part}".strip())
    return names


def is_number_sign(rows: Rows, names: list[str], body: Array) -> bool:
    """Whether the # before the first name says "number of", and does not make the line a comment."""
    if any("#" in name for name in names[1:]) or re.match(r"# of\b", names[0], re.IGNORECASE):
        return True
    counts = all(rows.grid.columns[0].text(row).isdigit() for row in body)
    return counts and bool(re.fullmatch(r"# .*[a-z]{2}[^isu]s", names[0], re.IGNORECASE))
