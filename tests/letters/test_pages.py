import re

import pytest
from django.template.loader import render_to_string
from django.urls import get_resolver, reverse

from outfall.law.letters.wording import Paragraph
from outfall.web.letters.models import Letter
from outfall.web.letters.standards import set_paragraph
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.steps import Draft, correct_step, strike_entry
from outfall.web.towns.models import LogEntry, Role
from tests.letters.desk import LETTERHEAD, NOTICE, Desk, lacking, read
from tests.pages import hidden

ONLY_READ = ("pdf", "word", "list", "standards", "standard", "sample_pdf", "sample_word")
ROLES = dict.fromkeys(("letter", "signed", *ONLY_READ), Role.READ_ONLY)


def write_url(desk, kind="notice"):
    return reverse("letters:write", args=[desk.town.slug, desk.matter.pk, desk.party.pk, kind])


def addresses(desk, slug="bolton-ct"):
    draft = desk.draft()
    args = {"write": [desk.matter.pk, desk.party.pk, "notice"], "wording": [draft.pk, "appeal"]}
    args |= {"choose": args["write"][:2], "list": [], "standards": [], "standard_part": ["notice", "appeal"]}
    args |= {name: ["notice"] for name in ("standard", "sample_pdf", "sample_word", "add_paragraph")}
    args["paragraph"] = ["notice", set_paragraph(desk.actor, "notice", Paragraph("Mind the brook.", "contact"))]
    names = [route.name for route in get_resolver().namespace_dict["letters"][1].url_patterns]
    return {name: reverse(f"letters:{name}", args=[slug, *args.get(name, [draft.pk])]) for name in names}


def panel(desk, **context):
    context |= {"actor": desk.actor, "town": desk.town, "matter": desk.matter, "party": desk.party}
    return render_to_string("letters/panel.html", context)


@pytest.mark.parametrize("role", Role)
def test_all_staff_read_letters_and_coordinators_write_them(desk, role, make_user, client_for):
    client = client_for(make_user(desk.town, role))
    for name, address in addresses(desk).items():
        status = client.get(address, follow=name in ("count", "signed")).status_code
        assert status == (200 if role >= ROLES.get(name, Role.COORDINATOR) else 403), name
        if role < (Role.INSPECTOR if name == "signed" else Role.COORDINATOR) and name not in ONLY_READ:
            assert client.post(address, {"seen": "x"}).status_code == 403, name


def test_another_town_finds_nothing(desk, outsider, client_for):
    client = client_for(outsider)
    own = [address for address in addresses(desk, "chicopee-ma").values() if re.search(r"/\d+/|town-\d", address)]
    for address in [*addresses(desk).values(), *own]:
        assert client.get(address).status_code == client.post(address).status_code == 404, address


def test_the_form_offers_only_lawful_service_and_known_letters(desk, staff_client):
    form = staff_client.get(write_url(desk)).context["form"]
    assert [name for name, _ in form.fields["method"].choices] == ["hand", "certified_and_first_class_mail"]
    assert staff_client.get(write_url(desk, "ticket")).status_code == 404


def test_the_form_starts_from_staffs_note_without_the_complainant(desk, staff_client):
    assert "observed" not in staff_client.get(write_url(desk)).context["form"].initial
    note = "Suds in the basin. Mrs. Whistler showed us.\nCall her on 860.555.0199.\nA hose led to it."
    desk.on("2026-03-03 09:00").record("violation_found", note=note)
    observed = staff_client.get(write_url(desk)).context["form"].initial["observed"]
    assert observed == "Suds in the basin. A hose led to it."


def test_a_refused_form_keeps_what_was_typed_and_can_be_saved_for_later(desk, staff_client):
    typed = {"version": 0, "observed": "<script>suds</script>", "remedies": "abate"}
    page = staff_client.post(write_url(desk), typed).text
    assert not lacking(page, "&lt;script&gt;suds", "Tick at least one", "without a deadline")
    assert "hidden character" in staff_client.post(write_url(desk), typed | {"steps": "\0", "later": "yes"}).text
    for _ in range(2):
        assert staff_client.post(write_url(desk), typed | {"later": "yes"}).status_code == 302
    preview = staff_client.get(Letter.objects.get().get_absolute_url()).text
    assert not lacking(preview, "cannot be issued yet", "&lt;script&gt;suds", "Not complete")
    assert 'name="seen"' not in preview
    assert "changed this draft" in staff_client.post(write_url(desk), NOTICE | {"version": 0}).text
    assert not any(b"suds</script>" in bytes(entry.body) for entry in LogEntry.objects.all())


