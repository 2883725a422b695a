"""Hearings on decisions, the letter of waivers, notices sent in, and closing."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from outfall.web.portal.arrivals import send_in
from outfall.web.portal.links import make_link
from outfall.web.portal.visit import Visit
from tests.permits.office import words
from tests.permits.test_issued import BUYER, CERTIFIED


def serve(office, matter, at):
    button = office.permit(matter).offered[0]
    assert button.label == "Record that a letter was sent"
    assert office.send(button.url, at=at, method="hand").status_code == 302


def test_each_decision_has_its_own_time_to_ask_for_a_hearing(office, set_clock):
    matter = office.open(basis="necessary")
    assert "ask for a hearing" in office.issue(matter, "application_return")
    serve(office, matter, "5/20/2026")
    # Seven working days from Wednesday, May 20, past Memorial Day.
    assert office.clocks(matter, "contest_return") == [("2026-06-01", "open")]
    assert office.buttons(matter)[0] == "Record the revised application"

    set_clock("2026-07-06 12:00")
    office.issue(matter, "permit")
    set_clock("2026-07-14 12:00")
    serve(office, matter, "7/13/2026")
    assert office.clocks(matter, "contest_permit") == [("2026-07-20", "open")]
    issued = office.permit(matter).last("permit_issued").id
    office.record(matter, "decision_hearing_requested", "7/14/2026", answers=issued)
    assert office.clocks(matter, "contest_permit") == [("2026-07-20", "met")]
    assert office.clocks(matter, "contest_return") == [("2026-06-01", "lapsed")]
    assert office.clocks(matter, "start_hearing") == [("2026-08-13", "open")]
    assert office.buttons(matter)[0] == "Schedule the hearing"
    assert "5 Sample Street" in office.read("hearings/")
    notice = {"date": "2026-08-03 18:00", "place": "Room 1", "signer": "Cam Chair", "method": "hand"}
    assert "Action dated July 6, 2026" in office.issue(matter, "hearing_notice", **notice)


def test_the_board_can_withdraw_a_return(office, set_clock):
    matter = office.open(basis="necessary")
    office.issue(matter, "application_return")
    set_clock("2026-06-10 12:00")
    for day, name in (("5/21", "decision_hearing_requested"), ("6/8", "hearing_started"), ("6/8", "hearing_concluded")):
        office.record(matter, name, f"{day}/2026", anyway=True)
    office.record(matter, "hearing_decided", "6/9/2026", anyway=True, outcome="withdrawn", present="4", in_favor="3")
    assert office.stage(matter) == "Application received"
    assert office.clocks(matter, "revise_application") == [("None", "moot")]


def test_waived_items_are_put_in_a_letter(office):
    matter = office.open()
    office.send(office.url("permit/waive/", matter), items=["floodplains"], why="None is near", at="5/20/2026")
    assert "Write the letter that waives the items" in office.read("", matter)
    letter = office.issue(matter, "item_waivers")
    assert "waives these items of information" in letter
    assert "floodplain" in letter.lower()
    assert "None is near." in letter


def test_a_holder_sends_notice_of_a_transfer_by_their_link(office, set_clock):
    matter = office.open(basis="necessary")
    office.issue(matter, "permit")
    assert office.buttons(matter) == []
    link = make_link(office.actor, matter, office.permit(matter).holder)
    set_clock("2026-05-21 12:00")
    paper = SimpleUploadedFile("signed.pdf", b"%PDF-1.4 signed")
    arrival = send_in(Visit(link, office.actor), "transfer_notice_received", sender="Sam Seller", files=[paper])

    set_clock("2026-05-27 12:00")
    url = reverse("portal:arrival", args=[office.town.slug, arrival.pk])
    assert "Give the date of the transfer" in words(office.send(url, **CERTIFIED))
    assert office.send(url, date="7/20/2026", **CERTIFIED).status_code == 302
    assert office.clocks(matter, "notify_transfer") == [("2026-05-21", "met")]
    assert "Date of transfer July 20, 2026" in office.issue(matter, "transfer_approval")
    set_clock("2026-07-20 12:00")
    assert office.send(office.url("permit/transfer/", matter), at="7/20/2026", **BUYER).status_code == 302
    assert str(office.permit(matter).holder) == "Next Owner LLC"
    assert "renewal_applied" not in Visit(link, office.actor).offers


def test_a_permits_file_closes_for_its_own_reasons(office):
    matter = office.open()
    assert "violation" not in office.read("close/", matter)
    assert office.send(office.url("close/", matter), outcome="no_violation").status_code == 200
    assert office.send(office.url("close/", matter), outcome="not_needed").status_code == 302
    assert "Closed on Wed, May 20, 2026. No permit is needed." in office.read("", matter)


def test_required_assurance_comes_before_the_permit(office):
    matter = office.open(basis="necessary")
    office.record(matter, "application_complete", anyway=True)
    office.record(matter, "assurance_required", failures="A spill")
    assert office.buttons(matter)[0] == "Record proof of financial assurance"
    office.record(matter, "assurance_received", instrument="A policy", sufficient="true")
    assert office.buttons(matter)[0] == "Issue the permit"


def test_an_expired_permit_whose_system_is_kept_up_has_not_ended(office):
    matter = office.open("existing", at="5/1/2025", expires="4/30/2026")
    assert "5 Sample Street" in office.read("permits/?show=ended")
    office.record(matter, "system_entered", anyway=True)
    listed = ["5 Sample Street" in office.read(f"permits/?show={tab}") for tab in ("upkeep", "current", "ended")]
    assert listed == [True, True, False]
