from datetime import date

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from outfall.readers.errors import InputError
from outfall.web.activities import actions, counts
from outfall.web.activities.kinds import ASKS
from outfall.web.activities.models import Activity
from tests.pages import hidden

LOG = "/t/bolton-ct/activities/"
YEAR = (date(2026, 1, 1), date(2026, 12, 31))
pytestmark = pytest.mark.usefixtures("set_clock")


def send(client, url, **typed):
    return client.post(url, hidden(client.get(url)) | typed)


def test_an_entry_is_added_corrected_and_removed(actor, inspector, client_for):
    client, url = client_for(inspector), f"{LOG}add/basins/"
    typed = {"day": "5/1/2026", "title": "<b>Contract</b>", "cleaned": "1,412", "tons": "96.25"}
    typed |= hidden(client.get(url))
    for _ in range(2):
        client.post(url, typed | {"files": SimpleUploadedFile("invoice.txt", b"412 basins")})
    one = Activity.objects.get()
    assert (one.cleaned, one.tons, one.inspected, one.files.get().name) == (1412, 96.25, None, "invoice.txt")
    assert "&lt;b&gt;Contract" in client.get(LOG).text

    page, stale = one.get_absolute_url(), hidden(client.get(f"{one.get_absolute_url()}correct/"))
    mended = {"day": "2026-05-01", "title": "Contract", "cleaned": "412", "tons": "96.25"}
    send(client, f"{page}correct/", **mended)
    assert "was “1412”" in client.get(page).text
    assert "invoice.txt" in client.get(page).text
    assert "changed after you opened" in client.post(f"{page}correct/", stale | mended | {"cleaned": "9"}).text
    assert [row.cleaned for row in counts.logged(actor, "basins", *YEAR)] == [412]

    send(client, page, reason="Entered twice")
    assert not counts.logged(actor, "basins", *YEAR)
    assert page not in client.get(LOG).text
    assert page in client.get(LOG, {"show": "removed"}).text
    assert "has been removed" in send(client, f"{page}correct/", **mended).text


@pytest.mark.same_queries
def test_each_kind_has_a_form_that_names_what_is_wrong(staff_client):
    assert all(staff_client.get(f"{LOG}add/{kind}/").status_code == 200 for kind in Activity.Kind)
    for kind, typed, cause in [
        ("sweeping", {}, "Give the miles or tons removed or cubic yards removed."),
        ("sweeping", {"miles": "-3"}, "is-invalid"),
        ("sweeping", {"miles": "3", "day": "2026-05-21"}, "has not come yet"),
        ("basins", {"cleaned": "99999999"}, "is-invalid"),
        ("septic", {"place": "1 Mill Lane", "fixed_on": "2026-04-30"}, "before the day on which it was found"),
    ]:
        page = send(staff_client, f"{LOG}add/{kind}/", **{"day": "2026-05-01", "title": "As typed"} | typed).text
        assert cause in page
        assert "As typed" in page
    assert not Activity.objects.exists()
    assert ASKS.keys() == set(Activity.Kind)


def test_the_list_adds_up_what_is_filtered_in_a_fixed_number_of_queries(actor, staff_client):
    def read(**wanted):
        with CaptureQueriesContext(connection) as queries:
            return staff_client.get(LOG, wanted).text, len(queries)

    actions.add_activity(actor, "sweeping", day=date(2025, 12, 31), title="Fall", miles=100)
    few = read()[1]
    actions.add_activity(actor, "sweeping", day=date(2026, 1, 1), title="Winter", miles=10.1, tons=4)
    actions.add_activity(actor, "sweeping", day=date(2026, 3, 1), title="=Spring", miles=20.2)
    actions.add_activity(actor, "training", day=date(2026, 3, 1), title="Spills", people=7)
    page, many = read(since="2026-01-01")
    assert many == few
    assert all(total in page.partition('id="totals"')[2] for total in ("Miles: 30.3", "removed: 4", "trained: 7"))
    assert len(read(kind="sweeping", format="csv")[0].splitlines()) == 4


def test_opening_totals(actor, staff_client, reader, client_for):
    url, days = f"{LOG}opening/", {"permit_began_on": "2017-07-01", "began_on": "2026-03-02"}
    assert "which days the totals cover" in send(staff_client, url, discharges_found="9").text
    assert "more than the number" in send(staff_client, url, discharges_found="9", discharges_removed="10", **days).text
    assert counts.opening(actor).pk is None
    send(staff_client, url, discharges_found="9", discharges_removed="0", **days)
    saved = counts.opening(actor)
    assert (saved.discharges_found, saved.discharges_removed, saved.overflows_found) == (9, 0, None)
    assert "Jul 1, 2017" in client_for(reader).get(url).text
    with pytest.raises(InputError, match="changed after"):
        actions.set_opening(actor, version=1, discharges_found=3)


def test_only_the_towns_own_staff_change_it(actor, reader, outsider, client_for):
    page = actions.add_activity(actor, "other", day=actor.today, title="Stenciling").get_absolute_url()
    client, stranger = client_for(reader), client_for(outsider)
    assert "Remove it" not in client.get(page).text
    for url in (page, f"{page}correct/", f"{LOG}add/other/", f"{LOG}opening/"):
        assert client.post(url, {"reason": "No"}).status_code == 403
    assert stranger.get(page.replace("bolton-ct", "chicopee-ma")).status_code == 404
    assert "Stenciling" not in stranger.get("/t/chicopee-ma/activities/").text
