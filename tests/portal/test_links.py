import logging
from datetime import date
from io import BytesIO

from django.apps import apps
from django.core import serializers
from docx import Document

from outfall import documents
from outfall.documents.record_withholding import Withholder
from outfall.web.letters.actions import write_and_issue
from outfall.web.matters import actions, parties, steps
from outfall.web.portal import links
from outfall.web.portal.models import Link
from outfall.web.records.exhibits import Exhibits
from outfall.web.records.selection import Selection
from outfall.web.servers.logs import Discreet
from tests.letters.desk import NOTICE, Desk, read

OTHER = {"name": "Quinn Otherparty", "mailing_address": "9 Elsewhere Road\nExampleton 00000"}


def test_only_the_issued_letter_holds_the_link(desk, staff_client):
    address, code = desk.link.address, desk.link.code
    assert address == f"https://drains.example.org/r/{code}" and address in read(desk.letter)
    assert documents.seal_in(desk.letter.issue.file.read()) is None
    word = Document(BytesIO(staff_client.get(f"{desk.letter.get_absolute_url()}word/").getvalue()))
    assert address in word.element.xml and len(word.inline_shapes) == 1
    preview = read(documents.render_letter(desk.proof(desk.draft()).document))
    assert code not in preview and "added when the letter is issued" in preview
    rows = [row for model in apps.get_models() for row in model._base_manager.all()]
    assert code not in serializers.serialize("json", rows) + str([vars(row) for row in rows])
    public = Exhibits(Selection(desk.actor, desk.matter), Withholder(), ())
    assert public.shown[0].content is None and code not in str(public.shown[0])
    to_others = [rule for rule in desk.town.rules.letters.values() if rule.to]
    assert to_others and not any(links.reply_for(desk.actor, rule) for rule in to_others)


def test_without_an_address_there_is_no_link_and_settings_says_why(actor, staff_client):
    assert "answer online" not in read(Desk(actor).issue()) and not Link.objects.exists()
    assert "Letters carry no link, because" in staff_client.get("/t/bolton-ct/settings/links/").text


def test_the_page_gives_dates_and_money_and_hides_itself(desk, client, set_clock):
    page = client.get(f"/r/{desk.link.code.lower().replace('-', '').replace('0', 'o')}", follow=True)
    assert "Mar 17, 2026" in page.text and "15(b)" in page.text and "What you owe" not in page.text
    assert (page["Referrer-Policy"], page["Cache-Control"]) == ("no-referrer", "no-store")
    assert "noindex" in page["X-Robots-Tag"]
    assert client.get(f"{desk.link.path}letters/{desk.letter.issue.pk}/").getvalue() == desk.letter.issue.file.read()
    desk.on("2026-03-06 09:30").record("reinspected", corrected=False)
    assert desk.link.code in read(desk.issue("citation", amount="75"))
    set_clock("2026-03-09 09:00")
    assert "$75" in client.get(desk.link.path).text


def test_wrong_expired_and_revoked_links_say_the_same(desk, client, staff_client, set_clock):
    wrong = client.get("/r/0000-0000-0000-0000/")
    assert wrong.status_code == 404 and "ask for a new link" in wrong.text
    assert desk.link.expires_on == date(2026, 8, 29)  # March 2 and 180 days.
    set_clock("2026-08-29 23:00")
    assert client.get(desk.link.path).status_code == 200
    set_clock("2026-08-30 00:01")
    assert client.get(desk.link.path).text == wrong.text
    set_clock("2026-03-03 09:00")
    case = desk.matter.get_absolute_url()
    staff_client.post(f"{case}parties/{desk.party.pk}/link/")
    new = Link.objects.last()
    assert client.post(f"{desk.link.path}send/").text == wrong.text and client.get(new.path).status_code == 200
    assert new.address in staff_client.get(case).text
    staff_client.post(f"/t/bolton-ct/links/{new.pk}/revoke/")
    assert client.get(new.path).text == wrong.text


def test_a_link_outlasts_a_distant_deadline(desk):
    desk.record("correction_plan_received")
    desk.record("correction_plan_agreed", until=date(2027, 6, 1))
    assert links.make_link(desk.actor, desk.matter, desk.party).expires_on >= date(2027, 7, 31)


def test_a_link_shows_nothing_of_anyone_or_anything_else(desk, client):
    actor = desk.actor
    tenant = parties.add_party(actor, desk.matter, person=OTHER, role="tenant")
    theirs = write_and_issue(actor, desk.matter, tenant, "notice", **NOTICE)
    their_link = Link.objects.get(party=tenant)
    client.post(f"{their_link.path}send/", {"sender": "Quinn", "message": "The landlord did it."})
    other = actions.open_case(actor, place="77 Secret Street", summary="Paint in the brook")
    same_person = parties.add_party(actor, other, person=desk.person, role="owner")
    steps.record_step(actor, other, steps.Draft("violation_found", actor.now))
    elsewhere = write_and_issue(actor, other, same_person, "notice", **NOTICE)
    other_link = Link.objects.get(matter=other)
    client.post(f"{other_link.path}send/", {"sender": "Robin", "message": "About the paint."})

    def shows_only_its_own():
        text = client.get(desk.link.path).text
        secrets = ("Quinn", "Whistler", "suds", "rude", "Secret Street", "Paint", other.number, "Receipt 1")
        assert "Robin Sample" in text and [word for word in secrets if word in text] == []
        assert text.count("/letters/") == 1
        for path in (f"letters/{theirs.issue.pk}/", f"letters/{elsewhere.issue.pk}/", "receipts/1/", "receipts/1/pdf/"):
            assert client.get(desk.link.path + path).status_code == 404, path

    shows_only_its_own()
    actions.merge_cases(actor, other, into=desk.matter)
    shows_only_its_own()
    assert client.get(other_link.path).status_code == 404
    actions.separate_case(actor, other, reason="Two places.")
    assert "Pretend Road" not in client.get(other_link.path).text
    desk.matter.place.owner = tenant.person
    desk.matter.place.save()
    shows_only_its_own()
    assert "Robin" not in client.get(their_link.path).text
    added = parties.add_party(actor, desk.matter, person={"name": "Wrong Person"}, role="other")
    mistaken = links.make_link(actor, desk.matter, added)
    parties.remove_party(actor, desk.matter, added, reason="Named by mistake.")
    assert client.get(mistaken.path).status_code == 404


def test_an_error_is_logged_without_the_code(settings):
    assert settings.LOGGING["formatters"]["plain"]["class"].endswith(".Discreet")
    record = logging.makeLogRecord({"msg": "Internal Server Error: %s", "args": ("/r/AAAA-BBBB/send/",)})
    assert Discreet().format(record) == "Internal Server Error: /r/[code]/send/"
