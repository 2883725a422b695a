from copy import deepcopy
from datetime import datetime

import pytest

from outfall import law
from outfall.law.letters.composing import compose
from outfall.readers.errors import InputError

BOLTON = law.read_rulebook("bolton-ct")


@pytest.mark.parametrize("town", law.shipped_rulebooks())
def test_no_letter_offers_service_that_would_not_stand(town):
    book = law.load_rulebook(town)
    at = datetime(2026, 3, 2, 10, tzinfo=book.zone)
    for rule in book.letters.values():
        for method in rule.methods:
            case = law.Case([law.Event(rule.served_by, at, {"method": method})])
            assert "service_invalid" not in [defect.id for defect in law.compute_docket(book, case, at).defects]


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("parts.appeal.text", "You may appeal in writing by [last day to apeal].", "Did you mean last_day_to_appeal"),
        ("parts.appeal.keep", "a jury", "is not in the text"),
        ("parts.start_by_hand.when", {"method": "fax"}, "no method answer"),
        ("blanks.period_to_appeal", {"period": "abate"}, "no clock of one fixed length"),
        ("blanks.last_day_to_appeal", {"day": {"clock": "apeal"}}, "no clock"),
        ("methods.pigeon", {"text": "By pigeon"}, "no method of service"),
        ("event", "notice_sent", "no event"),
    ],
)
def test_a_slip_in_a_letter_is_an_error(path, value, message):
    data = deepcopy(BOLTON)
    *above, key = path.split(".")
    place = data["letters"]["notice"]
    for name in above:
        place = place[name]
    place[key] = value
    with pytest.raises(InputError, match=message):
        law.parse_rulebook(data)


def test_a_new_kind_of_letter_needs_only_data():
    data = deepcopy(BOLTON)
    data["letters"]["decision"] = {
        "label": "Decision",
        "title": "Decision",
        "event": "appeal_decided",
        "questions": {"outcome": {"type": "choice", "label": "Outcome", "choices": {"affirmed": "Denied"}}},
        "blanks": {"filed": {"day": {"event": "appeal_filed"}}},
        "parts": {"result": {"label": "Result", "text": "Your appeal of [filed]: [outcome].", "required_by": "15"}},
    }
    book = law.parse_rulebook(data)
    at = datetime(2026, 3, 9, 10, tzinfo=book.zone)
    letter = compose(
        book, "decision", law.Case([law.Event("appeal_filed", at.replace(day=4))]), at, {"outcome": "affirmed"}, {}
    )
    assert [part.text for part in letter.parts] == ["Your appeal of March 4, 2026: Denied."]
    assert (letter.values, letter.gaps) == ({"outcome": "affirmed"}, ())