def test_the_preview_is_what_is_issued_even_when_sent_twice(desk, staff_client):
    signer = {"signer_name": "Dee Deputy", "delegated_on": "1/6/2025"}
    address = staff_client.post(write_url(desk), NOTICE | signer | {"version": 0}).url
    draft = read(staff_client.get(f"{address}pdf/").content)
    form = hidden(staff_client.get(address))
    assert "changed after this preview" in staff_client.post(address, form | {"seen": "old"}).text
    assert [staff_client.post(address, form).url for _ in range(2)] == [address, address]
    assert "DRAFT" in draft
    assert draft.replace("DRAFT", "").replace(" ", "") == read(Letter.objects.get()).replace(" ", "")
    assert "Dee Deputy Authorized designee of the Board of Selectmen" in draft


def test_what_is_missing_is_mended_on_the_way(actor, staff_client):
    desk = Desk(actor, letterhead={}, mailing_address="")
    address = desk.draft().get_absolute_url()
    assert not lacking(staff_client.get(address).text, f"{address}letterhead/", f"{address}recipient/")
    too_long = LETTERHEAD | {"version": 1, "department": "W" * 200, "address": "W" * 400}
    assert "does not fit" in staff_client.post(f"{address}letterhead/", too_long).text
    assert staff_client.post(f"{address}letterhead/", LETTERHEAD | {"version": 1, "department": "Works"}).url == address
    person = {"name": "Robin Sample", "kind": "individual", "mailing_address": "12 Madeup Lane", "version": 1}
    assert staff_client.post(f"{address}recipient/", person).url == address
    assert "cannot be issued yet" not in staff_client.get(address).text


def test_a_discarded_draft_is_gone(desk, staff_client):
    address = desk.draft().get_absolute_url()
    assert "Finish the draft" in panel(desk)
    assert [staff_client.post(f"{address}discard/").status_code for _ in range(2)] == [302, 302]
    assert staff_client.post(address, {"seen": "x"}).url == desk.matter.get_absolute_url()
    assert not lacking(panel(desk), "None yet", "Write a letter")


def test_the_panel_follows_a_letter_through_the_mail(desk, django_assert_num_queries):
    origin = desk.issue().issue.entry.origin
    dossier = Dossier.load(desk.matter)
    with django_assert_num_queries(1):
        assert not lacking(panel(desk, dossier=dossier), "Not served yet", "Record service", f"answers={origin}")
    desk.record("notice_served", method="certified_and_first_class_mail", tracking="9407 1234")
    assert not lacking(panel(desk), "Mailed", "9407 1234", "not yet confirmed")
    assert "Record service" not in panel(desk)
    desk.on("2026-03-09 09:00").record("mail_returned", reason="unclaimed")
    assert not lacking(panel(desk), "Came back", "Record service")
    desk.on("2026-03-10 09:00").record("notice_served", method="hand")
    assert ">Served<" in panel(desk)
    desk.record("notice_withdrawn")
    assert "No longer in force" in panel(desk)


def test_a_letter_stays_when_its_entry_is_corrected_or_struck_out(desk, staff_client):
    letter = desk.issue()
    again = Draft("notice_issued", desk.actor.now, {"correct_by": "2026-04-01"}, desk.party)
    entry = correct_step(desk.actor, desk.matter, letter.issue.entry, again, reason="Date agreed by phone")
    assert "Its entry was corrected" in panel(desk)
    strike_entry(desk.actor, desk.matter, entry, reason="Never sent")
    assert not lacking(staff_client.get(letter.get_absolute_url()).text, "Struck out", "Notice of Violation")
