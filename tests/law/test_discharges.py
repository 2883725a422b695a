"""Every source in every town, against a plain restatement of Bolton 7, Chicopee 231-7 and North Salem 194-6."""

from itertools import product

import pytest

from outfall import law
from tests.law.soups import TOWNS

BOLTON, CHICOPEE, SALEM = "bolton-ct", "chicopee-ma", "north-salem-ny"
RAIN = ("stormwater", "roof_drain")
LISTED = (
    *("water_line_flushing", "potable_water", "irrigation", "rising_groundwater", "spring", "wetland_flow"),
    *("foundation_drain", "crawl_space_pump", "ac_condensate", "firefighting"),
)
CONNECTIONS = ("sewage", "process_wastewater", "indoor_drain")
YES_NO = (True, False)
OWN_FACTS = {
    **{source: {} for source in (*RAIN, *LISTED, *CONNECTIONS)},
    **{source: {} for source in ("groundwater_infiltration", "pumped_groundwater", "residential_street_wash")},
    "dewatering": {},
    "other": {},
    "diverted_stream": {"existing": YES_NO},
    "sump_pump": {"residential": YES_NO, "installed": ("2024-10-01", "2024-10-02")},
    "vehicle_washing": {"purpose": ("residential", "fundraiser", "other_noncommercial", "commercial")},
    "swimming_pool": {"chlorine_ppm": (0.99, 1), "stood_days": (6, 7), "tested": YES_NO, "nuisance": YES_NO},
    "street_sweeper": {"minor": YES_NO},
    "dye_test": {"prior_notice": ("none", "verbal", "written")},
}


def exempt(town, source, facts):
    """The verdict when every fact is known."""
    clean = not facts["pollutants"]
    if source == "dye_test":
        return facts["prior_notice"] == "written" or (facts["prior_notice"] == "verbal" and town != BOLTON)
    if source == "swimming_pool":
        drained_well = (facts["stood_days"] >= 7 or facts["tested"]) and not facts["nuisance"]
        return facts["chlorine_ppm"] < 1 and (drained_well or town != CHICOPEE)
    if source in CONNECTIONS:
        return False
    if source in LISTED or (clean and (town != CHICOPEE or source in RAIN)):
        return True
    purpose = facts.get("purpose")
    return {
        "diverted_stream": town != SALEM or facts.get("existing"),
        "groundwater_infiltration": town == BOLTON or clean,
        "pumped_groundwater": clean,
        "sump_pump": town == SALEM or (clean and facts.get("residential") and facts["installed"] <= "2024-10-01"),
        "vehicle_washing": purpose == "residential"
        or (purpose == "fundraiser" and town != SALEM)
        or (purpose == "other_noncommercial" and town == BOLTON),
        "street_sweeper": town == CHICOPEE and facts.get("minor"),
        "residential_street_wash": town == SALEM,
    }.get(source, False)


def judge(town, **facts):
    return law.judge_discharge(*law.read_discharge({"town": town, **facts}))


@pytest.mark.parametrize("town", TOWNS)
def test_the_whole_table_with_any_facts_left_out(town):
    assert set(OWN_FACTS) == set(law.load_rulebook(town).discharges.facts["source"].choices)
    for source, own in OWN_FACTS.items():
        answers = {**own, "pollutants": YES_NO}
        for stated in product(*[(None, *values) for values in answers.values()]):
            facts = {name: value for name, value in zip(answers, stated, strict=True) if value is not None}
            known = {"pollutants": False, **facts} if source in RAIN else facts
            worlds = [dict(zip(answers, values, strict=True)) | known for values in product(*answers.values())]
            missing = {
                name
                for name in answers.keys() - known.keys()
                if any(len({bool(exempt(town, source, one | {name: v})) for v in answers[name]}) > 1 for one in worlds)
            }
            expected = "needs_facts" if missing else "exempt" if exempt(town, source, worlds[0]) else "prohibited"
            verdict = judge(town, source=source, **facts)
            assert (verdict.verdict, set(verdict.missing)) == (expected, missing), (source, facts)


PERMIT = {"source": "process_wastewater", "npdes_permit": True}
FLAGGED = {"significant_contributor": True}


@pytest.mark.parametrize(
    ("facts", "in_bolton_chicopee_and_north_salem"),
    [
        ({"source": "sewage", "safety_approval": True}, ["exempt", "exempt", "exempt"]),
        ({"source": "sewage", "safety_approval": True, **FLAGGED}, ["exempt", "prohibited", "exempt"]),
        (PERMIT, ["in_compliance written_approval", "in_compliance", "in_compliance written_approval"]),
        ({**PERMIT, "in_compliance": False}, ["prohibited", "prohibited", "prohibited"]),
        ({**PERMIT, "in_compliance": True, "written_approval": False}, ["prohibited", "exempt", "prohibited"]),
        ({**PERMIT, "in_compliance": True, "written_approval": True, **FLAGGED}, ["exempt", "prohibited", "exempt"]),
        ({"source": "irrigation", "npdes_permit": True}, ["exempt", "exempt", "exempt"]),
        ({"source": "irrigation", **FLAGGED}, ["exempt", "prohibited", "prohibited"]),
        ({"source": "other", "pollutants": False, **FLAGGED}, ["exempt", "prohibited", "prohibited"]),
        ({"source": "stormwater", **FLAGGED}, ["exempt", "exempt", "exempt"]),
        ({"source": "roof_drain", **FLAGGED}, ["exempt", "exempt", "prohibited"]),
        ({"source": "dye_test", "prior_notice": "written", **FLAGGED}, ["exempt", "prohibited", "exempt"]),
        ({"source": "sewage", "explicit_exemption": True}, ["exempt", "prohibited", "exempt"]),
        ({"source": "spring", "undocumented_connection": True}, ["prohibited", "exempt", "prohibited"]),
        ({}, ["source", "source", "source"]),
    ],
)
def test_acts_of_government(facts, in_bolton_chicopee_and_north_salem):
    verdicts = [judge(town, **facts) for town in (BOLTON, CHICOPEE, SALEM)]
    assert [" ".join(one.missing) or one.verdict for one in verdicts] == in_bolton_chicopee_and_north_salem


@pytest.mark.parametrize(
    ("town", "facts", "cite", "readings"),
    [
        (BOLTON, {"source": "dye_test", "prior_notice": "verbal"}, "7(1)(c)", ()),
        (CHICOPEE, {"source": "sewage", "safety_approval": True}, "231-7D(17)", ("approved_connections",)),
        (CHICOPEE, {"source": "sump_pump", "pollutants": False, "residential": False}, "231-7A, D(8)", ("sump_pumps",)),
        (SALEM, {"source": "swimming_pool", "chlorine_ppm": 0.4}, "194-6A(1)", ("pool_chlorine",)),
        (SALEM, {"source": "stormwater", "pollutants": True}, "194-7", ()),
    ],
)
def test_a_verdict_gives_its_section_and_readings(town, facts, cite, readings):
    verdict = judge(town, **facts)
    assert (verdict.cite, verdict.readings) == (cite, readings)
    assert sum(line.startswith("Reading used") for line in verdict.why) == len(readings)
