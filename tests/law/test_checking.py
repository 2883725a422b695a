"""Starting a rulebook, and checking it."""

import json
import re
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from outfall import law
from outfall.cli import main
from outfall.law.checking import bundles, copies
from outfall.law.checking.check import check_rulebook
from outfall.law.checking.lints import lint
from outfall.law.checking.trials import try_letters
from outfall.law.coverage import coverage
from outfall.law.rulebooks import SHIPPED
from outfall.readers.errors import InputError
from tests.law.soups import TOWNS


@pytest.fixture
def folder(tmp_path):
    copies.write_files(tmp_path / "town", copies.files_of(copies.STARTER))
    return tmp_path / "town"


def edit(folder, file, right, wrong):
    """Gives the file and line of the edit."""
    text = (folder / file).read_text(encoding="utf-8")
    (folder / file).write_text(text.replace(right, wrong, 1), encoding="utf-8")
    return file, text[: text.index(right)].count("\n") + 1


def run(capsys, *arguments):
    try:
        main(["rules", *map(str, arguments)])
    except SystemExit as stop:
        return stop.code, "".join(capsys.readouterr())
    return 0, capsys.readouterr().out


def test_the_starter_is_clean_and_is_no_shipped_town(folder):
    checked = check_rulebook(folder)
    assert (checked.findings, checked.scenarios) == ((), 7)
    assert law.shipped_rulebooks() == ["bolton-ct", "chicopee-ma", "north-salem-ny"]


@pytest.mark.parametrize("town", TOWNS)
def test_a_shipped_rulebook_has_no_error(town):
    book = law.load_rulebook(town)
    assert [one for one in (*lint(book), *try_letters(book)) if one.severity == "error"] == []


def test_a_copy_has_its_own_id_and_scenarios_and_is_never_overwritten(tmp_path, capsys):
    folder = tmp_path / "Elm Falls VT"
    assert run(capsys, "new", folder, "--like", "bolton-ct")[0] == 0
    assert law.load_rulebook(folder).id == "elm-falls-vt"
    assert (folder / "clocks.yaml").read_text().startswith("# yaml-language-server: $schema=rulebook.schema.json\n")
    assert "bolton-ct" not in (folder / "scenarios" / "appeals.yaml").read_text()
    code, printed = run(capsys, "check", folder, "--json")
    report = json.loads(printed)
    assert (code, report["ok"], {one["kind"] for one in report["findings"]}) == (0, True, {"marked"})
    (folder / "rulebook.yaml").write_text("mine")
    code, printed = run(capsys, "new", folder)
    assert (code, "already there" in printed, (folder / "rulebook.yaml").read_text()) == (2, True, "mine")
    assert run(capsys, "new", tmp_path / "bolton-ct")[0] == 2


def test_every_slip_is_found_at_once_on_its_own_line(folder):
    slips = {
        edit(folder, "clocks.yaml", "10 days, from", "10 dayz, from"): "Write a period",
        edit(folder, "clocks.yaml", "once_per: citation", "once_pr: citation"): "Did you mean once_per?",
        edit(folder, "clocks.yaml", "starts: citation_served", "starts: citation_servd"): "mean citation_served?",
        edit(folder, "appeals.yaml", "party: town", "party: city"): "town, respondent",
        edit(folder, "appeals.yaml", "  decide:\n    label: Decide the appeal\n", "  decide:\n"): "Add label:",
        edit(
            folder, "letters.yaml", "The last day is [last day to appeal]", "[last day to apeal]"
        ): "last_day_to_appeal",
        edit(folder, "letters.yaml", "          [observed]", "          [seen]"): '"seen"',
        edit(folder, "events.yaml", "choices: methods", "choices: method"): "Did you mean methods?",
        edit(folder, "rulebook.yaml", "violations:", "violatons:"): "Did you mean violations?",
        edit(folder, "rulebook.yaml", "America/Chicago", "Central"): "like America/Chicago",
    }
    found = {(one.file, one.line): f"{one.message} {one.remedy}" for one in check_rulebook(folder).errors}
    assert {place: found.get(place) for place, words in slips.items() if words not in found.get(place, "")} == {}
    assert found.keys() == slips.keys()


