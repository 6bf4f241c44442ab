"""Follows a lesson as a student would, and checks what its text claims against what the window holds."""

import pytest
from PySide6.QtWidgets import QDialog, QScrollArea

from nnstudio.lessons.samples import all_samples
from tests.gui.user import User, cell_text


class Student(User):
    def __init__(self, qtbot):
        super().__init__(qtbot)
        # The frame that each button of the open lesson has left, by its number.
        self.earlier = {}
        self.complaints = []
        self.session.complained.connect(lambda message: self.complaints.append(str(message)))

    @property
    def network(self):
        return self.frame.network

    @property
    def snapshot(self):
        return self.frame.snapshot

    @property
    def status(self):
        return str(self.frame.progress)

    @property
    def controls(self):
        """The settings that the designer shows."""
        return [name for form in self.bench.designer.forms.values() for name in form.editors]

    def figure(self, key):
        """What a view of the Train tab shows. It must be on show."""
        assert self.bench.train.cards[key].isVisible()
        return self.frame.figures[key]

    def predictions(self, column=0):
        """A column of the Predict tab's predictions, as text."""
        grid = self.bench.predict.predictions
        assert grid.isVisible()
        return [cell_text(grid, row, column) for row in range(grid.model().rowCount())]

    def settle(self):
        bench = self.bench
        for _ in range(2):
            self.until(
                lambda: (
                    self.session.is_idle and not (bench.player.is_busy or self.session.comparison.is_running)
                )
            )
            self.wait()

    def reach(self, widget):
        """Scroll to it, and click."""
        for area in self.window.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        self.click(widget)

    def close_dialogs(self):
        for dialog in self.window.findChildren(QDialog):
            dialog.reject()

    def open_lesson(self, name):
        self.close_dialogs()
        self.earlier, self.complaints = {}, []
        self.session.undo_stack.setClean()
        self.window.commands.home.trigger()
        self.reach(self.window.start_page.cards[name])
        self.settle()
        assert self.session.lesson is all_samples()[name].lesson

    def follow(self, number):
        """Press the lesson's button with this number, and hurry it along."""
        self.close_dialogs()
        bar = self.bench.side_tabs.tabBar()
        self.click(bar, bar.tabRect(0).center())
        self.full_speed()
        self.reach(self.bench.lesson.buttons[number - 1])
        if self.session.lesson.tries[number - 1].speed:
            self.until(lambda: self.session.speed < float("inf") or not self.bench.player.is_busy)
            self.full_speed()
        self.settle()
        self.earlier[number] = self.frame


class Claims:
    """The claims of one topic. Each is a function of the student, who has just pressed its button."""

    def __init__(self, topic):
        self._checks = {}
        names = [name for name, sample in all_samples().items() if sample.lesson.topic == topic]
        self.each_lesson = pytest.mark.parametrize("name", names)

    def __call__(self, name, *numbers):
        def register(check):
            for number in numbers:
                assert 1 <= number <= len(all_samples()[name].lesson.tries)
                self._checks.setdefault((name, number), []).append(check)
            return check

        return register

    def check(self, student, name):
        student.open_lesson(name)
        session, lesson = student.session, student.session.lesson
        controls = {"model"} | set(student.controls)
        assert set(lesson.views) <= {view.key for view in session.design.views}
        for number, thing in enumerate(lesson.tries, 1):
            assert (name, number) in self._checks, f"button {number} of {name} has no claim"
            edits = session.undo_stack.index()
            student.follow(number)
            assert not student.complaints and not session.design.problem
            assert session.undo_stack.index() <= edits + 1 and not session.has_unsaved_work
            assert student.bench.pages[thing.tab].isVisible()
            if thing.views and thing.tab == "train":
                assert set(student.bench.train.cards) == set(thing.views)
            if thing.page:
                assert student.bench.results.pages[thing.page].isVisible()
            controls |= set(student.controls)
            for check in self._checks[name, number]:
                check(student)
        assert lesson.notice and (not lesson.controls or controls == {"model", *lesson.controls})
