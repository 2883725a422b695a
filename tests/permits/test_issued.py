import pytest

from outfall.readers.errors import InputError
from outfall.web.letters.proofs import Proof
from outfall.web.matters.models import Due
from outfall.web.permits.monitoring import read_result
from tests.permits.office import words

SAMPLED = {"location": "Outfall 1", "frequency": "quarterly", "sample_type": "grab", "first_due": "2026-07-15"}
MONITORING = [
    SAMPLED | {"pollutant": "Suspended solids", "unit": "mg/L", "limit": "100"},
    SAMPLED | {"pollutant": "pH", "unit": "s.u.", "limit": "8.3", "minimum": "6.5"},
]
MILESTONES = [{"task": "Install the separator", "due": "2026-12-01", "kind": "finish_construction"}]
CERTIFIED = {"new_owner": "Next Owner LLC", "no_change": "true", "date_named": "true", "responsible": "true"}
BUYER = {"name": "Next Owner LLC", "kind": "business", "role": "owner"}


@pytest.fixture
def issued(office):
    matter = office.open(basis="significant_user")
    office.record(matter, "significant_user_found", impact="habitat", why="It drains to a trout brook.")
    matter.text = office.issue(matter, "permit", monitoring=MONITORING, milestones=MILESTONES, flow="At most 2 cfs.")
    return matter


def report(office, matter, at, solids, ph, **more):
    url = office.url("permit/report/", matter)
    boxes = {one.event.values["pollutant"]: name for name, one in office.client.get(url).context["form"].asked.items()}
    return office.send(url, at=at, **{boxes["Suspended solids"]: solids, boxes["pH"]: ph}, **more)


def test_the_permit_says_all_that_its_holder_must_do(office, issued):
    for line in (
        "May 20, 2026 through May 19, 2031",
        "apply to renew it between February 18, 2031",
        "No transfer without notice",
        "At most 2 cfs.",
        "Lowest allowed: 6.5 s.u. Highest allowed: 8.3 s.u.",
        "By December 1, 2026: Install the separator",
        "These conditions are perpetual",
    ):
        assert line in issued.text
    assert "Spill control plan" not in issued.text
    assert (office.stage(issued), office.buttons(issued)[0]) == ("In force", "Record a monitoring report")
    assert (office.clocks(issued, "permit_milestone"), office.clocks(issued, "milestone")) == (
        [("2026-12-01", "open")],
        [],
    )
    assert "permit_term_too_long" in office.doubts(office.draft(issued, "permit", expires="2031-05-21", monitoring=[]))


def test_results_are_compared_and_reports_recur_until_a_renewal(office, issued, set_clock):
    set_clock("2026-07-10 12:00")
    assert "is not a result in mg/L" in words(report(office, issued, "7/10/2026", "12 ug/L", "7"))
    assert "outside the permit's limit" in words(report(office, issued, "7/10/2026", "100.1", "7"))
    assert report(office, issued, "7/10/2026", "100 mg/L", "6.4", anyway=True).status_code == 302
    assert report(office, issued, "7/10/2026", "", "6.5", extra="on").status_code == 302
    page = office.read("", issued)
    assert page.count("Report due Thu, Oct 15, 2026") == 2
    assert "100 mg/L Within the limit" in page
    assert "6.4 s.u. A result is outside" in page
    assert "(extra): 6.5 s.u. Within the limit" in page

    set_clock("2026-11-02 12:00")
    each = [("2026-07-15", "met"), ("2026-10-15", "overdue"), ("2027-01-15", "open")]
    assert office.clocks(issued, "monitor_quarterly") == each * 2
    office.record(issued, "renewal_applied", at="11/2/2026")
    assert office.stage(issued) == "In force, renewal applied for"
    set_clock("2026-11-02 14:00")
    office.issue(issued, "permit", monitoring=[MONITORING[0] | {"frequency": "yearly", "first_due": "2027-06-01"}])
    assert office.clocks(issued, "monitor_quarterly") == each[:2] * 2
    assert office.clocks(issued, "monitor_yearly") == [("2027-06-01", "open")]
    assert office.clocks(issued, "permit_term") == [("2031-05-19", "moot"), ("2031-11-01", "open")]

    set_clock("2031-11-02 12:00")
    assert "5 Sample Street" in office.read("permits/?show=ended")
    assert office.clocks(issued, "monitor_yearly")[-1] == ("2031-06-01", "overdue")


