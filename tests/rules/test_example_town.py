"""The manual's worked example. Each date and sum is from the table in its README, or worked the same way."""

from pathlib import Path
from shutil import copytree

import pytest

from outfall import law
from outfall.cli import main
from outfall.law.checking.copies import STARTER
from outfall.law.ledger.fines import lawful_fine
from outfall.readers.errors import InputError
from outfall.web.letters.actions import write_and_issue
from outfall.web.towns.models import Role
from tests.letters.desk import Desk, lacking, read

TOWN = Path(__file__).parents[2] / "docs/examples/pretend-prairie-ne"


class PrairieDesk(Desk):
    def record(self, name, **values):
        return super().record(name, **({"fault": "negligent"} if name == "violation_found" else values))


def test_it_passes_the_check_without_a_warning(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["rules", "check", str(TOWN)])
    assert capsys.readouterr().out.startswith("0 errors and 0 warnings")


def test_half_a_command_lists_the_commands(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["rules", "--help"])
    assert "rules check" in capsys.readouterr().out


def test_a_bare_list_of_events_is_answered_with_the_right_form(tmp_path):
    folder = copytree(TOWN, tmp_path / "town")
    (folder / "slip.yaml").write_text("events: {corrected: {offer: {happened: [warning_issued, notice_issued]}}}")
    with pytest.raises(InputError, match=r"write \{event: \[one, another\]\}"):
        law.load_rulebook(folder)


@pytest.mark.same_queries
def test_a_case_runs_through_its_pages_and_letters(make_town, make_user, actor_for, client_for, set_clock):
    user = make_user(make_town(TOWN), Role.COORDINATOR)
    desk = PrairieDesk(actor_for(user), found="2026-04-13 09:00")
    case = desk.matter.get_absolute_url()

    def issue(at, kind, method="hand", **answers):
        return read(write_and_issue(desk.on(at).actor, desk.matter, desk.party, kind, method=method, **answers))

    def page(path=""):
        set_clock(desk.actor.now.isoformat())
        return client_for(user).get(path if path.startswith("/") else case + path).text

    assert "$100.00 to $500.00" in issue("2026-04-13 10:00", "warning", observed="Suds.")
    charge = {"violations": ["illegal_discharge"]}
    notice = issue("2026-04-17 10:00", "notice", "first_class_mail", observed="Suds.", remedies=["cease"], **charge)
    assert not lacking(notice, "within 10 days", "within 7 business days", "$125.00 to $500.00")  # Five days at $25.
    desk.record("notice_served", method="first_class_mail")
    assert "Thu, Apr 30, 2026, 4:30 p.m." in (shown := page())
    assert not [one for one in ("Record receipt", "and rising", "/spills/", "/approvals/") if one in shown]

    desk.on("2026-04-21 10:00").record("appeal_filed")
    form = page(f"parties/{desk.party.pk}/letters/hearing_notice/")
    assert not lacking(form, "Tue, May 12, 2026 only", 'value="2026-05-12"', 'value="18:30')
    desk.on("2026-04-27 14:00").record("reinspected", corrected=True)
    desk.on("2026-05-12 19:15").record("hearing_held")
    decided = {"outcome": "affirmed", "reasons": "It was suds.", "signer": "Chris Chair"}
    assert "The City Council has decided" in issue("2026-05-13 09:00", "decision", "certified_mail", **decided)

    with pytest.raises(InputError, match=r"187\.50"):
        issue("2026-05-13 10:00", "assessment", amount="100", **charge)
    assessment = issue("2026-05-13 10:00", "assessment", amount="200", **charge)
    assert not lacking(assessment, "allows $187.50 to $250.00", "Pay it by June 12, 2026")
    assert "No fine is lawful" in page(f"steps/court_fine_imposed/?party={desk.party.pk}")
    desk.on("2026-06-13 09:00")
    assert "$220.00 owed" in page("ledger/")
    assert "Hold the hearing" in page(f"/t/{desk.town.slug}/dashboard/deadlines/?year=2026")
    settings_page = page(f"/t/{desk.town.slug}/settings/closures/")
    assert "Readings" in settings_page and "Spill calls" not in settings_page


@pytest.mark.parametrize(
    ("fault", "found", "corrected", "assessed", "lawful"),
    [
        ("negligent", "2026-06-01", "2026-06-18", "2026-07-08", (450, 500)),  # 18 days, all before the $40 minimum.
        ("negligent", "2026-07-01", "2026-07-18", "2026-07-20", (720, 720)),
        ("negligent", "2025-12-01", "2025-12-18", "2026-01-05", (450, 500)),  # Still the second offense of 2025.
        ("knowing", "2026-06-01", "2026-06-30", "2026-07-08", (750, 2500)),
    ],
)
def test_a_penalty_goes_by_the_days_of_the_violation_and_not_the_day_it_is_assessed(
    fault, found, corrected, assessed, lawful
):
    events = [
        {"event": "violation_found", "at": found, "fault": fault},
        *([{"event": "warning_issued", "at": found}] if fault == "negligent" else []),
        {"event": "notice_issued", "at": found},
        {"event": "notice_served", "at": found, "method": "hand"},
        {"event": "corrected", "at": corrected},
        {"event": "penalty_assessed", "at": assessed, "amount": lawful[0]},
    ]
    file = law.read_case({"town": str(TOWN), "events": events})
    last = file.case.events[-1]
    on_the_form = lawful_fine(file.rulebook, file.case, last)
    on_the_docket = law.compute_docket(file.rulebook, file.case, last.at).penalties[0]
    assert (on_the_form.low, on_the_form.high) == (on_the_docket.min, on_the_docket.max) == lawful


@pytest.mark.same_queries
@pytest.mark.parametrize("due", ['{count: 15 days, at: "4:30 pm"}', '{at: "4:30 pm", on: {count: 15 days}}'])
def test_a_notice_that_names_the_last_day_gives_its_set_hour(due, tmp_path, make_town, make_user, actor_for):
    folder = copytree(STARTER, tmp_path / "town")
    (folder / "z-hour.yaml").write_text(f"clocks: {{appeal: {{due: {due}}}}}")
    desk = Desk(actor_for(make_user(make_town(folder), Role.COORDINATOR)), found="2026-04-13 09:00")
    says = {"method": "hand", "violations": ["illegal_discharge"], "observed": "Suds.", "remedies": ["cease"]}
    notice = read(write_and_issue(desk.on("2026-04-14 10:00").actor, desk.matter, desk.party, "notice", **says))
    assert "The last day is April 29, 2026, at 4:30 p.m. " in notice


def test_a_second_assessment_does_not_count_the_same_days_again():
    events = [
        {"event": "violation_found", "at": "2026-03-01", "fault": "knowing"},
        {"event": "notice_issued", "at": "2026-03-02"},
        {"event": "notice_served", "at": "2026-03-02", "method": "hand"},
        {"event": "penalty_assessed", "at": "2026-03-31", "amount": 775},
        {"event": "penalty_assessed", "at": "2026-04-30", "amount": 750},
    ]
    file = law.read_case({"town": str(TOWN), "events": events})
    assert lawful_fine(file.rulebook, file.case, file.case.events[-1]).low == 30 * 25