def test_a_shared_rule_without_a_citation_is_reported_at_its_include(folder, capsys):
    edit(folder, "money.yaml", '  pay_bill: {cite: "9"}\n', "")
    code, printed = run(capsys, "check", folder)
    assert code == 1
    assert f"{folder / 'money.yaml'}:2: error: clocks.pay_bill.cite: The citation is missing." in printed
    assert "It comes from common/money" in printed


def test_each_file_that_is_not_yaml_is_reported(folder):
    places = {edit(folder, file, "    label:", "   label: x:") for file in ("clocks.yaml", "letters.yaml")}
    assert {(one.file, one.line) for one in check_rulebook(folder).errors} == places


@pytest.mark.parametrize(
    ("more", "kind", "line"),
    [
        ("events:\n  idle: {label: A, action: A, topic: A, after: corrected}", "unused-event", 2),
        ("clocks:\n  a: {label: A, party: town, cite: '5', starts: corrected, due: {count: 1 day}}", "unmet-clock", 2),
        ("readings:\n  r: {label: A, cite: '5', reason: A, default: a, options: {a: A, b: B}}", "unused-reading", 2),
        ("clocks:\n  appeal:\n    cite: 81(a)", "citation", 3),
        ("sections:\n  '11': Fees", "section", 2),
        ("letters:\n  notice:\n    parts:\n      contact:\n        text: Call [contact.", "letter", 5),
        ("penalties:\n  fine:\n    tiers: [{max: 5, if: {fact: respondent, is: business}}]", "penalty", 3),
        ("events:\n  corrected:\n    fields:\n      Who Saw: {type: text, label: Who}", "name", 4),
    ],
)
def test_what_loads_but_is_doubtful(folder, more, kind, line):
    (folder / "scenarios" / "cases.yaml").unlink()
    (folder / "zz.yaml").write_text(more)
    assert [(one.kind, one.file, one.line) for one in check_rulebook(folder).findings] == [(kind, "zz.yaml", line)]


def test_a_clock_cannot_join_the_program_to_a_case(folder):
    (folder / "zz.yaml").write_text(
        "events: {audit: {label: A, action: A, topic: A, after: corrected, of_program: true}}\n"
        "clocks: {a: {label: A, party: town, cite: '5', starts: violation_found, due: {count: 1 day}, met_by: audit}}"
    )
    (found,) = (one for one in check_rulebook(folder).findings if "joins" in one.message)
    assert (found.kind, found.line) == ("unmet-clock", 2) and '"audit", a step of the program' in found.message


def test_a_scenario_gives_expected_against_actual(folder):
    edit(folder, "appeals.yaml", "15 days", "16 days")
    place = edit(folder, "scenarios/cases.yaml", "appeal: {due: 2026-03-17", "appeal: {due: 2026-03-17")
    other = edit(folder, "scenarios/cases.yaml", "notice_received, at", "notice_got, at")
    first, second = check_rulebook(folder).errors
    assert ((first.file, first.line), (second.file, second.line)) == (place, other)
    assert "expected 2026-03-17, but the rules give 2026-03-18" in first.message
    assert "notice_got" in second.message


def test_sections_may_be_numbered_with_dots(folder):
    (folder / "zz.yaml").write_text(
        "sections: {13.20.080: Notices, 13.20.080(A): Time, 13.20.090: Fees, Article IV: Appeals}\n"
        "clocks: {correct: {cite: 13.20.080(A)(2)}, appeal: {cite: Article IV}}"
    )
    found = [(one.depth, one.status) for one in coverage(law.load_rulebook(folder))[-4:]]
    assert found == [(0, None), (1, "computed"), (0, "missing"), (0, "computed")]


def test_a_stored_rulebook_is_written_out_without_loss():
    data = law.read_rulebook(copies.STARTER)
    data["ordinance"]["notes"] = ["null", "~", "no", "a: b", " 010 ", "two\nlines ", "“quoted”", "<<"]
    with bundles.unpacked(copies.files_from(data)) as folder:
        assert law.read_rulebook(folder) == data