def test_a_transfer_passes_the_permit_with_its_duties(office, issued, set_clock):
    seller, url = office.permit(issued).holder, office.url("permit/transfer/notice/", issued)
    office.send(url, anyway=True, at="5/20/2026", on="7/19/2026", **CERTIFIED | {"responsible": "false"})
    assert office.clocks(issued, "notify_transfer") == [("2026-05-20", "met")]
    assert "transfer_uncertified" in office.doubts(office.draft(issued, "transfer_approval"))
    assert office.send(url, at="5/20/2026", on="7/19/2026", **CERTIFIED).status_code == 302
    assert "Next Owner LLC" in office.issue(issued, "transfer_approval")

    set_clock("2026-07-19 12:00")
    assert office.send(office.url("permit/transfer/", issued), at="7/19/2026", **BUYER).status_code == 302
    permit = office.permit(issued)
    assert (str(permit.holder), permit.matter.place.owner.name) == ("Next Owner LLC", "Next Owner LLC")
    assert (office.stage(issued), permit.docket.defects) == ("In force", ())
    assert office.clocks(issued, "permit_milestone") == [("2026-12-01", "open")]
    assert {due.party for due in Due.objects.all()} == {permit.holder}
    assert permit.dossier.docket(seller, office.actor.now).clocks == ()
    assert "Held by Next Owner LLC" in office.read("", issued)
    assert ("Next Owner LLC" in (listed := office.read("permits/")), "Sample Freight" in listed) == (True, False)
    renewal = office.form(issued, "permit").initial
    assert renewal["flow"] == "At most 2 cfs."
    assert [(row["pollutant"], row.get("first_due")) for row in renewal["monitoring"]] == [
        ("Suspended solids", None),
        ("pH", None),
    ]


def test_a_transfer_without_notice_voids_it(office, issued, set_clock):
    set_clock("2026-06-01 12:00")
    url = office.url("permit/transfer/", issued)
    assert "The transfer voids the permit" in words(office.send(url, at="6/1/2026", **BUYER))
    assert office.send(url, anyway=True, at="6/1/2026", **BUYER).status_code == 302
    assert (office.stage(issued), str(office.permit(issued).holder)) == ("Void", "Sample Freight LLC")
    assert office.clocks(issued, "monitor_quarterly") == []


def test_suspension_and_termination_show_on_the_permit(office, issued, set_clock):
    set_clock("2026-06-10 12:00")
    office.record(issued, "order_issued", "6/1/2026", anyway=True, kind="suspension", ground="imminent_harm")
    assert office.stage(issued) == "Suspended"
    office.record(issued, "suspension_lifted", "6/2/2026", anyway=True, shown="The leak is mended.")
    assert office.stage(issued) == "In force"
    office.record(issued, "order_issued", "6/9/2026", anyway=True, kind="termination")
    assert (office.stage(issued), office.clocks(issued, "monitor_quarterly")) == ("Terminated", [])


def test_results_are_read_as_laboratories_print_them():
    read = [read_result(text, "mg/L") for text in ("1,200", "< 0.05 MG/L", ">9", "N.D.", "No discharge")]
    assert [(str(one.get("result")), one.get("finding")) for one in read] == [
        ("1200", None),
        ("0.05", "below"),
        ("9", "above"),
        ("None", "not_detected"),
        ("None", "no_discharge"),
    ]
    with pytest.raises(InputError, match="not a result in mg/L"):
        read_result("<", "mg/L")


def test_limits_that_are_crossed_are_refused_in_their_row(office):
    draft = office.draft(office.open(), "permit", monitoring=[MONITORING[1] | {"minimum": "9"}])
    gaps = [gap.message for gap in Proof.of(office.actor, draft).gaps]
    assert gaps == ["Row 1, lowest allowed: This cannot be more than highest allowed."]


def test_weekly_results_are_averaged_by_the_month(office, set_clock):
    matter = office.open(basis="necessary")
    weekly = {"frequency": "weekly", "first_due": "2026-06-05", "average": "30", "average_over": "month"}
    rows = [MONITORING[0] | weekly, MONITORING[1]]
    assert "Highest average: 30 mg/L. Averaged over: Each calendar month." in office.issue(
        matter, "permit", monitoring=rows
    )
    set_clock("2026-06-20 12:00")
    assert report(office, matter, "6/5/2026", "20", "", sampled_on="6/1/2026").status_code == 302
    assert "average for June 2026 is now over" in words(report(office, matter, "6/12/2026", "45", ""))
    report(office, matter, "6/12/2026", "45", "", anyway=True)
    assert "the average for June 2026 is over the limit so far" in office.read("", matter)
    assert office.clocks(matter, "monitor_weekly")[2:] == [("2026-06-19", "overdue"), ("2026-06-26", "open")]
    report(office, matter, "6/19/2026", "25", "")
    assert "Average for June 2026, so far: 30 mg/L Within the limit" in office.read("", matter)
