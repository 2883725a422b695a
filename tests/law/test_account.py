"""The attorney's account. Chicopee's sentences were compared with its ordinance; the other towns here are made up."""

import re
from datetime import date
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import pytest

from outfall import law
from outfall.cli import main
from outfall.documents.flowchart import flow_svgs
from outfall.law.explaining.outline import Box, flattened
from outfall.law.explaining.phrases import Voice
from outfall.law.explaining.whole import account_of, as_text
from outfall.law.rulebooks import shipped_rulebooks
from outfall.law.schema.procedure import MomentRule
from outfall.readers.parts import build
from tests.law import cedar

DAY = date(2026, 6, 1)
ELM_FALLS = str(Path(__file__).parent / "elm-falls")


@cache
def account(town):
    return account_of(law.load_rulebook(town), {}, DAY, "0" * 64)


def entries(found):
    return [one for chapter in found.chapters for group in chapter.groups for one in group.entries]


def said(found, title, cite=None):
    """An entry's outline, two spaces to a level, with plain quotation marks."""
    one = next(one for one in entries(found) if one.title == title and cite in (None, one.cite))
    return re.sub("[“”]", '"', "\n".join("  " * depth + text for depth, text in flattened(one.lines)))


CHICOPEE = [
    # Fifteen days from receipt of the notice, for the user.
    ("§ 231-15", "Submit an explanation and a plan of correction", "This is a duty of the respondent."),
    ("§ 231-15", "Submit an explanation and a plan of correction", 'is 15 days after "Receipt of the notice"'),
    # Seven days after service in (2), seven working days after issue in (6).
    ("§ 231-13C(2), (6)", "Ask for a hearing", '(as it does now), then 7 days after "Order served".'),
    ("§ 231-13C(2), (6)", "Ask for a hearing", '(as it does now), then 7 business days after "Order issued".'),
    ("§ 231-13C(2), (6)", "Ask for a hearing", "This is a right of the respondent, which lapses"),
    # Thirty days from the request, but five for a termination under 231-12.
    ("§ 231-13C(3)", "Start the hearing", '"Termination", then 5 days after the step that starts it.\n  30 days after'),
    ("§ 231-13C(5)", "Give the board's written decision", 'The deadline is 7 days after "Hearing concluded".'),
    ("§ 231-13C(7)", "There was no quorum", 'where the "Commissioners present" is less than 4.'),
    ("§ 231-13C(7)", "There was no majority", '"Votes in favor" is at most half of the "Commissioners present".'),
    ("§ 231-17", "Serve the show-cause notice", 'is 15 days before the "Date and time of the hearing".'),
    ("§ 231-17", "Serve the show-cause notice", "The date does not move if offices are closed that day."),
    ("§ 231-14B(2)", "Send the notice of costs", 'is 30 days after "Abatement by the town completed".'),
    ("§ 231-14B(2)", "Pay the costs", "A new period of 30 days then runs, unless the first deadline is later."),
    ("§ 231-14B(2)", "Cost of abatement", "It runs from the day following 31 days after the first in this list"),
    ("§ 231-9A(3)", "Apply before the discharge begins", "The deadline is 45 days before the "),
    ("§ 231-21C", "Fines by ticket", "Each day or part of a day is a separate offense"),
    ("§ 231-21C", "Fines by ticket", "first offense, up to $100.00.\n  For the second offense, up to $200.00.\n"),
    ("§ 231-21C", "Fines by ticket", "  For the third and each later offense, $300.00."),
    ("§ 231-21A(1)", "Civil penalty", "(as it does now), the amount is up to $1,000.00 for each offense."),
    ("§ 231-21A(1)", "Civil penalty", "(which it does not now), the amount is up to $5,000.00 for each offense."),
]


@pytest.mark.parametrize(("cite", "title", "sentence"), CHICOPEE)
def test_chicopee_reads_as_its_ordinance_does(cite, title, sentence):
    assert sentence in said(account("chicopee-ma"), title, cite)


@pytest.mark.parametrize("town", [*shipped_rulebooks(), ELM_FALLS, str(cedar.CEDAR_BEND)])
def test_every_rule_is_there_and_no_identifier(town):
    book, found = law.load_rulebook(town), account(town)
    titles = {one.title.lower() for one in entries(found)}
    for section in ("readings", "clocks", "moments", "defects", "warnings", "penalties", "standards", "tracks"):
        assert {rule.label.lower() for rule in getattr(book, section).values()} <= titles
    text = "\n".join(line for one in entries(found) for _, line in flattened(one.lines))
    assert not re.findall(r"\w+_\w+|\bNone\b(?! of| is)|\(\{|“”", text)
    assert found.chapters[0].title == "Readings to choose"


def test_a_reading_names_the_choice_and_what_rests_on_it():
    found = account_of(law.load_rulebook("chicopee-ma"), {"hearing_window": "from_issue"}, DAY, "")
    reading = said(found, "The time to ask for a hearing")
    assert "Option A (the default): The later of" in reading
    assert "The town has chosen option C." in reading
    # The penalty names no such reading, but counts days from the end of that deadline.
    assert 'Deadline "Ask for a hearing" (§ 231-13C(2), (6)).' in reading
    assert 'Penalty "Fines by ticket" (§ 231-21C).' in reading
    assert "Protest the costs" not in reading
    assert '(which it does not now), then 7 days after "Order served".' in said(found, "Ask for a hearing")
    assert "$1,000 and $5,000" in said(found, "Oddities in the text, and what was assumed")
    assert "Soil A: 0.6 in." in said(found, "Figures that were not checked against their source")


