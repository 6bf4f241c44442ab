from tests.gui.train.test_weight_edits import drag, pixel, show, view_of


def test_a_dropped_edge_list_is_annealed_and_reheated(user, tmp_path):
    (tmp_path / "ring.txt").write_text("4 4\n1 2 1\n2 3 1\n3 4 1\n4 1 1\n")
    user.drop(tmp_path / "ring.txt")
    user.train()
    sweeps = user.frame.snapshot.epoch
    assert "best cut 4" in user.words()
    user.press("Reheat")
    user.wait()
    user.train()
    assert user.frame.snapshot.epoch == 2 * sweeps


def test_cities_are_clicked_in_and_the_schedule_dragged(user):
    user.open_sample("annealing-tour")
    user.pick(user.bench.train.cards["answer"].tools, "Draw cities")
    view = view_of(user, "answer")
    user.click(view, pixel(view, 50, 50).toPoint())
    show(user, "Schedule")
    view = view_of(user, "schedule")
    sweep, temperature = view.figure.handles[3]
    drag(user, view, pixel(view, sweep, temperature), pixel(view, sweep, 3 * temperature))
    assert user.settings["cooling"] == "drawn" and user.settings["knots"][2] > 2.5 * temperature
    user.train()
    assert sorted(user.frame.network.scores["train"]["solution"]) == list(range(1, 12))
