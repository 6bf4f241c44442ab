"""The Export menu, its preview, and the formats that a network cannot take."""

import runpy

from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication

from nnstudio.gui.files.export_preview import ExportPreview


def test_code_is_previewed_copied_and_saved(user, tmp_path):
    user.open_sample("midges")
    user.train()
    user.choose_in_menu(user.bench.transport.export.menu().actions()[-1].menu(), "Python code")
    preview = user.dialog(ExportPreview)
    shown = preview.text.toPlainText()
    user.press("Copy", preview)
    user.press("Save…", preview)
    user.name_file(tmp_path / "flies.py")
    assert (tmp_path / "flies.py").read_text("utf-8") == shown == QGuiApplication.clipboard().text()
    assert runpy.run_path(str(tmp_path / "flies.py"))["predict"]([[1.14, 1.78]]).tolist() == ["Apf"]


def test_a_format_that_cannot_work_is_greyed_out_with_its_reason(user):
    user.open_sample("hopfield-letters")
    user.train()
    menu = user.bench.transport.export.menu()
    menu.popup(user.window.mapToGlobal(QPoint(100, 100)))
    actions = {action.text(): action for action in menu.actions()}
    workbook = actions["Excel workbook with formulas…"]
    assert not workbook.isEnabled() and "until it settles" in workbook.toolTip()
    assert actions["C code…"].isEnabled() and actions["Weights for MATLAB…"].isEnabled()
    previews = {action.text(): action for action in actions["Preview"].menu().actions()}
    assert not previews[workbook.text()].isEnabled() and previews["C code…"].isEnabled()
    menu.close()
