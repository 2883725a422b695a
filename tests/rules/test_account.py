"""The attorney's account as a page and as a PDF."""

import io

from pypdf import PdfReader

from outfall import law
from outfall.cli import main
from outfall.web.towns.actions import store_rulebook
from outfall.web.towns.models import Role
from tests.law.cedar import CEDAR_BEND

PAGE = "/t/bolton-ct/ordinance/account/"


def test_anyone_on_staff_reads_it_under_the_towns_choices(town, make_user, client_for, capsys):
    town.readings = {"closed_days": "neither"}
    town.save()
    client = client_for(make_user(town, Role.READ_ONLY))
    assert f'href="{PAGE}"' in client.get("/t/bolton-ct/ordinance/").text
    page = client.get(PAGE).text
    assert "The town has chosen option C." in page
    assert "The deadline is 15 days after “Notice of violation issued”." in page
    assert page.count("<title>Flow chart: ") > len(town.rules.tracks)
    # Whoever has only the rulebook's files arrives at the hash that was signed.
    main(["rules", "explain", "bolton-ct"])
    assert town.rulebook_id in page
    assert town.rulebook_id in capsys.readouterr().out


def test_the_pdf_holds_the_charts_and_the_sign_off(town, staff_client):
    town.rulebook = store_rulebook(law.read_rulebook(CEDAR_BEND))
    town.save()
    response = staff_client.get("/t/bolton-ct/ordinance/account.pdf")
    text = "\n".join(page.extract_text() for page in PdfReader(io.BytesIO(response.content)).pages)
    for words in ("Part 1. Readings to choose", "1. Violation found", "Signature", town.rulebook_id):
        assert words in text


def test_another_towns_staff_cannot_read_it(town, make_town, make_user, client_for):
    client = client_for(make_user(make_town("north-salem-ny"), Role.ADMINISTRATOR))
    assert {client.get(one).status_code for one in (PAGE, "/t/bolton-ct/ordinance/account.pdf")} == {404}
