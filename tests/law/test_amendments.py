"""Which version of an amended rule governs. Every amendment here is made up, and every figure worked by hand."""

import json
import shutil
from datetime import date, datetime
from decimal import Decimal
from functools import cache
from pathlib import Path

import jsonschema
import pytest
import yaml

from outfall import law
from outfall.cli import main
from outfall.law.amendments.changes import changes_in
from outfall.law.amendments.figures import changes_for, figures
from outfall.law.checking.check import check_rulebook
from outfall.law.checking.copies import STARTER
from outfall.law.checking.editors import schema_text
from outfall.law.docket import compute_figures
from outfall.law.ledger.fines import lawful_fine
from outfall.law.letters.samples import compose_sample
from outfall.law.rulebooks import SHIPPED
from outfall.readers.errors import InputError
from outfall.readers.yamlfile import parse_yaml, read_yaml
from outfall.review import read_plan, review

ELM = Path(__file__).parent / "elm-falls"
LONGER = "clocks: {appeal: {due: {count: 30 days}}}"
read_rulebook = cache(law.read_rulebook)


def amendment(changes, effective="2026-03-10", **more):
    facts = {"label": "A change", "cite": "Ordinance 9", "effective": effective} | more
    return facts | {"changes": parse_yaml(changes) if isinstance(changes, str) else changes}


@cache
def amended(town, changes, pending=False):
    return law.parse_rulebook(read_rulebook(town) | {"amendments": {"nine": amendment(changes, pending=pending)}})


def day(text):
    return date.fromisoformat(f"2026-{text}")


def docket(book, as_of, **events):
    return law.compute_docket(book, law.Case([law.Event(name, day(at)) for name, at in events.items()]), day(as_of))


def clocks(found, name):
    return [one for one in found.clocks if one.id == name]


@pytest.mark.parametrize(
    ("period", "pending", "issued", "as_of", "due", "said"),
    [
        (30, False, "03-09", "03-20", "03-24", "the text before Ordinance 9"),
        (30, False, "03-10", "03-20", "04-09", "as amended by Ordinance 9, in effect from Tue, Mar 10, 2026"),
        (30, True, "03-02", "03-09", "03-17", "the text before"),
        (30, True, "03-02", "03-10", "04-01", "also applies to matters pending"),
        (30, True, "02-23", "03-20", "03-25", "also applies"),  # Its last day was the effective date.
        (30, True, "02-18", "03-20", "03-05", "the text before"),  # It had lapsed, and is not revived.
        (4, True, "03-09", "03-10", "03-13", "also applies"),
        (4, True, "03-02", "03-10", "03-17", "so it keeps its date"),
    ],
)
def test_a_clock_runs_by_the_day_of_the_step_that_starts_it(period, pending, issued, as_of, due, said):
    book = amended("bolton-ct", LONGER.replace("30", str(period)), pending)
    (appeal,) = clocks(found := docket(book, as_of, notice_issued=issued), "appeal")
    assert appeal.due == day(due) and said in " ".join(appeal.why)
    assert found == docket(book.on(date.max), as_of, notice_issued=issued)


def test_a_right_is_late_by_the_version_that_governs_it():
    def appeal(pending, filed):
        found = docket(amended("bolton-ct", LONGER, pending), "04-10", notice_issued="03-02", appeal_filed=filed)
        return [(one.status, one.due) for one in clocks(found, "appeal")]

    assert appeal(False, "03-20") == [("late", day("03-17"))]
    assert appeal(True, "03-20") == [("met", day("04-01"))]
    assert appeal(True, "03-05") == [("met", day("03-17"))]


def test_a_docket_changes_when_an_amendment_takes_effect():
    found = docket(amended("bolton-ct", LONGER, True), "03-09", notice_issued="03-09")
    assert found.changes_at == datetime.fromisoformat("2026-03-10T00:00-04:00")


