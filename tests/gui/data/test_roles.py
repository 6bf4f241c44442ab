import numpy as np
import pandas as pd


def test_each_decision_is_told_in_the_data_tab_and_one_click_reverses_it(user, tmp_path):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(10, 2, (12, 3)).repeat(4, axis=0), columns=["a", "b", "y"]).round(2)
    frame["a"] += rng.normal(0, 0.05, 48).round(2)
    frame.loc[5, "b"] = -999
    frame.insert(0, "specimen", np.arange(48) // 4 + 1)
    frame.insert(0, "序号", np.arange(48) * 2 + 1)
    frame.to_csv(tmp_path / "specimens.csv", index=False)
    user.drop(tmp_path / "specimens.csv")
    for said, link, inputs in (
        ("-999 is read as a missing value in b.", "Read it as a number", ("a", "b")),
        ("“specimen” names 12 subjects", "Split the rows at random", ("specimen", "a", "b")),
        ("Left out as serial numbers: 序号.", "Use it as an input", ("序号", "specimen", "a", "b")),
    ):
        assert said in user.words()
        user.press(link)
        user.wait()
        assert said not in user.words() and user.session.design.column_roles.inputs == inputs
