"""The parsers that stand behind an address."""

import re
from random import Random
from urllib.parse import urlencode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given
from hypothesis import strategies as st

from tests.api.caller import Caller
from tests.parsers import damage
from tests.parsers.test_limits import TOO_MUCH

REQUESTS = "/open311/v2/requests.json"
QUERY = {"start_date": "2026-05-01T00:00:00-04:00", "end_date": "2026-05-20", "status": "open", "service_code": "oil"}
REPORT = {
    **{"service_code": "oil", "address_string": "12 Mill Lane", "lat": "41.76899", "long": "-72.43351"},
    **{"attribute[ongoing]": "yes", "email": "pat@example.org", "phone": "555-0142", "first_name": "Pat"},
    **{"description": "Oil", "media_url": "https://photos.example.org/1.jpg", "jurisdiction_id": "bolton-ct"},
}


@pytest.fixture
def api(administrator, actor_for, set_clock):
    return Caller(actor_for(administrator))


def test_open311_answers_or_names_the_parameter(client, api):
    def send(form):
        if "description" not in form:
            return client.get(REQUESTS, form)
        return client.post(REQUESTS, urlencode(form | {"api_key": api.secret}), "application/x-www-form-urlencoded")

    forms = [QUERY, {"service_request_id": "R-1,R-2"}, REPORT, REPORT | {"address_id": "1"}]
    assert [send(form).status_code < 300 for form in forms[:3]] == [True] * 3

    for name in QUERY:
        assert send(QUERY | {name: "oil\0"}).status_code in (200, 400)

    @given(st.integers(0, 2**32).map(Random), st.sampled_from(forms))
    def check(random, form):
        name = random.choice(list(form))
        answer = send(form | {name: damage.text(random, form[name])})
        if answer.status_code >= 300:
            assert answer.status_code in (400, 404)
            assert answer.json()[0]["description"].partition(":")[0] in {*form, *QUERY} or "Retry-After" in answer

    check()


@pytest.mark.same_queries
def test_pages_and_the_api_refuse_what_stands_for_too_much(client_for, administrator, api):
    pages = client_for(administrator)
    for text, limit in TOO_MUCH.values():
        files = [SimpleUploadedFile("rulebook.yaml", text.encode())]
        answers = [
            *(api.send("POST", f"/calculations/{name}", text) for name in ("docket", "discharge", "review")),
            pages.post("/t/bolton-ct/ordinance/amend/file/", {"file": SimpleUploadedFile("a.yaml", text.encode())}),
            pages.post("/t/bolton-ct/settings/rulebook/", {"rulebook": files}, follow=True),
        ]
        assert [bool(re.search(limit, answer.text)) for answer in answers] == [True] * 5, limit
    for depth in (41, 100_000):
        answer = api.send("POST", "/plans", '{"plan": ' + "[" * depth + "]" * depth + "}")
        assert answer.status_code == 400 and "more than 40 deep" in answer.text
    for number in ("9" * 5000, "9" * 400, "1e999", "NaN"):
        answer = api.send("POST", "/structures", f'{{"kind": "manhole", "name": "A", "diameter_in": {number}}}')
        assert answer.status_code in (400, 422)
