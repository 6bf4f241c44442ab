import docx


def test_a_report_is_one_click_and_a_name(user, tmp_path):
    user.open_sample("xor")
    user.train()
    user.press("Report")
    user.name_file(tmp_path / "mine")
    assert docx.Document(tmp_path / "mine.docx").inline_shapes
    user.press("Report")
    user.name_file(tmp_path / "mine.pdf")
    assert (tmp_path / "mine.pdf").read_bytes().startswith(b"%PDF")
    assert user.bench.transport.minimumSizeHint().width() <= 1024


def test_a_report_waits_for_training(user):
    user.open_sample("xor")
    user.press("Report")
    user.until(lambda: "no trained network to report on" in user.words())
