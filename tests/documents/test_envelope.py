from dataclasses import replace

import pytest

from outfall.documents import Letterhead, check_address, check_letterhead
from outfall.readers.errors import InputError
from tests.documents.reading import HEAD, LETTER, read, runs

PANEL = 11 / 3
# The window, in inches from the sheet's top left corner, with the sheet in each corner of a 9 1/2 by 4 1/8 envelope.
WINDOWS = [
    (0.875 - across, 0.875 + 4.5 - across, PANEL + up - 0.5 - 1.125, PANEL + up - 0.5)
    for across in (0, 9.5 - 8.5)
    for up in (0, 4.125 - PANEL)
]
CROWDED = {
    "letterhead": replace(HEAD, town="Town of Exampleton " * 4, department="Public Works and Engineering " * 4),
    "delivery": "By certified mail " * 20,
    "reference": "R" * 80,
    "draft": True,
}


@pytest.mark.parametrize("rest", [{}, CROWDED], ids=["plain", "crowded"])
@pytest.mark.parametrize(
    "address",
    [
        ["Occupant"],
        LETTER.recipient_lines,
        *([f"Line {n} of Jay's address" for n in range(count)] for count in (4, 5, 6)),
        ["The Consolidated Imaginary Carpet Cleaning and Pressure Washing Company, Incorporated", "12 Madeup Lane"],
        ["W" * 70, "12 Madeup Lane"],
        ["Robin Sample\r\n\r\n12 Madeup Lane", ""],
    ],
)
def test_the_window_shows_the_whole_address_and_nothing_else_however_the_sheet_slides(address, rest):
    page = runs(read(recipient_lines=address, **rest).pages[0])
    for left, right, top, bottom in WINDOWS:
        seen = [run for run in page if run.right > left and run.left < right and run.bottom > top and run.top < bottom]
        assert "".join("".join(run.text for run in seen).replace("\u200b", "").split()) == "".join(
            "".join(address).split()
        )
        assert all(left <= run.left and run.right <= right and top <= run.top and run.bottom <= bottom for run in seen)
        assert min(run.points for run in seen) >= 8


def test_fold_marks_divide_the_sheet_in_thirds():
    starts = []

    def visit(operator, operands, cm, tm):
        if operator == b"m" and operands[0] * cm[0] + cm[4] < 36:
            starts.append(11 - (operands[1] * cm[3] + cm[5]) / 72)

    page = read().pages[0]
    page.extract_text(visitor_operand_before=visit)
    assert (page.mediabox.width, page.mediabox.height) == (612, 792)
    assert starts == pytest.approx([PANEL, 2 * PANEL], abs=0.01)


@pytest.mark.parametrize(
    ("address", "cause"),
    [(["Line"] * 7, "window"), (["long " * 200], "window"), ([], "name and address"), ([" \u200b\n"], "name and")],
)
def test_an_address_that_cannot_be_mailed_is_refused(address, cause):
    for attempt in (check_address, lambda lines: read(recipient_lines=lines)):
        with pytest.raises(InputError, match=cause) as refusal:
            attempt(address)
        assert refusal.value.field == "recipient_lines"


def test_an_address_and_a_letterhead_that_fit_pass_their_checks():
    assert check_address(["1234 North Imaginary Boulevard, Building Seven, Apartment 12"] * 6) is None
    assert check_letterhead(HEAD) is None


def test_a_letterhead_that_would_reach_the_window_is_refused():
    with pytest.raises(InputError, match="does not fit") as refusal:
        check_letterhead(Letterhead("Town of Exampleton " * 40))
    assert refusal.value.field == "letterhead"