def test_a_new_clock_with_its_new_step_and_a_repealed_one():
    changes = """
      events: {sign_posted: {label: Sign posted, action: Post a sign, topic: Notice, after: violation_found}}
      clocks:
        correct: null
        post: {label: Post, party: town, cite: "4", starts: violation_found, due: {count: 3 days}, met_by: sign_posted}
    """

    def started(found, pending=False, **more):
        result = docket(amended(ELM, changes, pending), "03-11", violation_found=found, **more)
        return [(one.id, one.status) for one in result.clocks]

    assert started("03-09") == [("correct", "overdue")]
    assert started("03-10", sign_posted="03-11") == [("post", "met")]
    assert started("03-09", pending=True) == [("post", "open")]
    assert started("03-02", pending=True) == [("correct", "overdue")]


def test_a_recurring_duty_takes_a_pending_change_from_its_next_date():
    book = amended(ELM, "clocks: {mow: {due: {yearly: 10-01}}}", True)
    found = law.compute_docket(book, law.Case([law.Event("pond_accepted", date(2024, 5, 1))]), day("03-10"))
    assert [str(one.due) for one in clocks(found, "mow")] == ["2024-11-01", "2025-11-01", "2026-10-01"]


@pytest.mark.parametrize(
    ("fine", "pending", "as_of", "offenses", "most", "running"),
    [
        ("{tiers: [{max: 100}]}", False, "03-09", 3, 50 + 75 + 75, True),
        ("{tiers: [{max: 100}]}", False, "03-12", 6, 200 + 3 * 100, True),
        ("{tiers: [{max: 100}]}", True, "03-12", 6, 200 + 3 * 100, True),
        ("{tiers: [{max: 20}]}", False, "03-12", 6, 200 + 3 * 20, True),
        ("{tiers: [{max: 20}]}", True, "03-12", 6, 6 * 20, True),
        ("{tiers: [1, 2, 3, 400, 500]}", False, "03-12", 6, 200 + 400 + 500 + 500, True),
        ("{max_total: 250}", False, "03-12", 6, 250, True),
        ("{every: 2 days}", False, "03-12", 4, 200 + 75, True),
        ("null", False, "03-12", 3, 200, False),
        ("null", True, "03-12", 3, 0, False),
    ],
)
def test_each_offense_is_priced_by_its_own_day(fine, pending, as_of, offenses, most, running):
    (found,) = docket(amended(ELM, f"penalties: {{fine: {fine}}}", pending), as_of, violation_found="03-07").penalties
    assert (found.offenses, found.max, found.running) == (offenses, most, running)
    assert "Ordinance 9" in " ".join(found.why)


def test_a_ticket_is_held_to_the_fine_of_its_offenses_day():
    def lawful(tiers, pending, offense):
        book = amended("chicopee-ma", f"penalties: {{ticket: {{tiers: {tiers}}}}}", pending)
        ticket = law.Event("ticket_issued", day("03-20"), {"offense_date": day(offense)})
        return lawful_fine(book, law.Case([law.Event("violation_found", day("03-09"))]), ticket).high

    assert [lawful("[{max: 150}, {max: 250}]", True, one) for one in ("03-09", "03-10")] == [100, 250]
    assert [lawful("[{max: 40}]", pending, "03-09") for pending in (False, True)] == [100, 40]


@pytest.mark.parametrize(("most", "pending", "expected"), [(40, False, 100), (40, True, 40), (250, True, 100)])
def test_a_citation_for_an_earlier_violation_is_lowered_if_pending_and_never_raised(most, pending, expected):
    data = read_rulebook(STARTER)
    daily = {"fine": data["penalties"]["fine"] | {"runs": {"starts": "violation_found"}}}
    nine = amendment(f"penalties: {{fine: {{tiers: [{{max: {most}}}]}}}}", pending=pending)
    book = law.parse_rulebook(data | {"penalties": daily, "amendments": {"nine": nine}})
    case = law.Case([law.Event("violation_found", day("03-02"))])
    assert lawful_fine(book, case, law.Event("citation_issued", day("03-20"))).high == expected


