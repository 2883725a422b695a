"""What each proceeding's page puts forward as the next step."""

import pytest
from django.urls import reverse

ASKED = ("entry_requested", {"purpose": "To look."})
REFUSED = ("entry_refused", {"refusal": "refused", "account": "No."})
WARRANT = ("warrant_requested", {"ground": "routine"})
REPORTS = ("reports_required", {"monitoring": "Soap.", "first_due": "2026-03-31", "frequency": "monthly"})
FILED = ("action_filed", {"seeks": "injunction", "court": "A court"})


@pytest.mark.parametrize(
    ("track", "taken", "expected"),
    [
        ("entry", [ASKED], ["Consent to entry given"]),
        ("entry", [("entry_consented", {"given_by": "Robin", "in_writing": False})], ["Property entered"]),
        ("entry", [ASKED, REFUSED, WARRANT, ("warrant_denied", {"outcome": "denied"})], []),
        ("reports", [("notice_issued", {}), REPORTS, ("report_received", {})], ["Monitoring report received"]),
        ("court", [("referred_to_counsel", {"seeks": "injunction"})], ["Filed in court"]),
        ("court", [FILED], ["Court date set"]),
    ],
)
def test_the_next_step(desk, staff_client, set_clock, track, taken, expected):
    for name, values in taken:
        desk.record(name, **values)
    page = staff_client.get(reverse("proceedings:track", args=[desk.town.slug, desk.matter.pk, desk.party.pk, track]))
    assert [row.label for row in page.context["rows"] if row.is_next] == expected
