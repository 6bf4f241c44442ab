"""A student's calculator, for the working that a step shows."""

import math
import re

_KEYS = {
    "tanh": math.tanh,
    "tansig": math.tanh,
    "logsig": lambda n: (1 + math.tanh(n / 2)) / 2,
    "purelin": lambda n: n,
    "poslin": lambda n: max(n, 0),
    "satlin": lambda n: min(max(n, 0), 1),
    "satlins": lambda n: min(max(n, -1), 1),
    "radbas": lambda n: math.exp(-n * n),
    "hardlim": lambda n: float(n >= 0),
    "hardlims": lambda n: 1.0 if n >= 0 else -1.0,
    "exp": math.exp,
    "min": min,
    "ln": math.log,
}
_SIGNS = str.maketrans({"−": "-", "×": "*", "[": "(", "]": ")", "^": "**"})
_NUMBER = re.compile(r"\d+\.?\d*(?:e[-+]\d+)?")
# Numbers are shown to five figures.
_ROUNDING = 5e-5


def calculate(working):
    """The result, and how far the rounding of the numbers shown can have moved it."""
    text = working.translate(_SIGNS)
    numbers = [float(number) for number in _NUMBER.findall(text)]
    form = _NUMBER.sub("({!r})", text).replace("²", "**2")

    def result(values):
        return eval(form.format(*values), {"__builtins__": {}}, _KEYS)

    exact = result(numbers)
    nudged = ([*numbers[:i], each * (1 + _ROUNDING), *numbers[i + 1 :]] for i, each in enumerate(numbers))
    return exact, 1.1 * sum(abs(result(values) - exact) for values in nudged) + 1e-12


def check_step(run):
    """Check the last step's sums against the calculator and the real weights; return how many there were."""
    weights, checked = run.snapshot().weights, 0
    for stage in run.explain():
        assert str(stage.title)
        assert "{" not in f"{stage.rule}{stage.remark}"
        for each in stage.sums:
            if each.working:
                result, slack = calculate(each.working)
                assert abs(result - each.value) <= slack, str(each)
                checked += 1
            if each.address:
                name, index = each.address.rstrip("]").split("[")
                assert weights[name][tuple(int(i) - 1 for i in index.split(","))] == each.value, str(each)
    return checked