def test_a_raised_fine_takes_its_limit_along_and_a_defect_goes_by_its_steps_day():
    data = read_rulebook("bolton-ct")
    (fine,) = (one for one in figures(data) if one.kind == "amount")
    book = law.parse_rulebook(data | {"amendments": {"nine": amendment(changes_for(data, fine, "$250"))}})

    def over(issued, amount):
        case = law.Case([law.Event("citation_issued", day(issued), {"amount": Decimal(amount)})])
        found = law.compute_docket(book, case, day("03-20")).defects
        return " ".join(line for one in found if one.id == "fine_over_limit" for line in one.why)

    assert "at most $100" in over("03-09", 250) and not over("03-10", 250)
    assert "at most $250" in over("03-10", 251) and "as amended by Ordinance 9" in over("03-10", 251)
    lines = [line for one in changes_in(book.history.versions[0]) for line in one.lines]
    assert lines[0] == "The most for an offense: $250, in place of $100."
    assert {"Its limit: $250, in place of $100.", "The hint to staff now says: “Up to $250 for each violation.”"} < {
        *lines
    }


@pytest.mark.parametrize(("town", "pending"), [("bolton-ct", True), ("chicopee-ma", True), ("north-salem-ny", False)])
def test_an_amendment_of_words_alone_moves_no_figure_of_a_case_that_lies_across_it(town, pending):
    data = read_rulebook(town)
    changes = {kind: {name: {"note": "Reworded."} for name in data[kind]} for kind in ("clocks", "penalties")}
    dates = {one: amendment(changes, f"2026-{one}", pending=pending) for one in ("03-10", "05-12")}
    dates["05-12"] = dates["05-12"] | {"changes": json.loads(json.dumps(changes).replace("Reworded", "Again"))}
    book = law.parse_rulebook(data | {"amendments": dates})

    def figures_under(rulebook, file):
        found = compute_figures(rulebook, file.case, file.as_of)
        fines = [(one.id, one.offenses, one.min, one.max, one.running) for one in found.penalties]
        return [(one.id, one.due, one.status) for one in found.clocks], fines, [one.id for one in found.defects]

    cases = [
        one["case"]
        for path in sorted(SHIPPED.glob(f"{town}/scenarios/*.yaml"))
        for one in read_yaml(path)
        if "case" in one
    ]
    for file in map(law.read_case, cases[::8]):
        assert figures_under(book, file) == figures_under(file.rulebook, file)


def test_a_discharge_goes_by_its_day():
    book = amended(
        "bolton-ct",
        """discharges:
          repeal: foundation_drain
          facts: {source: {choices: {snow_melter: A snow melter}}}
          add: {sources: snow_melter, verdict: exempt, cite: "7", text: Melted snow is allowed.}""",
    )

    unpermitted = {name: False for name, fact in book.discharges.facts.items() if fact.type == "flag"}

    def verdicts(source):
        found = (
            law.judge_discharge(book, {"source": source, **unpermitted, "pollutants": True}, on=day(one))
            for one in ("03-09", "03-10")
        )
        return [one.verdict for one in found]

    assert verdicts("foundation_drain") == ["exempt", "prohibited"]
    assert verdicts("snow_melter") == ["prohibited", "exempt"]
    assert verdicts("spring") == ["exempt", "exempt"]
    assert [(one.label, one.lines[0]) for one in changes_in(book.history.versions[0])][-1] == (
        "A snow melter",
        "It is new.",
    )


def test_a_letter_goes_by_the_day_it_is_issued():
    book = amended("bolton-ct", f"{LONGER}\nletters: {{notice: {{parts: {{contact: {{text: Ring twice.}}}}}}}}")
    old, new = (
        " ".join(
            part.text for part in compose_sample(book, "notice", datetime(2026, 3, one, 9, tzinfo=book.zone)).parts
        )
        for one in (9, 10)
    )
    assert "March 24, 2026" in old and "Ring twice." not in old
    assert "April 9, 2026" in new and "Ring twice." in new


