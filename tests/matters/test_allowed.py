import re
from html import unescape

import pytest

from outfall.web.matters.actions import open_case
from outfall.web.matters.models import Entry, Matter
from outfall.web.rules.actions import choose_reading
from outfall.web.towns.models import Role

URL = "/t/bolton-ct/allowed/"
SEWAGE = "?source=sewage&safety_approval=false&npdes_permit=false&explicit_exemption=false"


def tap(client, page, *labels):
    for label in labels:
        links = re.findall(r'<a class="btn[^>]*href="([^"]*)">(.*?)</a>', page.text)
        page = client.get(next(unescape(url) for url, text in links if re.sub("<.*?>", "", text).startswith(label)))
    return page


def heading(page):
    return unescape(re.search(r"<h1.*?>(.*?)</h1>", page.text)[1])


@pytest.fixture
def asker(make_town, make_user, client_for):
    def start(name, query=""):
        client = client_for(make_user(make_town(name), Role.READ_ONLY))
        return client, client.get(f"/t/{name}/allowed/{query}")

    return start


def test_rain_is_allowed_only_after_asking_whether_it_is_polluted(asker):
    client, page = asker("chicopee-ma")
    page = tap(client, page, "Rain")
    assert heading(page) == "Does the water carry any pollutant?"
    assert heading(tap(client, page, "No")) == "Allowed"
    page = tap(client, page, "Yes", "No to both")
    assert heading(page) == "Not allowed"
    assert "§ 231-7A" in page.text


def test_a_written_approval_is_asked_about_and_turns_the_verdict(asker):
    client, page = asker("bolton-ct", "?source=sewage")
    assert "approved it in writing" in heading(page)
    page = tap(client, page, "Yes")
    assert heading(page) == "Allowed"
    assert "§ 7(1)(b)" in page.text
    assert "Reading used (an approval or permit for an illicit connection; the default)" in page.text


def test_the_towns_reading_decides(actor, staff_client):
    choose_reading(actor, "approved_connections", "prohibited")
    page = staff_client.get(f"{URL}?source=sewage&safety_approval=true&explicit_exemption=false")
    assert heading(page) == "Not allowed"


def test_a_chlorinated_pool_is_not_asked_how_long_it_stood(asker):
    client, page = asker("chicopee-ma", "?source=swimming_pool&chlorine_ppm=1")
    page = tap(client, page, "No to both")
    assert heading(page) == "Not allowed"
    assert "231-7A, D(12)" in page.text
    assert "stand before draining" not in page.text


def test_what_stays_unknown_is_listed_to_find_out(asker):
    client, page = asker("north-salem-ny", "?source=swimming_pool")
    while "verdict" not in page.context:
        page = tap(client, page, "I don't know")
    assert heading(page).startswith("Not decided")
    assert ["chlorine" in rule.label for rule, _ in page.context["missing"]] == [True]
    assert "chlorine" in heading(tap(client, page, "Answer: How much"))


def test_a_verdict_carries_the_doubt_about_section_numbers(asker):
    client, page = asker("north-salem-ny", "?source=sewage")
    assert "are unverified" in tap(client, page, "No to all").text


def test_changing_an_answer_keeps_the_others_that_still_matter(staff_client):
    page = staff_client.get(f"{URL}{SEWAGE}&chlorine_ppm=3")
    assert "chlorine is in" not in page.text
    page = tap(staff_client, page, "Change: What is the source", "An indoor drain")
    assert heading(page) == "Not allowed"


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("source=lava", '"lava" is not one of the answers'),
        ("source=swimming_pool&chlorine_ppm=lots", '"lots" is not a number'),
        ("source=swimming_pool&chlorine_ppm=-1", "below zero"),
        ("source=swimming_pool&chlorine_ppm=1e99", "too large"),
        ("source=swimming_pool&chlorine_ppm=", "Give an answer"),
        ("source=spring&installed=2/30/2020", "impossible"),
        ("source=spring&pollutants=%00maybe", '"maybe" is not one of the answers'),
        ("%3Cscript%3Ex=1", 'no question called "<script>x"'),
    ],
)
def test_a_bad_answer_gets_a_message(staff_client, query, cause):
    page = staff_client.get(f"{URL}?{query}")
    assert cause in unescape(page.text)
    assert "<script>x" not in page.text


def test_a_date_with_a_time_counts_as_its_day(asker):
    query = "?source=sump_pump&residential=yes&installed=2024-10-01+23:00&pollutants=no&significant_contributor=no"
    assert heading(asker("chicopee-ma", query)[1]) == "Allowed"


def test_a_cases_verdict_is_kept_once_and_again_only_when_it_differs(actor, client_for, inspector):
    client, matter = client_for(inspector), open_case(actor, place="1 Mill Lane", summary="Smell")
    url = f"{matter.get_absolute_url()}allowed/"
    verdicts = matter.entries.filter(kind=Entry.Kind.VERDICT)
    assert "Not on the case yet" in client.get(url + SEWAGE).text
    assert client.post(f"{url}?source=sewage").status_code == 200
    assert not verdicts.exists()
    assert [client.post(url + SEWAGE).url for _ in range(2)] == [matter.get_absolute_url()] * 2
    assert [(one.title, one.values["section"]) for one in verdicts.all()] == [("Not allowed", "§ 7(2)")]
    assert "This verdict is kept" in tap(client, client.get(matter.get_absolute_url()), "Go over the answers").text
    client.post(f"{url}?source=sewage&safety_approval=true")
    assert [one.title for one in verdicts.all()] == ["Not allowed", "Allowed"]


def test_an_inspector_opens_one_case_from_a_verdict(client_for, inspector):
    client, data = client_for(inspector), {"place": "1 Mill Lane", "summary": "Gray water", "key": "k"}
    assert "Gray water" in client.post(URL + SEWAGE, data | {"place": ""}).text
    assert client.post(URL + SEWAGE, data).url == client.post(URL + SEWAGE, data).url
    matter = Matter.objects.get()
    assert (matter.place.address, matter.assignee) == ("1 Mill Lane", inspector)
    assert matter.entries.get(kind=Entry.Kind.VERDICT).values["facts"]["source"] == "sewage"


def test_a_reader_may_ask_but_not_record_and_a_stranger_neither(actor, client_for, reader, outsider):
    url = f"{open_case(actor, place='1 Mill Lane', summary='Smell').get_absolute_url()}allowed/{SEWAGE}"
    page = client_for(reader).get(URL + SEWAGE)
    assert heading(page) == "Not allowed"
    assert "Open a case" not in page.text
    for address in (url, URL + SEWAGE):
        assert client_for(reader).post(address, {"place": "x", "summary": "x"}).status_code == 403
        assert client_for(outsider).post(address).status_code == 404
    assert client_for(outsider).post(url.replace("bolton-ct", "chicopee-ma")).status_code == 404
