from datetime import timedelta

import pytest

from outfall.readers.errors import InputError
from outfall.web.complaints.models import Complaint
from outfall.web.public import actions
from outfall.web.public.limits import TooMany, sender_of
from outfall.web.public.models import Report, Use
from outfall.web.public.published import published
from outfall.web.towns.models import LogEntry

SENDER = {"name": "Pat Pine", "phone": "555-0142", "email": "pat@example.org", "description": "My neighbor Gus did it"}


def test_a_report_is_a_complaint_whose_sender_is_not_in_the_log(send, now):
    report = send(**SENDER)
    complaint = report.complaint
    assert (complaint.number, complaint.received_at, complaint.reporter) == ("R-1", now, "Pat Pine")
    logged = b"".join(bytes(body) for body in LogEntry.objects.values_list("body", flat=True)).decode()
    assert "Report R-1 arrived" in logged
    assert not any(detail in logged for detail in [*SENDER.values(), "Mill Lane"])


@pytest.mark.parametrize(
    ("given", "field"),
    [
        ({"service": "pothole"}, "service"),
        ({"address": " "}, "address"),
        ({"address": "x" * 301}, "address"),
        ({"lat": 41.77}, "lat"),
        ({"lat": float("nan"), "lon": -72.44}, "lat"),
        ({"lat": -72.44, "lon": 41.77}, "lat"),
        ({"description": "x" * 4001}, "description"),
        ({"name": "Pat\0"}, "name"),
        ({"email": "pat"}, "email"),
        ({"media_url": "javascript:alert(1)"}, "media_url"),
    ],
)
def test_a_bad_report_names_its_fault_and_leaves_nothing(send, given, field):
    with pytest.raises(InputError) as refusal:
        send(sender="192.0.2.1", **given)
    assert refusal.value.field == field
    assert not Complaint.objects.exists()
    assert not Use.objects.exists()


def test_a_sender_has_ten_reports_an_hour_and_no_address_is_kept(send, now):
    for minute in range(10):
        send(now + timedelta(minutes=minute), sender="192.0.2.1")
    with pytest.raises(TooMany, match="try again in 45 minutes"):
        send(now + timedelta(minutes=15), sender="192.0.2.1")
    send(now + timedelta(minutes=15), sender="192.0.2.2")
    send(now + timedelta(minutes=60), sender="192.0.2.1")
    assert Report.objects.count() == 12
    assert "192.0.2" not in str(list(Use.objects.values()))


@pytest.mark.parametrize(
    ("address", "sender"),
    [("192.0.2.1", "192.0.2.1"), ("::ffff:192.0.2.1", "192.0.2.1"), ("2001:db8:0:1:a:b:c:d", "2001:db8:0:1::/64")],
)
def test_a_household_is_one_sender(rf, address, sender):
    assert sender_of(rf.get("/", REMOTE_ADDR=address, HTTP_X_FORWARDED_FOR="198.51.100.7")) == sender


def test_only_what_staff_write_is_published(send, town, other_town, actor):
    report = send(lat=41.77126, lon=-72.44371, **SENDER)
    assert published(town) == []
    report = actions.publish(actor, report, version=1)
    (bare,) = published(town, numbers=["R-1"], services=["oil"], is_open=True)
    assert (bare.place, bare.description, bare.outcome, bare.lat, bare.lon) == ("", "", "", None, None)
    with pytest.raises(InputError, match="identifies the sender"):
        actions.publish(actor, report, version=2, public_words="As pat pine saw, oil")
    actions.publish(actor, report, version=2, public_place="Mill Lane", public_pin=True)
    assert [(one.place, one.lat, one.lon) for one in published(town)] == [("Mill Lane", 41.771, -72.444)]
    assert published(town, is_open=False) == published(other_town) == []
    actions.withdraw(actor, report)
    assert published(town) == []