def test_a_plan_goes_by_its_submission():
    changes = """
      review: {permit: {thresholds: [{cite: 231-3B(3), measure: disturbed_sqft, at_least: 20000}]}}
      standards: {downstream_effects: null}
    """

    def reviewed(submitted, pending):
        project = {"disturbed_sqft": "30000", "impervious_existing_sqft": "0", "impervious_proposed_sqft": "0"}
        plan = read_plan({"submitted": submitted, "project": project, "provisions": {"downstream_effects": "yes"}})
        found = review(amended("chicopee-ma", changes, pending), plan, today=day("04-01"))
        assert "Ordinance 9" in found.permit.why[-1]
        return bool(found.permit.required), any(one.id == "downstream_effects" for one in found.findings)

    assert reviewed("2026-03-09", False) == (False, True)
    assert reviewed("2026-03-10", False) == reviewed("2026-03-09", True) == (True, False)


@pytest.mark.parametrize(
    ("changes", "key", "cause"),
    [
        ("clocks: {appeal: {due: {count: soon}}}", ".clocks.appeal.due.count", "Write a period"),
        ("clocks: {appeel: null}", ".clocks.appeel", "Did you mean appeal?"),
        ("clocks: {appeal: null}", "", 'There is no clock "appeal"'),
        ("clocks: {appeal: {starts: notice_served}}", ".clocks.appeal.starts", "what starts or meets it"),
        ("clocks: {appeal: 30 days}", ".clocks.appeal", "keys with their values"),
        ("clocks: [appeal]", ".clocks", "keys with their values"),
        ("calendar: {cite: x}", ".calendar", "cannot change"),
        ("events: {notice_issued: {label: Other}}", ".events.notice_issued.label", "not change what is there"),
        ("letters: {notice: null}", ".letters.notice", "cannot be repealed"),
        ("discharges: {repeal: sewer}", ".discharges.repeal", "No exemption names"),
        ("discharges: {add: {verdict: exempt}}", ".discharges.add.1.cite", "missing"),
    ],
)
def test_a_slip_is_told_by_its_key(changes, key, cause):
    with pytest.raises(InputError) as caught:
        amended("bolton-ct", changes)
    assert caught.value.field == f"amendments.nine.changes{key}" and cause in caught.value.message


def test_the_manuals_example_is_a_sound_amendment():
    text = (Path(__file__).parents[2] / "docs/reference/amendments.md").read_text().split("```")[1].removeprefix("yaml")
    book = law.parse_rulebook(read_rulebook("bolton-ct") | parse_yaml(text))
    changed = [one.called for one in changes_in(book.history.versions[0])]
    assert changed == ["Deadline", "Penalty", "Defect", "Letter", "Exemption"]


def test_the_commands_the_check_and_the_editors_schema_see_a_folders_amendments(tmp_path, capsys):
    folder = shutil.copytree(ELM, tmp_path / "elm")
    good = {
        "amendments": {"nine": amendment("{clocks: {correct: {due: {count: 6 days}}}, discharges: {repeal: rain}}")}
    }
    (file := folder / "amendments.yaml").write_text(yaml.safe_dump(good))
    (tmp_path / "case.yaml").write_text("town: elm\nevents: [{event: violation_found, at: 2026-03-11}]")
    for on in ("09", "10"):
        (tmp_path / f"{on}.yaml").write_text(f"town: elm\nsource: rain\non: 2026-03-{on}")
    main(["docket", "--json", str(tmp_path / "case.yaml")])
    main(["discharge", "--json", str(tmp_path / "09.yaml"), str(tmp_path / "10.yaml")])
    case, before, after = map(json.loads, capsys.readouterr().out.splitlines())
    assert (case["clocks"][0]["due"], before["verdict"], after["verdict"]) == ("2026-03-17", "exempt", "prohibited")

    bad = yaml.safe_dump(good).replace("6 days", "a week or so")
    editor = jsonschema.Draft7Validator(json.loads(schema_text()))
    assert editor.is_valid(good) and not editor.is_valid(yaml.safe_load(bad))
    assert not [one for one in check_rulebook(folder).findings if one.severity == "error"]
    file.write_text(bad)
    (found,) = check_rulebook(folder).findings
    assert found.file == "amendments.yaml" and "a week or so" in bad.splitlines()[found.line - 1]
