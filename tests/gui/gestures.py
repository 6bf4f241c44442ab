"""What a restless person might do to one widget. Each gesture returns a few words on what it did."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QGuiApplication, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QPlainTextEdit,
    QScrollBar,
    QTabBar,
    QTextEdit,
    QWidget,
)

Key, Modifier, LEFT = Qt.Key, Qt.KeyboardModifier, Qt.MouseButton.LeftButton
PLAIN, CTRL = Modifier.NoModifier, Modifier.ControlModifier
NUMBERS = ["0", "1", "2", "3", "5", "12", "0.01", "0.1", "0.5", "0.9", "-1", "2, 3", "1e-300", "1e300"]
WORDS = ["", " ", "auto", "none", "nan", "inf", "abc", "x1 * 2", "1/0", "<b>&{0}%s", "雨量", "2024-03-15"]
CLIPPINGS = [
    "1\t2\n3\t4",
    "a,b,y\n0,0,no\n0,1,yes\n1,0,yes\n1,1,no",
    "7",
    "\t\n",
    "雨量\t水位\n1\t2\n2\t5\n3\t7",
]


def spot(rng, widget):
    return QPoint(rng.randrange(max(widget.width(), 1)), rng.randrange(max(widget.height(), 1)))


def click(rng, widget):
    QTest.mouseClick(widget, LEFT)
    return "click"


def click_tab(rng, bar):
    place = rng.randrange(max(bar.count(), 1))
    QTest.mouseClick(bar, LEFT, pos=bar.tabRect(place).center())
    return f"tab {place}"


def type_text(rng, field):
    text = rng.choice(NUMBERS if rng.random() < 0.7 else WORDS)
    field.setFocus()
    QTest.keyClick(field, Key.Key_A, CTRL)
    if text.isascii() and text:
        QTest.keyClicks(field, text)
    else:
        QGuiApplication.clipboard().setText(text)
        QTest.keyClick(field, Key.Key_Backspace)
        QTest.keyClick(field, Key.Key_V, CTRL)
    if ending := rng.choice([Key.Key_Return] * 5 + [Key.Key_Tab, Key.Key_Escape, None]):
        QTest.keyClick(field, ending)
    return f"type {text!r} {ending}"


def slide(rng, slider):
    if rng.random() < 0.5:
        return drag(rng, slider)
    QTest.keyClick(slider, key := rng.choice([Key.Key_Home, Key.Key_End, Key.Key_End, Key.Key_Up]))
    return str(key)


def drag(rng, widget):
    places = [spot(rng, widget) for _ in range(rng.choice([1, 1, 3]))]
    QTest.mousePress(widget, LEFT, pos=places[0])
    for place in places[1:]:
        QTest.mouseMove(widget, place)
    QTest.mouseRelease(widget, LEFT, pos=places[-1])
    return f"drag {[each.toTuple() for each in places]}"


def touch(rng, widget):
    widget = widget.viewport() if isinstance(widget, QAbstractScrollArea) else widget
    place, how = spot(rng, widget), rng.choice(["drag"] * 4 + ["hover", "double", "menu", "wheel"])
    on_screen = widget.mapToGlobal(place)
    if how == "drag":
        return drag(rng, widget)
    if how == "hover":
        QTest.mouseMove(widget, place)
    elif how == "double":
        QTest.mouseDClick(widget, LEFT, pos=place)
    elif how == "menu":
        QApplication.sendEvent(widget, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, place, on_screen))
    else:
        turn = QPoint(0, rng.choice([-120, 120]))
        rest = Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase.NoScrollPhase, False
        QApplication.sendEvent(widget, QWheelEvent(QPointF(place), QPointF(on_screen), QPoint(), turn, *rest))
    return f"{how} {place.toTuple()}"


def use_cells(rng, grid):
    if rng.random() < 0.3:
        return touch(rng, grid)
    grid.setFocus()
    where = drag(rng, grid.viewport())
    keys = [(Key.Key_F2, PLAIN)] * 4 + [(Key.Key_Delete, PLAIN), (Key.Key_V, CTRL), (Key.Key_C, CTRL)]
    QGuiApplication.clipboard().setText(rng.choice(CLIPPINGS))
    QTest.keyClick(grid, *(key := rng.choice(keys)))
    editor = QApplication.focusWidget()
    is_editing = isinstance(editor, QLineEdit) and grid.isAncestorOf(editor)
    return f"{where} {type_text(rng, editor) if is_editing else key}"


def open_list(rng, combo):
    QTest.mouseClick(combo, LEFT, pos=QPoint(combo.width() - 8, combo.height() // 2))
    return "open"


_GESTURES = (
    (QScrollBar, None),
    (QAbstractButton, click),
    (QTabBar, click_tab),
    (QLineEdit | QPlainTextEdit | QTextEdit, type_text),
    (QComboBox, open_list),
    (QAbstractSlider, slide),
    (QHeaderView, touch),
    (QAbstractItemView, use_cells),
)


def gesture_for(widget):
    """None for a widget that only holds or shows others."""
    for kind, gesture in _GESTURES:
        if isinstance(widget, kind):
            return gesture
    is_drawn = type(widget).__module__.startswith("nnstudio.render")
    return touch if is_drawn or type(widget).mousePressEvent is not _inherited_press(widget) else None


def _inherited_press(widget):
    return next(each for each in type(widget).__mro__ if "PySide6" in each.__module__).mousePressEvent


def usable(surface):
    """The widgets on show that a person could use, each with its gesture."""
    found, waiting = [], [surface]
    while waiting:
        for child in waiting.pop().children():
            if (
                isinstance(child, QWidget)
                and child.isVisible()
                and child.isEnabled()
                and not child.isWindow()
            ):
                if gesture := gesture_for(child):
                    found.append((child, gesture))
                if gesture not in (click, click_tab, touch):
                    waiting.append(child)
    return found
