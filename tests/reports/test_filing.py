"""Answering, filing and amending, through the pages and the command."""

import json
import re
from io import BytesIO

import docx
import openpyxl
import pytest
from pypdf import PdfReader

from outfall.readers.errors import InputError
from outfall.web.matters import steps
from outfall.web.reports import actions
from outfall.web.reports.models import Filing
from outfall.web.towns.access import Actor
from tests.cli.command import run
from tests.matters.clerk import moment
from tests.permits.office import Office, words
from tests.reports.year import NOW, Year

__all__ = ["run"]
GLADYS = {"name": "Gladys M. Quill", "phone": "(860) 555-0142", "email": "gq@example.org"}


@pytest.fixture
def year(town, coordinator, set_clock):
    set_clock(NOW)
    return Year(town, coordinator)


@pytest.fixture
def office(town, coordinator, staff_client):
    return Office(town, coordinator, staff_client)


def send(office, path, **typed):
    return office.send(office.url(f"reports/{path}"), **typed)


def text_of(ending, content):
    if ending == "pdf":
        texts = [page.extract_text() for page in PdfReader(BytesIO(content)).pages]
    elif ending == "docx":
        texts = docx.Document(BytesIO(content)).element.xpath("//w:t/text()")
    else:
        sheets = openpyxl.load_workbook(BytesIO(content))
        assert all(cell.data_type != "f" for sheet in sheets for row in sheet for cell in row)
        texts = [str(cell) for sheet in sheets for row in sheet.values for cell in row]
    return " ".join(" ".join(texts).split())


def test_nothing_on_record_is_not_zero_until_someone_says_so(year, office):
    assert year.report().figures["found"].shown == "Nothing on record"
    assert "Tick what you can confirm" in words(send(office, "2025/unanswered/"))
    assert send(office, "2025/unanswered/", zeros=["found", "spills"]).status_code == 302
    report = year.report()
    assert report.figures["found"].remark == "Nothing is on record. Confirmed as zero by Cole Cedar on August 3, 2026."
    assert {"found", "spills", "removed"} & {one.id for one in report.unanswered} == {"removed"}
    assert year.values(2026) == {}
    year.case("2025-02-01", ("violation_found", "2025-02-01"))
    assert year.values() == {"found": 1, "outstanding": 1, "found_five_years": 1, "spills": 0}
    assert "now stands at 1" in words(send(office, "2025/unanswered/", zeros=["found"]))


def test_an_override_needs_a_reason_and_notices_new_records(year, office):
    path = "2025/figures/found/override/"
    for typed, refusal in (
        ({"value": "3", "reason": " "}, "required"),
        ({"value": "2.5", "reason": "Paper"}, "whole number"),
        ({"value": "-1", "reason": "Paper"}, "is below zero"),
        ({"value": "nan", "reason": "Paper"}, "nan"),
    ):
        assert refusal in words(send(office, path, **typed))
    assert send(office, path, value="1,200", reason="On paper").status_code == 302
    assert "changed this after you opened" in words(send(office, path, value="4", reason="Mine", version="0"))
    assert not year.report().figures["found"].waiting
    year.case("2025-02-01", ("violation_found", "2025-02-01"))
    assert year.values()["found"] == 1200
    assert "changed since it was overridden" in office.read("reports/2025/unanswered/")
    office.client.post(office.url("reports/2025/figures/found/restore/"))
    assert year.values()["found"] == 1


def test_words_and_measures_carry_over_until_reviewed(year, office):
    send(office, "2024/words/next_words/", text="Map the east side.")
    row = {"goal": "Two a year", "text": "Met", "responsible": "The clerk"}
    send(office, "2024/words/measure-education/", measure="Mailings", **row)
    send(office, "2024/measures/add/", measure="Pet waste stations", goal="Five")
    office.client.post(office.url("reports/2025/words/measure-construction/drop/"))

    def waiting(number):
        return {one.ask: one.waiting for one in year.report(number).items}

    carried = "Carried over from 2024, and not yet reviewed."
    assert waiting(2025)["Mailings"] == waiting(2025)["What is planned for next year"] == carried
    assert waiting(2024)["Pet waste stations"] == "It needs a status and someone responsible."
    assert ["Construction site runoff control" in waiting(one) for one in (2024, 2025, 2026)] == [True, False, False]
    assert "Mailings" not in waiting(2023)
    assert "Map the east side." in office.client.get(office.url("reports/2025/words/next_words/")).text
    send(office, "2025/unanswered/", reviewed=["measure-education"])
    send(office, "2025/words/next_words/", text="Map the west side.")
    assert waiting(2025)["Mailings"] == waiting(2025)["What is planned for next year"] == ""
    assert "Map the east side." in office.read("reports/2024/")
    assert "Carried over from 2025, and not yet reviewed. Map the west side." in office.read("reports/2026/")


def test_a_complainant_is_not_named_by_accident(year, office):
    year.case("2025-02-01", source="complaint", complainant=GLADYS)
    path = "2025/words/discharge_words/"
    for text in ("Thanks to gladys quill.", "Quill, Gladys called", "Call 555-0142", "Write to GQ@example.org."):
        refused = send(office, path, text=text)
        assert "someone who complained" in words(refused)
        assert text in refused.text
    assert 'name="anyway"' in refused.text
    assert actions.write(year.actor, 2025, "discharge_words", text="Gladys Quill chairs the board.", anyway=True)


