from datetime import date, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from outfall.readers.errors import InputError
from outfall.web.complaints import actions
from outfall.web.matters.actions import close_case, merge_cases, open_case
from outfall.web.matters.agenda import duties
from outfall.web.public.actions import publish
from outfall.web.public.published import published
from outfall.web.records.actions import make_record
from outfall.web.records.selection import Choices
from outfall.web.towns.models import LogEntry
from tests.pages import hidden
from tests.public.photos import phone_photo
from tests.records.papers import Read

INBOX = "/t/bolton-ct/inbox/"


def test_a_case_counts_from_the_report_and_logs_nothing_of_its_sender(send, actor, now, staff_client):
    first = send(name="Pat Pine", description="I am the one next door", photos=[phone_photo((40, 30))])
    second = send(name="Quinn Quill", description="Ring Quinn", photos=[phone_photo((80, 60))])
    later = actor.at(now + timedelta(days=3))
    case = actions.start_case(later, first.complaint)
    actions.attach(later, second.complaint, case)
    assert (case.opened_on, case.entries.get(name="opened").happened_at) == (date(2026, 3, 2), now)
    page = staff_client.get(case.get_absolute_url()).text
    assert all(text in page for text in ("Pat Pine", "next door", "Ring Quinn", "R-1 photo 1", "R-2 photo 1"))
    logged = b"".join(bytes(entry.body) for entry in LogEntry.objects.all())
    assert not any(word in logged for word in (b"Pine", b"Quinn", b"next door"))


def test_the_status_follows_what_staff_do(send, actor, town):
    reports = [publish(actor, send(), version=1) for _ in range(5)]
    first, second, third, fourth, fifth = (one.complaint for one in reports)

    def statuses():
        found = published(town)[::-1]
        for is_open in (True, False):
            assert published(town, is_open=is_open)[::-1] == [one for one in found if one.status.is_open == is_open]
        return [one.status.label for one in found]

    assert statuses() == ["Received"] * 5
    actions.mark_duplicate(actor, third, second)
    actions.mark_duplicate(actor, second, first)
    with pytest.raises(InputError, match="one of its own duplicates"):
        actions.mark_duplicate(actor, first, third)
    actions.refer(actor, fourth, to="the board of health")
    actions.set_aside(actor, fifth)
    main = open_case(actor, place="14 Mill Lane", summary="Oil")
    merge_cases(actor, actions.start_case(actor, first), into=main)
    assert statuses() == ["Being looked into"] * 3 + ["Passed on", "Closed"]
    close_case(actor, main, outcome="not_found")
    actions.set_aside(actor, fourth, aside=False)
    assert statuses() == ["Closed"] * 3 + ["Received", "Closed"]


def test_likely_duplicates_say_why(send, actor, now, staff_client):
    # A ten-thousandth of a degree of latitude is 11.1 meters.
    send(now - timedelta(days=2), address="", lat=41.7703, lon=-72.44)
    send(address="", lat=41.78, lon=-72.44)
    report = send(lat=41.77, lon=-72.44)
    open_case(actor, place="12 MILL LN", summary="Stain", received=date(2026, 3, 1))
    page = staff_client.get(report.get_absolute_url())
    assert [why for _, why in page.context["duplicates"]] == ["Why: 33 meters away, 2 days earlier, the same kind."]
    assert [why for _, why in page.context["case_rows"]] == ["Why: the same address, opened 1 day earlier."]
    assert [row[1:] for row in staff_client.get(INBOX).context["rows"]] == [(1, 1), (0, 0), (1, 0)]
    assert "The inbox (3 waiting)" in staff_client.get("/t/bolton-ct/").text
    assert "Read 3 reports from residents" in [one.label for one in duties(actor, all_cases=True)]


def test_a_referral_tells_the_sender_only_what_staff_write(send, staff_client, client):
    report = send()
    address = f"{report.get_absolute_url()}refer/"
    posted = hidden(staff_client.get(address)) | {"to": "Detective Dunn", "tell": "Another office has it."}
    assert {staff_client.post(address, posted).status_code for _ in range(2)} == {302}
    text = client.get(report.path).text
    assert "Passed on" in text and text.count("Another office has it.") == 1 and "Dunn" not in text


def test_the_inbox_takes_no_more_queries_for_more_reports_and_exports(send, actor, staff_client):
    def queries():
        first, second, third, _ = (send().complaint for _ in range(4))
        actions.mark_duplicate(actor, second, first)
        actions.start_case(actor, third)
        with CaptureQueriesContext(connection) as seen:
            staff_client.get(f"{INBOX}?show=all")
        return len(seen)

    assert queries() == queries()
    assert staff_client.get(f"{INBOX}?show=done&format=csv").text.count("Duplicate of R-") == 2


def test_who_may_triage_and_publish(send, client_for, reader, inspector, outsider):
    report, other = send(name="Pat Pine"), send()
    own = report.get_absolute_url()
    triage = [f"{own}refer/", f"{own}repeats/{other.complaint_id}/", f"{INBOX}{report.pk}/reply/"]
    publishing = [f"{INBOX}{report.pk}/publish/", f"{INBOX}{report.pk}/withdraw/"]
    assert {client_for(reader).post(path).status_code for path in triage} == {403}
    assert {client_for(inspector).post(path).status_code for path in publishing} == {403}
    elsewhere = [path.replace("bolton-ct", "chicopee-ma") for path in triage + publishing]
    assert {client_for(outsider).post(path).status_code for path in elsewhere} == {404}
    text = client_for(reader).get(own).text
    assert "Pat Pine" not in text and report.path not in text


def test_the_public_record_treats_what_a_resident_sent_as_a_complainants(send, actor):
    case = open_case(actor, place="12 Mill Lane", summary="Stain", source="staff")
    said = "I watch the foam from my bedroom window every day."
    report = send(name="Quentin Quibble", description=said, photos=[phone_photo((40, 30))])
    actions.attach(actor, report.complaint, case)
    keep = [report.photos.get().pk]
    close_case(actor, case, outcome="other", note=f"Quibble told us: {said}")
    assert Read(make_record(actor, case, Choices())).leaks("Quibble", "bedroom") == ["Quibble", "bedroom"]
    public = Read(make_record(actor, case, Choices(public=True, files=keep)))
    assert public.leaks("Quibble", "bedroom") == []
    assert "Photos and files sent with a complaint (1)" in public.text
