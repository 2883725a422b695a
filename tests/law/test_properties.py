"""What must hold for any case at all. The seeds are fixed, so every run tries the same cases."""

import json
from contextlib import suppress
from datetime import date, timedelta
from random import Random

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from outfall import law
from outfall.law.timeline import end_of
from outfall.readers.errors import InputError
from tests.law.soups import docket_of, some_day, some_values, soup

FIGURES = ("due", "status", "offenses", "min", "max")


def for_any_case(examples):
    seeded = settings(max_examples=examples, phases=[Phase.generate])
    return lambda test: seeded(given(random=st.integers(0, 2**32).map(Random))(test))


def results(docket):
    clocks = {(clock.id, clock.started_by): clock for clock in docket.clocks}
    return clocks | {penalty.id: penalty for penalty in docket.penalties}


@for_any_case(300)
def test_any_case_has_a_docket_in_whole_sentences(random):
    data = soup(random)
    docket = docket_of(data)
    assert json.loads(json.dumps(law.plain(docket)))["town"] == data["town"]
    for result in (*docket.clocks, *docket.defects, *docket.warnings, *docket.penalties):
        assert result.why
        assert all(not line[0].islower() and line.endswith((".", ")")) and ".." not in line for line in result.why)
    assert all(clock.due is None for clock in docket.clocks if clock.status == "stayed")
    with suppress(InputError):
        assert docket_of(data, strict=True) == docket


@for_any_case(150)
def test_order_of_entry_does_not_matter(random):
    data = soup(random, bare=0.6, links=0)
    if random.random() < 0.5:
        data["events"] = [{key: value for key, value in event.items() if key != "id"} for event in data["events"]]
    assert docket_of(data | {"events": random.sample(data["events"], len(data["events"]))}) == docket_of(data)


@for_any_case(150)
def test_a_closure_never_brings_a_deadline_forward(random):
    """Each step is taken once: among repeats, a later deadline can change which one a step belongs to."""
    data = soup(random, links=0)
    data["events"] = list({event["event"]: event for event in data["events"]}.values())
    closed = data | {"closures": [*data["closures"], *(str(some_day(random, 60)) for _ in range(15))]}
    zone, after = law.load_rulebook(data["town"]).zone, results(docket_of(closed))
    for clock in docket_of(data).clocks:
        if clock.due and (later := after.get((clock.id, clock.started_by))) and later.due:
            assert end_of(later.due, zone) >= end_of(clock.due, zone)


@for_any_case(150)
def test_no_penalty_shrinks_with_time_alone(random):
    data = soup(random)
    day = date.fromisoformat(max(event["at"][:10] for event in data["events"])) + timedelta(random.randrange(20))
    after = results(docket_of(data | {"as_of": day + timedelta(random.randrange(1, 40))}))
    for penalty in docket_of(data | {"as_of": day}).penalties:
        assert all(getattr(after[penalty.id], name) >= getattr(penalty, name) for name in ("offenses", "min", "max"))


@for_any_case(100)
def test_no_status_changes_before_the_moment_named(random):
    data = soup(random, bare=0)
    docket = docket_of(data)
    later = docket_of(data | {"as_of": docket.changes_at - timedelta(seconds=1) if docket.changes_at else "2040-01-02"})
    if not docket.changes_at or later.as_of > end_of(docket.as_of, later.as_of.tzinfo):
        assert [clock.status for clock in later.clocks] == [clock.status for clock in docket.clocks]


@for_any_case(40)
def test_a_result_that_turns_on_a_reading_says_so(random):
    data = soup(random)
    book, found = law.load_rulebook(data["town"]), results(docket_of(data))
    for name, reading in book.readings.items():
        other = results(docket_of(data | {"readings": data["readings"] | {name: random.choice([*reading.options])}}))
        for key, result in found.items():
            if any(getattr(result, figure, None) != getattr(other.get(key), figure, None) for figure in FIGURES):
                assert name in result.readings
                assert any(reading.label in line for line in result.why)


@for_any_case(60)
def test_each_next_step_would_stand(random):
    """With its fields filled in rightly, that is: the defects named here lie in what is typed."""
    in_the_fields = {"service_invalid", "notification_invalid", "fine_over_limit", "no_majority", "bond_term_too_long"}
    # These turn on the ground that an order states, or on the findings that a step records.
    in_the_fields |= {"suspension_without_notice", "suspension_without_response", "statement_incomplete"}
    in_the_fields |= {"termination_without_notice", "termination_without_show_cause"}
    in_the_fields |= {"denial_without_finding", "reinstated_without_findings", "alternative_remedy_unsupported"}
    in_the_fields |= {"signer_unauthorized", "signer_undesignated"}
    data = soup(random, bare=0) | {"as_of": f"{some_day(random, 90)} 12:00"}
    book = law.load_rulebook(data["town"])
    for name in docket_of(data).next:
        step = {"event": name, "at": data["as_of"], "id": "next"} | some_values(random, book.events[name], 60)
        docket = docket_of(data | {"events": [*data["events"], step]})
        assert {defect.id for defect in docket.defects if defect.event == "next"} <= in_the_fields
