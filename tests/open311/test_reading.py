"""Names and shapes are those of the GeoReport v2 specification."""

from xml.etree.ElementTree import fromstring

import pytest
from georeport import GeoReport

from outfall.web.complaints.models import Complaint
from outfall.web.public import actions
from outfall.web.public.models import Page

ROOT = "/open311/v2"


def test_discovery_names_the_endpoint_in_both_formats(client, town, other_town, settings):
    document = fromstring(client.get(f"{ROOT}/discovery.xml").content)
    assert [document.tag, *(one.tag for one in document)] == [
        "discovery",
        "changeset",
        "contact",
        "key_service",
        "endpoints",
    ]
    assert document.findtext("endpoints/endpoint/specification") == "http://wiki.open311.org/GeoReport_v2"
    assert document.findtext("endpoints/endpoint/url") == "http://testserver/open311/v2"
    assert [one.text for one in document.iterfind(".//formats/format")] == ["text/xml", "application/json"]
    assert client.get(ROOT).content == client.get(f"{ROOT}/discovery.xml").content

    settings.PUBLIC_URL = "https://drains.example.org"
    found = client.get("/open311/discovery.json?jurisdiction_id=bolton-ct").json()
    assert town.name in found["contact"]
    assert [(one["url"], one["type"]) for one in found["endpoints"]] == [(settings.PUBLIC_URL + ROOT, "production")]


def test_services_and_their_definition(client, town):
    response = client.get(f"{ROOT}/services.xml")
    assert response["Content-Type"] == "text/xml; charset=utf-8"
    assert response.text.startswith('<?xml version="1.0" encoding="utf-8"?>\n<services><service>')
    assert {one.tag: one.text for one in fromstring(response.content)[1]} == {
        "service_code": "oil",
        "service_name": "Oil or fuel",
        "description": "A rainbow sheen, or a smell of gasoline",
        "metadata": "true",
        "type": "realtime",
        "keywords": "stormwater,oil,fuel,sheen",
        "group": "Storm drains and streams",
    }
    definition = fromstring(client.get(f"{ROOT}/services/oil.xml").content)
    assert [one.text for one in definition.iterfind("attributes/attribute/values/value/key")] == ["yes", "no"]
    shown, asked = client.get(f"{ROOT}/services/oil.json").json()["attributes"]
    assert (shown["variable"], asked["variable"], asked["required"]) == (False, True, False)
    assert "call 911" in shown["description"]


def test_a_published_request_holds_only_what_staff_wrote(client, publish, town):
    words = 'Sheen <b> & "suds" ]]> caf\xe9 \U0001f41f\r\nbell\x07 \uffff'
    publish("2026-03-02 09:30", public_place="Mill Lane", public_words=words, public_pin=True)
    expected = {
        "service_request_id": "R-1",
        "status": "open",
        "status_notes": "The town has it, and will decide what to do.",
        "service_name": "Oil or fuel",
        "service_code": "oil",
        "description": 'Sheen <b> & "suds" ]]> caf\xe9 \U0001f41f\nbell\ufffd \ufffd',
        "agency_responsible": town.department or town.name,
        "service_notice": None,
        "requested_datetime": "2026-03-02T09:30:00-05:00",
        "updated_datetime": "2026-03-02T09:30:00-05:00",
        "expected_datetime": None,
        "address": "Mill Lane",
        "address_id": None,
        "zipcode": None,
        "lat": 41.769,
        "long": -72.434,
        "media_url": None,
    }
    assert client.get(f"{ROOT}/requests/R-1.json").json() == [expected]
    [request] = fromstring(client.get(f"{ROOT}/requests/R-1.xml").content)
    assert {one.tag: one.text for one in request} == {**expected, "lat": "41.769", "long": "-72.434"}


