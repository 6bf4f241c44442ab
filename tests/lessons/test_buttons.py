"""What holds for the buttons of any lesson, and for the gallery."""

import math

from nnstudio.gui.start.page import SampleCard
from nnstudio.lessons.lesson import TOPICS, Lesson
from nnstudio.lessons.samples import all_samples
from nnstudio.support import messages
from tests.engine.suite import bits


def outcome(student):
    return (
        student.settings,
        student.snapshot.step,
        bits(student.snapshot.state),
        set(student.bench.train.cards),
    )


def test_a_button_gives_one_outcome_whatever_came_before(student):
    student.open_lesson("adaline-rate")
    student.follow(2)
    expected = outcome(student)
    student.follow(3)
    student.follow(2)
    assert outcome(student) == expected
    # The same settings, reached by changing the rate in the middle of another run.
    student.click(student.bench.transport.reset)
    student.set("learning_rate", "0.001")
    student.wait()
    student.step(3)
    student.set("learning_rate", "0.03")
    student.choose_in_menu(student.bench.train.menu, "Network")
    student.train()
    assert student.settings == expected[0] and outcome(student) != expected
    student.follow(2)
    assert outcome(student) == expected


def test_one_undo_takes_a_button_back_and_loses_no_training(student):
    student.open_lesson("hopfield-letters")
    student.set("cue", "2")
    student.train()
    before = outcome(student)
    student.follow(3)
    assert student.settings["erase"] == "bottom" and student.session.has_unsaved_work
    student.undo()
    assert outcome(student) == before


def test_a_finished_run_is_not_trained_again(student):
    student.open_lesson("adaptive-filter")
    student.follow(1)
    seconds = student.network.record.starts[0].seconds
    student.follow(4)
    student.follow(2)
    assert student.network.record.starts[0].seconds == seconds


def test_training_out_of_sight_is_fast_and_the_speed_comes_back(student):
    student.open_lesson("adaptive-filter")
    speeds = []
    student.session.status_changed.connect(note := lambda: speeds.append(student.session.speed))
    student.reach(student.bench.lesson.buttons[1])
    student.settle()
    student.session.status_changed.disconnect(note)
    assert math.inf in speeds and student.session.speed == 15


def test_pausing_ends_what_a_button_was_doing(student):
    student.open_lesson("annealing-cut")
    student.reach(student.bench.lesson.buttons[3])
    student.until(lambda: student.session.is_playing)
    student.click(student.bench.transport.train)
    student.settle()
    assert student.settings["reheats"] == () and not student.session.has_unsaved_work


def test_the_designer_shows_the_lessons_controls_until_asked_for_all(student):
    student.open_lesson("perceptron-line")
    assert set(student.controls) == {"learning_rate", "start"}
    assert not student.bench.designer.picker.isVisible()
    student.press("Show all settings")
    assert {"inputs", "seed"} < set(student.controls) and student.bench.designer.picker.isVisible()
    student.open_lesson("perceptron-xor")
    assert "seed" not in student.controls


def test_a_narrow_window_keeps_the_lesson_beside_its_outcome(student):
    student.open_lesson("delay-line")
    student.window.resize(1024, 768)
    student.follow(1)
    assert student.bench.lesson.isVisible()
    student.tab("weights")
    assert student.bench.designer.isVisible()
    student.window.resize(1366, 768)


def test_next_lesson_follows_the_course_without_asking_to_save(student):
    student.open_lesson("mp-gate")
    student.follow(2)
    student.press("Next lesson")
    student.settle()
    assert student.session.sample.name == "perceptron-line"


def test_the_gallery_is_a_course_with_every_topic():
    topics = [sample.lesson.topic for sample in all_samples().values()]
    assert list(dict.fromkeys(topics)) == list(TOPICS) and topics == sorted(topics, key=list(TOPICS).index)


def test_search_takes_words_in_any_order_and_enter_opens_the_first(student):
    student.window.commands.home.trigger()
    search = student.window.start_page.search
    student.type_into(search, "xor UNIT cannot")
    student.settle()
    search.clear()
    assert student.session.sample.name == "perceptron-xor"


def test_one_topic_can_be_picked(student):
    student.window.commands.home.trigger()
    page = student.window.start_page
    student.pick(page.topics, "Adaptive resonance")
    shown = [name for name, card in page.cards.items() if card.isVisible()]
    student.pick(page.topics, "All topics")
    assert shown == ["art1-course", "art1-letters"] and all(card.isVisible() for card in page.cards.values())


def test_search_knows_both_languages(student, monkeypatch):
    monkeypatch.setattr(messages, "_translate", lambda text: {"A delay line": "延迟线"}.get(text, text))
    card = SampleCard(all_samples()["delay-line"])
    assert card.accessibleName() == "延迟线" and "延迟线" in card.words and "A delay line" in card.words


def test_only_bundled_texts_are_translated_and_none_is_formatted(monkeypatch):
    fields = {"title": "{a}", "notice": "n", "tries": [{"text": "t", "button": "Train"}]}
    bundled, own = Lesson(topic="cases", **fields), Lesson(**fields)
    monkeypatch.setattr(messages, "_translate", str.upper)
    assert bundled.texts() == ["{a}", "t", "Train", "n"]
    assert (
        bundled.own_copy().texts()
        == [bundled.shown(text) for text in bundled.texts()]
        == ["{A}", "T", "TRAIN", "N"]
    )
    assert own.shown("Train") == "Train"
