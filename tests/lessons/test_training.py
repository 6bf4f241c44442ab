from tests.lessons.student import Claims

claim = Claims("training")


@claim.each_lesson
def test_each_button_does_what_its_text_claims(student, name):
    claim.check(student, name)