def test_the_shapes_of_other_towns():
    elm, bend = account(ELM_FALLS), account(str(cedar.CEDAR_BEND))
    assert 'is 4:30 p.m. on the day 2 days after "Violation found".' in said(elm, "Correct the violation")
    assert 'the first November 1 on or after "Pond accepted".\nIt recurs every year' in said(elm, "Mow the banks")
    assert "on the second and last Tuesday of each month." in said(elm, "Meeting of the Drainage Board")
    assert 'If the kind of respondent is "business", it is up to $500.00 for each offense.' in said(elm, "Fine")
    assert "For the second and each later offense, up to $75.00." in said(elm, "Fine")
    assert 'City Council that is at least 10 days after "Appeal filed".' in said(bend, "Hear the appeal")
    ticket, civil = said(bend, "Fine by citation"), said(bend, "Civil penalty")
    assert "For the first offense, a warning and no fine." in ticket
    assert "within the same year, which begins on July 1." in ticket
    assert 'bars one under "Civil penalty", and the reverse.' in ticket
    assert "The whole is at least $50.00 a day." in civil
    assert '50% comes off on these terms:\n  The violation is corrected by 10 days after "Violation found".' in civil
    assert "It is 1.5% of what is unpaid, and at least $5.00." in said(bend, "Fines that are imposed")


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ({"not": {"field": "corrected", "is": "true"}}, "the answer to “Was it corrected?” is no"),
        ({"not": {"not": {"happened": "corrected"}}}, "there is a record of “Corrected”"),
        ({"not": {"fact": "violations", "above": "2"}}, "the number of violations is not more than 2"),
        ({"not": {"clock": "mow", "status": ["open", "late"]}}, "is neither still running nor met late"),
        ({"not": {"any": [{"correction": "claimed"}, {"passed": "this"}]}}, "none of these is so"),
        ({"time": {"count": "1 day", "moves": "false"}, "before": "this"}, "(even if offices are then closed) after"),
        ({"passed": {"at": "12:00 pm", "on": {"end_of": "this"}}}, "12:00 p.m. on the day of the end of “Reinspected”"),
    ],
)
def test_conditions(condition, expected):
    rule = build(MomentRule, {"label": "-", "cite": "-", "time": {"if": condition, "then": "this"}})
    voice = Voice(law.load_rulebook(ELM_FALLS), {}).about(["reinspected"], "")
    assert expected in voice.condition(rule.time.if_).text


def test_tiers_that_cover_several_offenses_or_go_on_at_a_lower_rate():
    tiers = [{"amount": "50", "covers": "10"}, {"max": "200", "continuing": {"amount": "20"}}]
    book = cedar.rulebook(penalties__civil__scales=[], penalties__civil__tiers=tiers)
    assert (
        "  For each of the first to the tenth offenses, $50.00.\n"
        "  For the eleventh and each later offense, up to $200.00, then $20.00 for each further period of it."
    ) in said(account_of(book, {}, DAY, ""), "Civil penalty")


def test_an_amendment_counts_from_its_date():
    change = {"clocks": {"pay_fine": {"due": {"count": "45 days"}}}}
    amendment = {"label": "More time", "cite": "Ordinance 9", "effective": "2026-07-01", "changes": change}
    book = cedar.rulebook(amendments={"nine": amendment})
    before, after = (account_of(book, {}, day, "") for day in (DAY, date(2026, 7, 1)))
    assert "is 30 days after" in said(before, "Pay the fine")
    assert "so this account does not yet include it" in said(before, "More time")
    assert "is 45 days after" in said(after, "Pay the fine")
    assert "45 days, in place of 30 days" in said(after, "More time")


def test_the_main_path_follows_steps_and_deadlines():
    chart = next(one.chart for one in entries(account("chicopee-ma")) if one.chart)
    led = {box.title: {chart[at].title for at in box.after} for box in chart}
    assert led["Notice served"] == {"Notice of violation issued"}
    assert led["Correction plan received"] == {"Notice served", "Notice received"}
    assert "Hearing started" not in led
    assert (chart[0].title, chart[-2].title) == ("Violation found", "Reinspected")


def test_a_long_chart_is_cut_between_boxes_and_its_words_stay_text():
    boxes = [Box(f"<b>Step & {n}", ("A note.",), tuple({0, n - 1}) if n else ()) for n in range(20)]
    sheets = [ElementTree.fromstring(one) for one in flow_svgs("Long", boxes, 270, 300)]
    assert len(sheets) > 1
    assert all(float(one.get("height").removesuffix("pt")) <= 301 for one in sheets)
    titles = [text.text for one in sheets for text in one.iter() if text.get("font-weight")]
    assert titles == [f"{n + 1}. <b>Step & {n}" for n in range(20)]


def test_the_command(capsys, tmp_path):
    main(["rules", "explain", str(cedar.CEDAR_BEND), "--on", "June 1, 2026", "--reading", "closed_days=neither"])
    text = capsys.readouterr().out
    assert "Rules as they stand on: June 1, 2026\n" in text
    assert "  - The town has chosen option C.\n" in text
    main(["rules", "explain", ELM_FALLS, "--pdf", str(tmp_path / "elm.pdf")])
    assert (tmp_path / "elm.pdf").read_bytes().startswith(b"%PDF-")
    assert "Sign-off" in as_text(account(ELM_FALLS))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--on", "soon"], "--on"),
        (["--reading", "closed_days"], "an equals sign"),
        (["--reading", "closed_days=often"], "often"),
        (["--pdf", str(cedar.CEDAR_BEND)], "This is a folder"),
    ],
)
def test_the_command_names_a_slip(capsys, arguments, cause):
    with pytest.raises(SystemExit, match="2"):
        main(["rules", "explain", str(cedar.CEDAR_BEND), *arguments])
    assert cause in capsys.readouterr().err
