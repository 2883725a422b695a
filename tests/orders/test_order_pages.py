import html
import re

import pytest
from django.urls import reverse

from outfall.web.letters.models import Letter
from outfall.web.matters.steps import Draft, record_step
from outfall.web.towns.models import Role
from tests.letters.desk import OBSERVED
from tests.pages import hidden


@pytest.fixture
def desk(desk_in, set_clock):
    set_clock("2026-03-10 12:00")
    return desk_in("chicopee-ma")


@pytest.fixture
def city(desk, client_for):
    return client_for(desk.actor.user)


def address(desk, route, name):
    return reverse(route, args=[desk.town.slug, desk.matter.pk, desk.party.pk, name])


def link(response, label):
    return html.unescape(re.search(rf'href="([^"]+)">{label}<', response.text)[1])


def next_stage(client, desk, track):
    page = client.get(address(desk, "proceedings:track", track)).text
    return re.findall(r'stage-next">\s*<h3>([^\n<]+)', page)


def order_with_milestone(desk, kind, task):
    order = desk.record("order_issued", kind=kind)
    values = {"task": task, "due": "2026-04-01", "kind": "report"}
    record_step(desk.actor, desk.matter, Draft("milestone_set", desk.actor.now, values, desk.party, str(order.origin)))
    return order


def test_a_milestone_is_on_today_and_only_on_its_own_orders_page(desk, city, set_clock):
    order_with_milestone(desk, "enforcement", "Sample <b>the</b> outfall")
    second = order_with_milestone(desk.on("2026-03-03 10:00"), "administrative", "Train the crew")
    page = city.get(address(desk, "proceedings:track", "administrative_order"))
    assert "Train the crew" in page.text and "outfall</a>" not in page.text
    assert next_stage(city, desk, "administrative_order") == ["Service"]
    assert f"answers={second.origin}" in link(page, "Add a milestone")

    form = city.get(met := link(page, "Record it as met"))
    checked = re.search(r'name="answers" value="([^"]+)"[^>]*checked', form.text)[1]
    for _ in range(2):
        assert city.post(met, hidden(form) | {"at": "2026-03-10", "answers": checked}).status_code == 302
    assert desk.matter.entries.filter(name="milestone_met").count() == 1
    offered = city.get(met.split("?")[0]).text
    assert "outfall (due Wed, Apr 1, 2026)" in offered and "Train the crew" not in offered
    set_clock("2026-04-02 09:00")
    today = city.get(f"/t/{desk.town.slug}/").text
    assert "Milestone: Sample &lt;b&gt;the&lt;/b&gt; outfall" in today and "Train the crew" not in today


def test_who_may_do_what_to_a_milestone(desk, make_user, make_town, client_for):
    order_with_milestone(desk, "enforcement", "Report")
    url = address(desk, "proceedings:track", "enforcement_order")
    inspector, reader = (client_for(make_user(desk.town, role)) for role in (Role.INSPECTOR, Role.READ_ONLY))
    page = inspector.get(url).text
    assert "Record it as met" in page and "Extend it" not in page and "Release it" not in page
    assert "Milestone: Report" in reader.get(url).text and "Record it as met" not in reader.get(url).text
    release = reverse("matters:step", args=[desk.town.slug, desk.matter.pk, "milestone_released"])
    assert inspector.post(release, {"at": "2026-03-10", "why": "No"}).status_code == 403
    assert client_for(make_user(make_town("bolton-ct"), Role.ADMINISTRATOR)).get(url).status_code == 404


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"due": "soon", "kind": "report"}, "Row 2, due by:"),
        ({"due": "2026-03-09", "kind": "report"}, "March 9, 2026 is before the date of the letter"),
        ({"due": "2026-04-01", "kind": ""}, "Row 2, kind: This is required."),
        ({"due": "2026-04-01", "kind": "banana"}, "Row 2, kind:"),
    ],
)
def test_a_bad_row_is_named_and_nothing_typed_is_lost(desk, city, row, message):
    url = address(desk, "letters:write", "consent_order")
    rows = {1: {"task": "First", "due": "2026-04-01", "kind": "other"}, 2: {"task": ""}, 3: {"task": "Second"} | row}
    typed = {f"milestones-{number}-{key}": value for number, one in rows.items() for key, value in one.items()}
    typed |= {"observed": OBSERVED, "violations": "illegal_discharge"}
    page = city.post(url, hidden(city.get(url)) | typed).text
    assert message in page and not Letter.objects.exists()
    assert re.search(r'name="milestones-2-task" value="Second"', page) and f'value="{row["due"]}"' in page


@pytest.mark.parametrize(
    ("ground", "after_service"), [("illicit_discharge", "The order"), ("access_refused", "Show-cause notice")]
)
def test_the_ground_decides_whether_show_cause_comes_next(desk, city, ground, after_service):
    assert next_stage(city, desk, "termination") == ["Notice of the proposal"]
    desk.record("termination_proposed", ground=ground, reasons=OBSERVED)
    assert next_stage(city, desk, "termination") == ["Service of the notice"]
    desk.on("2026-03-02 11:00").record("termination_notice_served", method="hand")
    assert next_stage(city, desk, "termination") == [after_service]


@pytest.mark.parametrize("ground", ["illicit_discharge", ""])
def test_a_termination_on_paper_with_no_notice_is_caught_before_it_is_saved(desk, city, ground):
    url = reverse("matters:step", args=[desk.town.slug, desk.matter.pk, "order_issued"])
    page = city.post(url, hidden(city.get(url)) | {"at": "2026-03-10", "kind": "termination", "ground": ground}).text
    assert "of the proposed termination" in page and "Record it anyway" in page
    assert not desk.matter.entries.filter(name="order_issued").exists()


def test_closing_an_order_comes_next_only_when_no_milestone_is_left(desk, city):
    order_with_milestone(desk, "administrative", "Report")
    desk.record("order_served", method="hand")
    desk.on("2026-03-03 10:00").record("hearing_requested")
    assert next_stage(city, desk, "administrative_order") == []
    desk.on("2026-03-04 10:00").record("milestone_met")
    assert next_stage(city, desk, "administrative_order") == ["Closing the order"]
