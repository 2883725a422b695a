import pytest

from outfall.readers.errors import InputError
from outfall.web.letters.actions import Incomplete, issue_letter, reword
from outfall.web.letters.models import Letter
from outfall.web.towns.records import EditConflict
from tests.letters.desk import lacking, read

APPEAL = (
    "You may appeal in writing to the [appeals body], [office address], in [period to appeal]: by [Last day to appeal]."
)


def test_edited_wording_keeps_its_dates_current(desk):
    letter = reword(desk.actor, desk.draft(), "appeal", APPEAL)
    assert "in 15 days: by March 19, 2026." in read(issue_letter(desk.on("2026-03-04 09:00").actor, letter))


@pytest.mark.parametrize(
    ("part", "text", "lost"),
    [
        ("appeal", APPEAL.replace("[Last day to appeal]", "March 17"), r"\[last day to appeal\]"),
        ("deadline", "Finish by [correct by].", "equal to the expense"),
        ("action", "", "notice of violation"),
    ],
)
def test_a_required_part_cannot_lose_a_date_or_a_warning(desk, part, text, lost):
    with pytest.raises(InputError, match=lost) as refusal:
        reword(desk.actor, desk.draft(), part, text)
    assert refusal.value.field == "text"


def test_an_optional_part_can_be_left_out_and_put_back(desk):
    letter = reword(desk.actor, desk.draft(), "contact", "")
    assert "Questions" not in [section.heading for section in desk.proof(letter).document.sections]
    letter = issue_letter(desk.actor, reword(desk.actor, letter, "contact", None))
    assert "Contact the Board of Selectmen at 555-0100 or" in read(letter)


def test_what_is_typed_stays_text(desk):
    hostile = "{town} {0} {{x}} %s <b>bold</b> #panic() $x$ [unknown]"
    letter = reword(desk.actor, desk.draft(observed=f"{hostile} [town]"), "contact", f"Mine: {hostile}")
    assert not lacking(read(issue_letter(desk.actor, letter)), f"{hostile} [town]", f"Mine: {hostile}")


def test_a_figure_typed_in_and_an_edit_that_no_longer_applies_are_pointed_out(desk):
    letter = reword(desk.actor, desk.draft(method="hand"), "contact", "Call by March 9 or pay $50.")
    reword(desk.actor, letter, "start_by_hand", "Your [period to correct] run once it is handed to you.")
    proof = desk.proof(desk.draft())
    assert not lacking(" ".join(proof.cautions), "March 9 and $50 typed in", "no longer applies")
    assert "handed to you" not in str(proof.page)


def test_an_edit_of_wording_that_has_since_changed_blocks_the_letter(desk):
    letter = reword(desk.actor, desk.draft(), "appeal", APPEAL)
    Letter.objects.update(edits={"appeal": {"text": APPEAL, "standard": "Older wording."}})
    with pytest.raises(Incomplete, match="standard wording changed"):
        issue_letter(desk.actor, letter)


def test_two_editors_do_not_undo_each_other_unawares(desk):
    letter = desk.draft()
    reword(desk.actor, letter, "contact", "Call us.", version=letter.version)
    with pytest.raises(EditConflict):
        reword(desk.actor, letter, "contact", "Write to us.", version=letter.version)
