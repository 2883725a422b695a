"""What the check finds in the lines of a copied rulebook."""

import pytest

from outfall.law.checking import copies
from outfall.law.checking.check import check_rulebook
from outfall.law.rulebooks import load_rulebook
from tests.law.test_checking import edit


@pytest.fixture
def folder(tmp_path):
    copies.new_rulebook(tmp_path / "town", "starter")
    return tmp_path / "town"


def found(folder, kind):
    return {(one.file, one.line): one.message for one in check_rulebook(folder).findings if one.kind == kind}


def test_an_office_of_the_other_town_is_named_until_the_origin_is_deleted(folder):
    edit(folder, "rulebook.yaml", "title: Board of Appeals", "title: Drain Panel")
    left = found(folder, "leftover")
    assert [file for file, _ in left] == ["appeals.yaml"] * 3
    assert all('"Board of Appeals"' in message for message in left.values())
    edit(folder, "rulebook.yaml", "# Copied from", "#")
    assert not found(folder, "leftover")


def test_the_holidays_of_another_state(folder):
    place = edit(folder, "rulebook.yaml", "include: [", "include: [calendars/ny, ")
    assert found(folder, "leftover") == {place: "These are the holidays of NY, and the town is in ZZ."}


@pytest.mark.parametrize(("tiers", "cut"), [("[100, 2,500]", True), ("[$1,000]", True), ("[100, {max: 2,500}]", False)])
def test_an_amount_that_a_list_cuts_at_its_comma(folder, tiers, cut):
    place = edit(folder, "penalties.yaml", "[{max: 100}, {max: 250}]", tiers)
    assert (place in found(folder, "format")) == cut


def test_a_notice_prints_a_period_that_staff_may_lengthen(folder):
    due = "{count: 10 days, from: {moment: receipt}}"
    edit(folder, "clocks.yaml", due, f"{{latest: [{due}, {{field: correct_by, of: notice_issued}}]}}")
    assert not check_rulebook(folder).errors
    assert str(load_rulebook(folder).clocks["correct"].counted.count) == "10 days"
