"""Every section of each ordinance is accounted for, and each that is computed has a worked case."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from outfall import law
from outfall.cli import main
from outfall.law.coverage import coverage
from tests.law.soups import TOWNS, docket_of
from tests.law.test_scenarios import OWN, town_of

TEXTS = Path(__file__).parents[3] / "shared" / "ordinances"


def lines_of(town):
    if not TEXTS.exists():
        pytest.skip("../shared/ordinances is not beside this checkout")
    return (TEXTS / f"{town}.txt").read_text(encoding="utf-8").splitlines()


def outline(lines, heading, *markers):
    """The cites of a text's sections and two levels of subsection. Definitions have lists, but no subsections."""
    cites, path, defining = [], [], False
    for line in lines:
        if found := re.match(heading, line):
            path, defining = [found[1]], "Definitions" in line
        elif not defining and path and (found := re.match(markers[0], line)):
            path = [path[0], found[1]]
        elif not defining and path and (found := re.match(markers[1], line)):
            path = [*path[: 2 if len(path) > 1 and not re.fullmatch(markers[1], path[1]) else 1], found[1]]
        else:
            continue
        cites.append("".join(path))
    return cites


def test_boltons_list_is_the_ordinances_own():
    lines = lines_of("bolton-ct")
    # Section 7 alone puts its numbers above its letters.
    start, end = (next(n for n, line in enumerate(lines) if line.startswith(f"Section {one}.")) for one in (7, 8))
    heading, letter, number = r"Section (\d+)\.", r"(\([a-z]\))", r"(\(\d+\))"
    found = outline(lines[:start], heading, letter, number) + outline(lines[start:end], heading, number, letter)
    assert list(law.load_rulebook("bolton-ct").sections) == found + outline(lines[end:], heading, letter, number)


def test_chicopees_list_is_the_ordinances_own():
    found = outline(lines_of("chicopee-ma"), r"§ (231-\d+) ", r"([A-Z])\. ", r"(\(\d+\))")
    assert list(law.load_rulebook("chicopee-ma").sections) == found


def test_north_salems_list_has_every_subsection_of_a_text_that_lost_its_headings():
    text = "\n".join(lines_of("north-salem-ny"))
    text = text[: text.index("As used in this chapter")] + text[text.index("This chapter shall apply to all water") :]
    cites = list(law.load_rulebook("north-salem-ny").sections)
    marks = [found[1] for cite in cites if (found := re.search(r"([A-Z]|\(\d+\))$", cite))]
    assert marks == re.findall(r"(?m)^([A-Z](?=\.\s*$)|\(\d+\))", text)
    assert [cite for cite in cites if cite[-1].isdigit()] == [f"194-{number}" for number in range(1, 20)]


@pytest.mark.parametrize("town", TOWNS)
def test_no_section_is_left_uncovered(town):
    assert [one.cite for one in coverage(law.load_rulebook(town)) if one.status == "missing"] == []


@pytest.mark.parametrize("town", TOWNS)
def test_each_computed_section_has_a_scenario_of_its_town(town):
    shown = set()
    for scenario in (one for one in OWN if town_of(one) == town):
        expect = scenario["expect"]
        if "discharge" in scenario:
            shown.add(("discharges", law.judge_discharge(*law.read_discharge(scenario["discharge"])).cite))
            continue
        shown |= {(kind, name) for kind in ("clocks", "penalties") for name, one in expect.get(kind, {}).items() if one}
        shown |= {("warnings", name) for name in expect.get("warnings", ())}
        shown |= {("costs", "costs")} if expect.get("costs") else set()
        shown |= {("grounds", one["ground"]) for one in expect.get("noncompliance", {}).get("listed", ())}
        if expect.get("defects"):
            labels = {defect.label for defect in docket_of(scenario["case"]).defects}
            shown |= {("defects", name) for name, one in law.load_rulebook(town).defects.items() if one.label in labels}
    computed = [one for one in coverage(law.load_rulebook(town)) if one.status == "computed"]
    # The worked cases of plan review are in tests/review.
    computed = [one for one in computed if not {rule.kind for rule in one.rules} & {"standards", "permit"}]
    assert [one.cite for one in computed if not shown & {(rule.kind, rule.id) for rule in one.rules}] == []


def test_a_short_citation_names_each_of_its_sections():
    rules = {one.cite: {rule.id for rule in one.rules} for one in coverage(law.load_rulebook("chicopee-ma"))}
    assert [cite for cite in rules if "request_hearing" in rules[cite]] == ["231-13C(2)", "231-13C(6)"]


def test_a_section_whose_dates_are_all_typed_in_is_not_called_computed():
    status = {one.cite: one.status for one in coverage(law.load_rulebook("chicopee-ma"))}
    assert [status[cite] for cite in ("231-15", "231-19", "231-26")] == ["computed", "recorded", "recorded"]


def test_the_command_lists_them(capsys):
    main(["rules", "show", "bolton-ct"])
    text = capsys.readouterr().out
    assert re.search(r"§ 14\(b\)\(2\) +Reinspection +\[computed\]\n +Deadline: Reinspect the property", text)
    assert re.search(r"§ 5 +Severability +\[needs nothing\]", text) and re.search(r"§ 4 .*\[recorded\]", text)
    main(["rules", "show", "--json", "north-salem-ny"])
    statuses = Counter(one["status"] for one in json.loads(capsys.readouterr().out)["sections"])
    assert set(statuses) == {"computed", "recorded", "nothing", None}


def test_the_command_names_an_unknown_town(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["rules", "show", "bolten-ct"])
    assert "bolton-ct" in capsys.readouterr().err


def test_the_page_lists_them_and_narrows_to_one_kind(staff_client):
    page = staff_client.get("/t/bolton-ct/ordinance/").text
    assert all(f"§ {cite}" in page for cite in law.load_rulebook("bolton-ct").sections)
    page = staff_client.get("/t/bolton-ct/ordinance/?show=nothing").text
    assert "Severability" in page and "Reinspection" not in page