def zip_of(files, method=ZIP_DEFLATED):
    content = BytesIO()
    with ZipFile(content, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return [("town.zip", content.getvalue())]


def test_a_zip_is_read_however_it_was_made():
    files = {
        "a\\b\\rulebook.yaml": "id: x".encode("utf-16"),
        "a/b/scenarios/s.yaml": "[]",
        "a/b/.x.yaml": "",
        "n.txt": "",
    }
    files["__MACOSX/a/b/._rulebook.yaml"] = "\0"
    assert bundles.read_bundle(zip_of(files)) == {"rulebook.yaml": "id: x", "scenarios/s.yaml": "[]"}
    loose = [("rulebook.yaml", b"id: x"), ("s.yaml", b"# Cases\n- name: a"), ("rulebook.schema.json", b"{}")]
    assert list(bundles.read_bundle(loose)) == ["rulebook.yaml", "scenarios/s.yaml"]


@pytest.mark.parametrize(
    ("uploads", "cause"),
    [
        (lambda: zip_of({"rulebook.yaml": "", "../x.yaml": ""}), "leaves its folder"),
        (lambda: zip_of({"rulebook.yaml": "", "/x.yaml": ""}), "leaves its folder"),
        (lambda: zip_of({"rulebook.yaml": " " * 6_000_000}), "up to 5 MB"),
        (lambda: zip_of({"rulebook.yaml": ""}, ZIP_BZIP2), "rare kind"),
        (lambda: zip_of({"a/rulebook.yaml": "", "b/rulebook.yaml": ""}), "more than one rulebook"),
        (lambda: zip_of({"rulebook.yaml": "", **{f"{n}.yaml": "" for n in range(300)}}), "up to 300 files"),
        (lambda: [("a.zip", zip_of({"rulebook.yaml": "x"})[0][1][:-30])], "damaged"),
        (lambda: [("../rulebook.yaml", b"")], "neither a zip"),
        (lambda: [("a/rulebook.yaml", b"")], "cannot be a file's name"),
        (lambda: [("clocks.yaml", b"")], "no rulebook.yaml"),
        (lambda: [("ordinance.pdf", b"%PDF")], "neither a zip"),
    ],
)
def test_a_bad_upload_is_refused(uploads, cause):
    with pytest.raises(InputError, match=cause):
        bundles.read_bundle(uploads())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a: " + "[" * 100 + "]" * 100, "nested more than"),
        ("a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "more than 200,000"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 100}]", "more than 5,000,000 characters"),
    ],
    ids=["deep", "doubling", "long"],
)
def test_yaml_that_stands_for_too_much_is_refused(folder, text, cause):
    (folder / "zz.yaml").write_text(text)
    (error,) = check_rulebook(folder).errors
    assert error.file == "zz.yaml" and re.search(cause, error.message)


@pytest.mark.parametrize("other_way_to_bill", ["cost-protests", "pay_by: null"])
def test_the_guides_examples_fit_the_starter(folder, other_way_to_bill):
    guide = (Path(__file__).parents[2] / "docs/new-town.md").read_text(encoding="utf-8")
    examples = [one for one in re.findall(r"(?s)```yaml\n(.*?)```", guide) if other_way_to_bill not in one]
    for number, text in enumerate(examples):
        (folder / f"z{number}.yaml").write_text(text, encoding="utf-8")
    (folder / "spills.yaml").unlink()
    edit(
        folder,
        "events.yaml",
        "  - release_known\n  - emergency_notified\n  - town_notified\n  - confirmation_sent\n",
        "",
    )
    assert len(examples) == 5 and check_rulebook(folder).findings == ()
    assert all(f"`{path.stem}`" in guide for path in SHIPPED.glob("common/*.yaml"))
    assert all(f"`{name}`" in guide for name in law.load_rulebook(folder).discharges.facts["source"].choices)
