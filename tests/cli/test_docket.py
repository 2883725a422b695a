# ruff: noqa: F811
import json
import os
import subprocess
import sys

import pytest

from tests.cli.command import run  # noqa: F401

CASE = """\
town: bolton-ct
as_of: March 20, 2026
events:
  - {event: notice_issued, at: 3/2/2026}
  - {event: Notice Served, at: March 2, 2026 2:00 pm, method: hand}
"""


def with_event(text):
    return f"{CASE}  - {{{text}}}\n"


def test_json_is_one_line_a_file(run):
    code, out, err = run("docket", "a", "--json", "b", a=CASE, b="town: chicopee-ma")
    first, second = map(json.loads, out.splitlines())
    assert (code, err, second["clocks"]) == (0, "", [])
    assert [
        (clock["id"], clock["party"], clock["due"], clock["status"], clock["cite"]) for clock in first["clocks"]
    ] == [
        ("appeal", "respondent", "2026-03-17", "lapsed", "15(b)"),
        ("correct", "respondent", "2026-03-05T14:00:00-05:00", "overdue", "14(b)(1)"),
        ("reinspect", "town", "2026-03-09", "overdue", "14(b)(2)"),
    ]
    assert (first["defects"], first["penalties"], first["costs"], first["next"][0]) == ([], [], None, "reinspected")


def test_the_table_is_in_words_and_shows_its_working_on_request(run):
    rows = [" ".join(line.split()) for line in run("docket", "a", a=CASE)[1].splitlines()]
    assert "Correct the violation or submit a plan respondent Thu, Mar 5, 2026, 2:00 p.m. overdue § 14(b)(1)" in rows
    assert "Counting 72 hours" not in " ".join(rows)
    assert "Counting 72 hours" in run("docket", "a", "--why")[1]


def test_a_defect_is_reported_and_not_refused(run):
    code, out, _ = run("docket", "a", a=CASE.replace("hand", "email"))
    assert code == 0
    assert "Does not stand: the notice was not properly served (§ 14(b)(1))" in out


def test_a_list_of_dates_may_hold_commas(run):
    out = run("docket", "a", "--json", a=CASE + "closures: [March 6, 2026, Monday, March 9, 2026, 3/10/2026]")[1]
    assert json.loads(out)["clocks"][2]["due"] == "2026-03-12"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "town: This is missing"),
        ("- a", "This must be keys"),
        ("town: boltn-ct", 'town: There is no rulebook "boltn-ct". Did you mean bolton-ct?'),
        ('town: "a\\0b"', "town: There is no rulebook"),
        (f"town: {'x' * 5000}", "town: There is no rulebook"),
        (CASE + "respondant: state", "respondant: This key is not known here. Did you mean respondent?"),
        (CASE + "respondent: cat", "respondent:"),
        (CASE + "violations: 0", "violations:"),
        (CASE + "closures: [soon]", "closures:"),
        (CASE + "prior_offenses: {a: b}", "prior_offenses:"),
        (CASE + "readings: {oil: thick}", "readings, oil:"),
        ("town: bolton-ct\nevents: none", "events: This must be a list"),
        ("town: bolton-ct\nas_of: 2026-02-30", "as_of:"),
        (CASE + "  - {event: corrected, at: 3/3/2026}\n" * 499, "events: A case may hold up to 500 events"),
        (with_event("event: ticket_issued, at: 3/3/2026"), "events, item 3 (ticket_issued), event:"),
        (with_event("event: corrected"), "events, item 3 (corrected), at: This is missing"),
        (with_event("event: corrected, at: 2018-07-18"), "events, item 3 (corrected), at: Wed, Jul 18, 2018 is before"),
        (with_event("event: reinspected, at: 3/6/2026"), "events, item 3 (reinspected), corrected: This is missing"),
        (with_event("event: fine_paid, at: 3/6/2026, amount: -1"), "events, item 3 (fine_paid), amount:"),
        (with_event("event: corrected, at: 3/6/2026, answers: x"), "events, item 3 (corrected), answers:"),
        (CASE.replace("}", ", id: a}"), "events, item 2 (Notice Served), id: Two events"),
    ],
    ids=lambda value: value[-30:],
)
def test_unusable_input_exits_2_naming_the_file_and_the_field(run, text, message):
    code, out, err = run("docket", "case", "--json", case=text)
    assert (code, out) == (2, "")
    assert err.startswith(f"case: {message}")
    assert err.count("\n") == 1


def test_a_bad_file_among_several_keeps_its_line(run):
    code, out, err = run("docket", "--json", "a", "gone", ".", "a", a=CASE)
    assert (code, [json.loads(line).get("file") for line in out.splitlines()]) == (2, [None, "gone", ".", None])
    assert err == "gone: There is no such file.\n.: This is a folder, not a file.\n"


def test_typed_text_stays_text(run):
    typed = '"[red]\\e[2J\\u202e[/red]"'
    served = with_event(f"event: notice_served, at: 3/3/2026, method: fax, tracking: {typed}")
    _, out, err = run("docket", "[b]a", "b", **{"[b]a": served, "b": with_event(f"event: {typed}, at: 3/3/2026")})
    assert out.startswith("[b]a: ")
    for printed in (out, err):
        assert "[red]\ufffd[2J\ufffd[/red]" in printed
        assert "\x1b" not in printed


@pytest.mark.parametrize("arguments", [["docket"], ["docket", "a", "--jsn"], ["dockit"], ["serve", "--port", "70000"]])
def test_a_wrong_command_line_exits_2_with_the_usage(run, arguments):
    code, out, err = run(*arguments)
    assert (code, out, err[:14]) == (2, "", "usage: outfall")


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_docket_loads_no_slow_library_and_prints_on_any_terminal(tmp_path, flags):
    (tmp_path / "case").write_text(CASE)
    code = "import sys; from outfall.cli import main; main(); print(sorted({'django'} & set(sys.modules)))"
    command = [sys.executable, "-c", code, "docket", tmp_path / "case", *flags]
    out = subprocess.check_output(command, text=True, env={**os.environ, "PYTHONIOENCODING": "ascii"})
    assert "overdue" in out
    assert out.endswith("\n[]\n")
