"""The LaTeX that is derived from the plain rules and sums."""

import random
import re

import pytest

from nnstudio.analysis.study import Study
from nnstudio.engine.explain.notation import as_latex, as_text, latex, latex_pieces
from nnstudio.engine.explain.trace import Stage, Sum
from nnstudio.gui.widgets.formula import typeset
from tests.engine.calculator import calculate
from tests.engine.suite import MAIN_CASES, PART_CASES, Case

RULES = [Case("annealing-tour"), Case("hamming-letters"), Case("hebb-pairs"), *MAIN_CASES, *PART_CASES]


def keyed(text):
    """LaTeX as one would key it into the calculator."""
    text = re.sub(r"\\mathrm\{(\w+)\}|\\(exp|ln|tanh|min)", r"\1\2", text)
    text = re.sub(r"\\left|\\right|\\,", "", text).replace(r"\times", "*").replace("^{2}", "²")
    while (
        simpler := re.sub(r"\\frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))", text)
    ) != text or "^{" in text:
        text = re.sub(r"\^\{([^{}]*)\}", r"^(\1)", simpler)
    return text


@pytest.mark.parametrize(
    ("plain", "expected"),
    [
        ("w ← w + α δ x", r"w \leftarrow w + \alpha \delta x"),
        ("E = Σ (t − y)² / n", r"E = \frac{\sum (t - y)^{2}}{n}"),
        ("h = exp(−d² / 2σ²)", r"h = \exp \left(- \frac{d^{2}}{2 \sigma^{2}}\right)"),
        ("w − lr m′ / (√v′ + ε)", r"w - \frac{\mathrm{lr} \, m'}{\sqrt{v'} + \varepsilon}"),
        ("a₁₂ = 2^(−d² / s²)", r"a_{12} = 2^{- d^{2} / s^{2}}"),
        ("w ← v / |w + x|", r"w \leftarrow \frac{v}{|w + x|}"),
        ("(JᵀJ + λI) Δ", r"(J^{T} J + \lambda I) \Delta"),
        ("W1[2,1] = 1 / 2 × 3e−05", r"W_{1} [2 , 1] = \frac{1}{2} \times (3 \times 10^{-5})"),
        ("p(50%_好)", r"p (50 \% \_ \, \text{好})"),
    ],
)
def test_plain_text_becomes_the_latex_that_one_would_write(plain, expected):
    assert latex(plain) == expected


@pytest.mark.parametrize("case", RULES, ids=str)
def test_every_rule_typesets_and_the_latex_of_each_sum_gives_its_value(case):
    run, formulas = Study(case.experiment()).run, set()
    for _ in range(4):
        run.advance(1)
        trace = run.explain()
        formulas |= {formula for stage in trace for formula in stage.formulas}
        for each in (each for stage in trace for each in stage.sums if each.working):
            assert calculate(keyed(latex(each.working)))[0] == pytest.approx(
                calculate(each.working)[0], rel=1e-9, abs=1e-12
            )
        assert as_latex(trace).isascii()
    assert formulas
    for formula in formulas:
        # A sign that the notation does not know would be left as text.
        assert r"\text" not in latex(formula)
        for piece in map(typeset, latex_pieces(formula)):
            assert "<path" in piece.svg and piece.box.width() > 0


def test_a_step_is_copied_whole():
    stage = Stage("Error of a_b", "e = t − y", (Sum("e₁", "1 − 0.25", 0.75),), "η is 50%.", gloss="Words")
    assert as_text((stage,)) == "1. Error of a_b\ne = t − y\nWords\ne₁ = 1 − 0.25 = 0.75\nη is 50%.\n"
    assert as_latex((stage,)).splitlines() == [
        r"\paragraph{1. Error of a$\_$b}",
        "Words",
        r"\begin{gather*}",
        r"e = t - y \\",
        r"e_{1} = 1 - 0.25 = 0.75",
        r"\end{gather*}",
        r"$\eta$ is 50$\%$.",
    ]


def test_any_name_gives_balanced_latex_with_no_command_of_its_own():
    rng = random.Random(0)
    for _ in range(500):
        name = "".join(rng.choices([*"()[]{}/^²₁′√\\$%& a1−,好", r"\input"], k=rng.randint(0, 9)))
        text = re.sub(r"\\[{}$%&]", "", latex(name))
        assert text.count("{") == text.count("}") and text.count(r"\left") == text.count(r"\right"), name
        assert not re.search(r"[$%&]|\\input", text), name
