import math
import random

import numpy as np
import pytest

from nnstudio.data.formulas.evaluation import evaluate
from nnstudio.data.formulas.parsing import FormulaProblem, parse, quoted
from nnstudio.data.reading import table_from_arrays
from nnstudio.data.table import Column, Table
from nnstudio.support.messages import Problem

NAN = math.nan
TABLE = table_from_arrays(
    {
        "a": [1, 2, 3, 4],
        "b": [2, 0, None, -1],
        "a-b": [7, 7, 7, 7],
        "well depth": [10, 20, 30, 40],
        "抽水量（万吨）": [5, 6, 7, 8],
        "距离": [1, 2, 1, 2],
        "soil": ["clay", "sand", "clay", None],
        "when": ["2023-12-31", "2024-01-01", "2024-02-29", None],
    }
)


def worked(text, table=TABLE):
    return evaluate(parse(text, table.names), table)


@pytest.mark.parametrize(
    ("text", "values", "failures"),
    [
        ("a / b", [0.5, NAN, NAN, -4], 1),
        ("1 / (1 / b)", [2, NAN, NAN, -1], 1),
        ("b ^ 0", [1, 1, NAN, 1], 0),
        ("-a^2 + 2^3^2 + 2**-1", [511.5, 508.5, 503.5, 496.5], 0),
        ("a-b", [-1, 2, NAN, 5], 0),
        ("[a-b] + A", [8, 9, 10, 11], 0),
        ("well depth/10", [1, 2, 3, 4], 0),
        ("（抽水量（万吨）－１）÷距离", [4, 2.5, 6, 3.5], 0),
        ("if(b = 0, 9, a / b)", [0.5, 9, NAN, -4], 0),
        ("a > 1 and not b < 0 or a = 1", [1, 1, NAN, 0], 0),
        ('soil == "Clay"', [1, 0, 1, NAN], 0),
        ("sqrt(b) * 0", [0, 0, NAN, NAN], 1),
        ("round(a / 2) + round(-0.125, 2)", [0.87, 0.87, 1.87, 1.87], 0),
        ("max(a, b, 2.5) + cos(pi)", [1.5, 1.5, NAN, 3], 0),
        ("a - lag(a * a, 2)", [NAN, NAN, 2, 0], 0),
        ("lag(a, 1, soil)", [NAN, NAN, 1, NAN], 0),
        ("lag(a, 1e30)", [NAN] * 4, 0),
        ("when - lag(when, 1)", [NAN, 1, 59, NAN], 0),
        ("year(when) * 10000 + month(when) * 100 + day(when)", [20231231, 20240101, 20240229, NAN], 0),
    ],
)
def test_formulas_worked_by_hand(text, values, failures):
    assert worked(text) == (pytest.approx(values, nan_ok=True), failures)


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("", 1, "A number or a column"),
        ("a + * b", 5, "A number or a column"),
        ("2 * (a + b", 5, "never closed"),
        ("a + b)", 6, "closes nothing"),
        ("a b", 3, "A sign"),
        ("a + depth", 5, "no column “depth”"),
        ("open(a)", 1, "no function “open”"),
        ("a.real", 2, "no meaning"),
        ("sqrt(a, b)", 1, "is 1, not 2"),
        ("1 < a < 3", 7, "Join two"),
        ("2 * soil", 5, "is text"),
        ("lag(a, -1)", 8, "whole number"),
        ("lag(a, b)", 8, "whole number"),
        ("month(a)", 7, "dates"),
        ("1e999", 1, "too large"),
        ("(" * 500 + "a", 42, "too deeply"),
        ("a+" * 1500 + "a", 2000, "at the latest"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_fault_is_named_with_its_place(text, place, words):
    with pytest.raises(FormulaProblem, match=f"At character {place} .*{words}"):
        worked(text)


def test_random_formulas_bind_as_pythons_do():
    rng = random.Random(1)

    def grown(depth):
        """Text with brackets only by chance, and NumPy's value for it by the rules of school."""
        terms = [factors(depth) for _ in range(rng.randint(1, 3))]
        text, value = terms[0]
        for more, other in terms[1:]:
            sign = rng.choice("+-")
            text, value = f"{text} {sign} {more}", value + other if sign == "+" else value - other
        return text, value

    def factors(depth):
        text, value = atom(depth)
        for _ in range(rng.randint(0, 2)):
            (more, other), sign = atom(depth), rng.choice("*/")
            other = other if sign == "*" else np.where(other == 0, np.nan, other)
            text, value = text + sign + more, value * other if sign == "*" else value / other
        return text, value

    def atom(depth):
        name = rng.choice(["a", "well depth", "距离", "抽水量（万吨）"])
        if not depth or rng.random() < 0.5:
            values = TABLE.column(name).values
            return rng.choice([(name, values), (f"-{name}^2", -(values**2)), ("2.5", np.full(4, 2.5))])
        text, value = grown(depth - 1)
        return rng.choice([(f"({text})", value), (f"abs({text})", abs(value)), (f"-({text})", -value)])

    for _ in range(300):
        text, value = grown(2)
        assert np.array_equal(worked(text)[0], value, equal_nan=True), text
        assert np.array_equal(
            evaluate(parse(parse(text, TABLE.names).written()), TABLE)[0], value, equal_nan=True
        )


def test_any_jumble_gives_values_or_a_problem():
    rng, outcomes = random.Random(2), set()
    pieces = [
        *"ab()+-*/^,<=[]'\" .10",
        "soil",
        "when",
        "lag(",
        "if(",
        "round(",
        "day(",
        " not ",
        '"x"',
        "1e308",
    ]
    for _ in range(6000):
        try:
            values, _ = worked("".join(rng.choices(pieces, k=rng.randint(1, 7))))
        except Problem:
            outcomes.add("refused")
        else:
            assert values.shape == (4,) and not np.isinf(values).any()
            outcomes.add("worked")
    assert len(outcomes) == 2


def test_any_name_can_be_quoted():
    rng = random.Random(3)
    for _ in range(500):
        name = "".join(rng.choices([*"a1 ][(水）-'\"²１", "and", "pi"], k=rng.randint(1, 4)))
        table = Table("t", (Column(name, "number", np.array([3.0])),))
        assert evaluate(parse(f"2*{quoted(name)}+1"), table)[0] == [7], name