def test_filing_freezes_everything_and_a_correction_is_an_amendment(year, office, run, monkeypatch, tmp_path):
    case = year.case(
        "2025-02-01",
        ("violation_found", "2025-02-01"),
        place="Drain by Gladys Quill's shed",
        summary="Gladys Quill saw suds",
        source="complaint",
        complainant=GLADYS,
    )
    year.log("training", "2025-03-01", "=1+1 #strong[crew] <b>", people=3)
    actions.override(year.actor, 2025, "found", value=4, reason="Three more are on paper.")
    actions.write(year.actor, 2024, "next_words", text="Map the east side.")
    assert "tick this to file it as it is" in words(send(office, "2025/file/"))
    assert "The year is not over" in words(send(office, "2026/file/", unfinished="on"))
    assert "changed after you opened" in words(send(office, "2025/file/", unfinished="on", seen="old"))
    for _ in range(2):
        assert send(office, "2025/file/", unfinished="on", key="once").url.endswith("/reports/2025/filed/1/")
    filing = Filing.objects.get()
    assert (str(filing.first_day), str(filing.last_day)) == ("2025-01-01", "2025-12-31")
    files = {ending: getattr(filing, ending).read() for ending in ("pdf", "docx", "xlsx")}
    assert openpyxl.load_workbook(BytesIO(files["xlsx"]))["Narrative"]["C2"].alignment.wrap_text
    # "Case 2025-001" is 0.8 inch long in 9.5-point Times, and its cell has a margin.
    [reports] = (one for one in docx.Document(BytesIO(files["docx"])).tables if one.cell(0, 0).text == "Report")
    assert reports.columns[0].width.inches > 1
    page = office.read("reports/2025/filed/1/")
    assert "The records still agree" in page
    for text in (page, *(text_of(*pair) for pair in files.items())):
        assert "The records give 1. Reason: Three more are on paper." in text
        assert "It is not the form" in text
        assert "Carried over from 2024" in text
        assert "Nothing on record" in text
        assert text is page or "=1+1 #strong[crew] <b>" in text
        assert not re.search("Gladys|Quill|0142|gq@", text)
    with pytest.raises(InputError, match="nothing to amend"):
        year.file(reason="None")

    steps.strike_entry(year.actor, case.matter, case.entries[0], reason="Wrong case")
    actions.use_records(year.actor, 2025, "found")
    assert "3 answers would now differ" in office.read("reports/2025/filed/1/")
    assert "2025-001 Feb 1, 2025 Withheld" in office.read("reports/2025/filed/1/figures/found/")
    assert "Nothing is on record" in office.read("reports/2025/figures/found/")
    assert "As filed 1 Now Nothing on record As filed, and not so now 2025-001" in office.read(
        "reports/2025/differences/"
    )

    monkeypatch.setattr("outfall.cli.report.acting_in", lambda slug: Actor.local(year.town, moment(NOW)))
    for ending, content in files.items():
        assert run("report", "--town", "bolton-ct", "--output", f"out.{ending}")[0] == 0
        assert (tmp_path / f"out.{ending}").read_bytes() == content
    for options, expected in (([], (4, 1, "overridden", 1)), (["--draft"], (None, None, "nothing", 0))):
        printed = json.loads(run("report", "--town", "bolton-ct", "--json", *options)[1])
        found = next(one for section in printed["sections"] for one in section["figures"] if one["id"] == "found")
        assert (found["value"], found["computed"], found["state"], len(found["records"])) == expected
    assert "found this year: 4\n    Overridden by Cole Cedar" in run("report", "--town", "bolton-ct")[1]
    assert "--year: Give a year from 2000 to 2026" in run("report", "--town", "bolton-ct", "--year", "25")[2]
    assert "left as it is" in run("report", "--town", "bolton-ct", "--output", "a.pdf", **{"a.pdf": "notes"})[2]

    assert "required" in words(send(office, "2025/file/", unfinished="on"))
    assert send(office, "2025/file/", unfinished="on", reason="It was the wrong case.").url.endswith("/filed/2/")
    assert "Amendment 1, filed on August 3, 2026" in office.read("reports/2025/filed/2/")
    assert "later filing amends this one" in office.read("reports/2025/filed/1/")
    assert "Amended" in office.read("reports/")
    assert Filing.objects.get(number=1).pdf.read() == files["pdf"]


def test_each_figure_opens_its_records_and_roles_hold(year, office, client_for, reader, outsider):
    year.case("2025-02-01", ("violation_found", "2025-02-01"), source="complaint")
    year.visit("dry-weather", "2025-06-02 10:00", year.asset("outfall", "OF-1"), flow="trickle", ammonia="0.1")
    year.log("training", "2025-03-01", people=3)
    reading, links = client_for(reader), set()
    for name, figure in year.report().figures.items():
        rows = reading.get(office.url(f"reports/2025/figures/{name}/")).context["rows"]
        assert len(rows) == (figure.value or 0)
        links.update(row["url"] for row in rows)
    assert [reading.get(link).status_code for link in links] == [200] * 4
    assert "2025-001" in reading.get(office.url("reports/2025/figures/found/?format=csv")).text
    assert "Draft of August 3, 2026" in text_of("docx", reading.get(office.url("reports/2025/draft.docx")).content)
    for path in ("file/", "figures/found/override/", "figures/found/restore/", "words/next_words/", "unanswered/"):
        assert reading.post(office.url(f"reports/2025/{path}"), {"zeros": "spills"}).status_code == 403
    assert client_for(outsider).get(office.url("reports/2025/")).status_code == 404
    for path in ("2027/", "99999/", "2025/draft.exe", "2025/figures/next_words/", "2025/words/found/", "2025/filed/1/"):
        assert office.client.get(office.url(f"reports/{path}")).status_code == 404
