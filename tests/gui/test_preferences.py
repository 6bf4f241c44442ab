"""Choices hold for as long as the window is open, even where they cannot be saved."""

import pytest
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QMenu

from nnstudio.gui.widgets.look import theme_of
from nnstudio.render.style.theme import DARK


@pytest.mark.parametrize("is_writable", [True, False])
def test_a_theme_can_be_chosen_wherever_the_settings_are(user, tmp_path, is_writable):
    folder = tmp_path / "设置 folder"
    if not is_writable:
        folder.touch()
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
    view = next(menu for menu in user.window.findChildren(QMenu) if menu.title() == "&View")
    user.choose_in_menu(view, "Dark theme")
    assert theme_of(user.window) is DARK
    user.until(lambda: (folder / "nnstudio" / "nnstudio.ini").is_file() == is_writable)
    user.choose_in_menu(view, "Light theme")