def test_filters(client, publish, actor, set_clock, monkeypatch, django_assert_max_num_queries):
    publish("2026-02-19 11:59")  # Ninety days before noon EDT on May 20 is 11:00 EST on February 19.
    publish("2026-02-19 10:59")
    Complaint.objects.filter(pk=publish("2026-04-01 08:00", "mud").complaint_id).update(set_aside=True)
    publish("2026-05-01 23:30", "sewage")
    actions.withdraw(actor, publish("2026-05-02 08:00"))
    for query, expected in {
        "": [4, 3, 1],
        "status=&service_code=&start_date=&end_date=&service_request_id=&jurisdiction_id=": [4, 3, 1],
        "status=open": [4, 1],
        "status=Closed": [3],
        "status=open,closed": [4, 3, 1],
        "service_code=mud, oil": [3, 1],
        "service_code=mud&service_code=sewage&status=open": [4],
        "service_code=pothole": [],
        "start_date=2026-04-01T12:00:00Z": [4, 3],
        "start_date=2026-04-01T12:00:01Z": [4],
        "start_date=2026-04-01T14:00:00+02:00&end_date=2026-04-01T08:00:00.000-04:00": [3],
        "start_date=2026-01-01T00:00:00Z": [2, 1],
        "end_date=2026-03-01T00:00:00Z": [2, 1],
        "start_date=2026-01-31&end_date=2026-05-01": [4, 3, 2, 1],
        "service_request_id=R-2,r-3,R-5,R-99,x,R-2&status=nonsense&service_code=sewage": [2, 3],
        "service_request_id=R-99999999999999999999": [],
    }.items():
        with django_assert_max_num_queries(4):
            found = client.get(f"{ROOT}/requests.json?{query}").json()
        assert [one["service_request_id"] for one in found] == [f"R-{n}" for n in expected], query
    monkeypatch.setattr("outfall.web.open311.reading.MOST", 2)
    assert len(client.get(f"{ROOT}/requests.json").json()) == 2


def test_errors_are_a_list_in_the_format_asked_for(client, town):
    for address, status, cause in (
        ("services.{}?jurisdiction_id=nowhere", 404, "jurisdiction_id"),
        ("discovery.{}?jurisdiction_id=%01%3C", 404, "jurisdiction_id"),
        ("services/oyl%00.{}", 404, "not a service"),
        ("requests/R-1.{}", 404, "no request"),
        ("tokens/1.{}", 404, "no such call"),
        ("requests.{}?status=pending", 400, "open or closed"),
        ("requests.{}?start_date=soon", 400, "start_date"),
        ("requests.{}?end_date=0001-01-01T00:00:00Z", 400, "end_date"),
        ("requests.{}?start_date=2026-03-02&end_date=2026-03-01", 400, "before start_date"),
        ("requests.{}?start_date=2026-01-01T00:00:00Z&end_date=2026-04-02T00:00:00Z", 400, "90 days"),
        ("requests.{}?service_request_id=" + "R-1," * 1001, 400, "1,000"),
    ):
        as_json, as_xml = (client.get(f"{ROOT}/{address.format(suffix)}") for suffix in ("json", "xml"))
        [error] = as_json.json()
        assert (as_json.status_code, as_xml.status_code, error["code"]) == (status, status, status), address
        assert cause in error["description"]
        errors = fromstring(as_xml.content)
        assert (errors.tag, errors.findtext("error/code")) == ("errors", str(status))
        assert errors.findtext("error/description") == error["description"]
    assert client.get(f"{ROOT}/services.csv").status_code == 400
    assert client.delete(f"{ROOT}/requests.json").json()[0]["code"] == 400


def test_each_town_answers_for_itself_while_its_pages_are_on(client, publish, town, other_town):
    publish("2026-03-02 09:30")
    address = f"{ROOT}/requests/R-1.json?jurisdiction_id="
    assert [client.get(address + slug).status_code for slug in ("", "bolton-ct", "chicopee-ma")] == [400, 200, 404]
    Page.objects.create(town=town, is_on=False)
    assert client.get(address + "bolton-ct").status_code == 404


def test_any_site_may_read_and_none_may_post(client, town, post):
    for response in (client.get(f"{ROOT}/services.json"), client.get(f"{ROOT}/requests/R-1.json")):
        assert response["Access-Control-Allow-Origin"] == "*"
        assert not response.cookies
    assert client.options(f"{ROOT}/requests.json")["Access-Control-Allow-Methods"] == "GET, HEAD"
    assert "Access-Control-Allow-Origin" not in post()


@pytest.mark.same_queries
def test_an_existing_client_reads_both_formats(live_server, transactional_db, publish, post, monkeypatch):
    monkeypatch.setenv("no_proxy", "localhost")
    publish("2026-05-01 08:00", "mud", public_words="Silt in the brook")
    publish("2026-05-02 08:00", "mud")
    posted = post().json()[0]["service_request_id"]
    for suffix in ("json", "xml"):
        town = GeoReport(live_server.url + ROOT, "bolton-ct", output_format=suffix)
        assert "sewage" in [one["service_code"] for one in town.get_service_list()]
        assert town.get_service_definition("mud")["service_code"] == "mud"
        found = town.get_service_requests(service_code="mud,oil", status="open", start_date="2026-04-01T00:00:00Z")
        assert [one["description"] for one in found] == [None, "Silt in the brook"]
        assert town.get_service_request(posted)["status"] == "open"
