"""The theme in force, as a palette, a style sheet and icons."""

from functools import cache
from string import Template

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from nnstudio.bundled import RESOURCES
from nnstudio.render.theme import DARK, LIGHT, Theme

_ROLES = {
    "window": ("Window",),
    "card": ("Base", "Button", "ToolTipBase", "Light"),
    "text": ("WindowText", "Text", "ButtonText", "ToolTipText"),
    "muted": ("PlaceholderText",),
    "accent": ("Highlight", "Link", "Accent"),
    "on_accent": ("HighlightedText",),
    "cell": ("AlternateBase",),
    "border": ("Mid", "Dark", "Midlight"),
}


def theme_named(choice: str) -> Theme:
    """ "light", "dark", or anything else for the system's."""
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return DARK if choice == "dark" or (choice != "light" and system_is_dark) else LIGHT


def theme_of(widget: QWidget) -> Theme:
    return DARK if widget.window().palette().window().color() == QColor(DARK.window) else LIGHT


def dress(window: QWidget, theme: Theme) -> None:
    palette = QPalette(QColor(theme.card), QColor(theme.window))
    for colour, roles in _ROLES.items():
        for role in roles:
            palette.setColor(QPalette.ColorRole[role], QColor(getattr(theme, colour)))
    QGuiApplication.setPalette(palette)
    window.setPalette(palette)
    sheet = Template((RESOURCES / "themes" / "studio.qss").read_text("utf-8"))
    size = window.font().pointSizeF()
    sizes = {"large": f"{size * 1.1:.1f}pt", "title": f"{size * 1.35:.1f}pt", "huge": f"{size * 2.2:.1f}pt"}
    window.setStyleSheet(sheet.substitute(vars(theme) | sizes, icons=(RESOURCES / "icons").as_posix()))


@cache
def icon(name: str, colour: str = "#7b8599") -> QIcon:
    """The usual grey reads on light and dark alike."""
    drawing = (RESOURCES / "icons" / f"{name}.svg").read_text("utf-8").replace("#7b8599", colour)
    pixmap = QPixmap(96, 96)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(QByteArray(drawing.encode())).render(painter)
    return QIcon(pixmap)
