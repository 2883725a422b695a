"""What the ordinance forbids, allows and requires: discharges, permits, standards and the published list."""

from collections.abc import Iterator

from outfall.law import words
from outfall.law.explaining.outline import Entry, Group, Line, Piece, either, entry, joined, one_of, quote
from outfall.law.explaining.phrases import Voice
from outfall.law.explaining.procedure import starting
from outfall.law.explaining.vocabulary import period
from outfall.law.schema.approvals import ApprovalRule
from outfall.law.schema.discharges import DischargeRule
from outfall.law.schema.noncompliance import Ground, NoncomplianceRule
from outfall.law.schema.parts import Source
from outfall.law.schema.standards import Figure, ReviewRule, Scope, Standard

VERDICTS = {"exempt": "Exempt", "prohibited": "Prohibited"}
PROJECTS = {"new": "new development", "redevelopment": "redevelopment", "roadway_maintenance": "road maintenance"}
FEATURES = {
    "infiltration": "an infiltration system",
    "ponds": "a pond",
    "facilities": "a stormwater facility",
    "hazardous_chemicals": "hazardous chemicals",
}
MEASURES = {
    "dwelling_units": "has {} dwelling units or more",
    "net_impervious_sqft": "adds, net, {} square feet of impervious area or more",
    "disturbed_sqft": "disturbs {} square feet or more",
}
TOPICS = {
    "rates": "Standards for rates of runoff",
    "treatment": "Standards for treatment",
    "siting": "Standards for siting",
    "design": "Standards for design",
    "contents": "What a plan must contain",
}
BOUNDS = {"upper": "the upper bound of the published estimate", "mean": "the published estimate"}
_UNITS = {"_in_hr": " inches an hour", "_in": " in.", "_pct": "%", "_ft": " feet", "_h": " hours", "_years": " years"}
_SPELLED = {
    "least": "minimum",
    "most": "maximum",
    "tss": "removal of total suspended solids",
    "tp": "removal of total phosphorus",
    "new": "new development,",
    "redevelopment": "redevelopment,",
    "maintenance": "maintenance,",
    "retained": "depth retained",
    "storm": "return period of the storm",
    "rapid": "rapid-draining",
    "over": "soil, above",
    "cite": "section",
    **{group: group.upper() for group in "abcd"},
}


def conduct(voice: Voice) -> Iterator[Group]:
    book = voice.book
    yield Group("Discharges, in the order in which the rules are tried", tuple(_discharges(voice)))
    yield Group("Notices and approvals kept on file", tuple(_approval(voice, one) for one in book.approvals.values()))
    charged = [entry(one.label, book.section(one.cite), [one.text]) for one in book.violations.values()]
    yield Group("What a notice may charge", tuple(charged))
    ordered = (
        entry(one.label, book.section(one.cite), [one.text, "A notice must set a date for it" * one.needs_deadline])
        for one in book.remedies.values()
    )
    yield Group("What a notice may order", tuple(ordered))
    conditions = (
        entry(one.label, book.section(one.cite), [one.text, "A new permit starts with this condition" * one.usual])
        for one in book.conditions.values()
    )
    yield Group("What a permit may require", tuple(conditions))
    if spills := book.spills:
        calls = (
            Line(
                one.label
                + (f", by the deadline {voice.clock(one.clock)}" if one.clock else "")
                + f". {one.note}" * bool(one.note)
            )
            for one in spills.agencies.values()
        )
        lines = [Line("Outfall's list of those to call is", tuple(calls))]
        yield Group("Spills", (entry("Whom to call", book.section(spills.cite), lines),))
    if book.noncompliance:
        yield Group("The published list", tuple(_published(voice, book.noncompliance)))


def _discharges(voice: Voice) -> Iterator[Entry]:
    facts = voice.book.discharges.facts
    usual = {name: one.left_out for name, one in facts.items() if one.left_out is not None}
    lines: list[Piece] = [
        "The first rule that applies gives the verdict",
        "Where a missing fact could change the verdict, Outfall asks for it and gives none",
        _assumed(voice, usual) if usual else "",
    ]
    yield entry("How a verdict is reached", "", lines)
    yield from (_discharge(voice, rule) for rule in voice.book.discharges.rules)


def _assumed(voice: Voice, answers: dict[str, bool]) -> Line:
    said = (f"{voice.value(Source(fact=name))} is {'yes' if so else 'no'}" for name, so in answers.items())
    return one_of("Unless told otherwise, Outfall assumes that ", map(Line, said), "these are so")


def _sources(voice: Voice, names: tuple[str, ...]) -> list[str]:
    return [voice.book.discharges.facts["source"].choices[name] for name in names]


def _discharge(voice: Voice, rule: DischargeRule) -> Entry:
    sources = _sources(voice, rule.sources)
    lead = f"A discharge from {either(sources)}" if sources else "Any discharge that no earlier rule decides"
    lead += f" is {VERDICTS[rule.verdict].lower()}"
    lines = [
        joined(f"{lead} if ", voice.condition(rule.if_)) if rule.if_ else lead,
        _assumed(voice, rule.assume) if rule.assume else "",
        f"The reason given is: {quote(rule.text)}",
    ]
    title = "; ".join(sources[:2]) + "; and others" * (len(sources) > 2)
    return entry(title or "Any source", voice.book.section(rule.cite), lines, VERDICTS[rule.verdict])


def _approval(voice: Voice, rule: ApprovalRule) -> Entry:
    own = voice.about([rule.event], "")
    lines: list[Piece] = [rule.text, f"It is put on file by {own.this}"]
    if rule.sources:
        lines.append(f"Unless it names a source, it covers {words.listing(map(quote, _sources(voice, rule.sources)))}")
    if rule.violation:
        lines.append(f"It bears on the charge {quote(voice.book.violations[rule.violation].label)}")
    lines += ["Without a last day, it is good for its first day only" * rule.one_day]
    lines += ["Finding a violation while it is in force draws a caution" * rule.excuses]
    for answer in rule.answers:
        fact = voice.book.discharges.facts[answer.fact]
        said = quote(fact.choices[answer.is_]) if fact.choices else "yes" if answer.is_ == "true" else "no"
        lead = f"The answer to {quote(fact.label)} is taken to be {said}"
        lines.append(joined(f"{lead} after ", own.step(answer.on)) if answer.on else lead)
    lines += [f"It ends with {voice.named(rule.ended_by)}"] if rule.ended_by else []
    if expected := rule.expected:
        lines.append(f"When none is in force, staff are told{voice.cited(expected.cite)}: {quote(expected.text)}")
    return entry(rule.label, voice.book.section(rule.cite), [*lines, rule.caveat])


def _published(voice: Voice, rule: NoncomplianceRule) -> Iterator[Entry]:
    lines: list[Piece] = [
        f"The list is due every {period(rule.every).removeprefix('1 ')}, and covers {period(rule.period)}",
        f"Where it is published: {rule.paper}",
        rule.users,
    ]
    for text, when in (
        ("counts in every period that it runs into", rule.continuing),
        ("still counts when the duty was lifted only after the lapse became significant", rule.excused),
    ):
        plain = f"{'A' if when else 'No'} lapse {text}"
        lines.append(plain if isinstance(when, bool) else joined(f"{plain} if ", voice.condition(when)))
    for doubt in rule.doubts.values():
        lines.append(joined(f"The reviewer is told {quote(doubt.text)} if ", voice.condition(doubt.if_)))
    yield entry(rule.label, voice.book.section(rule.cite), lines)
    for ground in rule.grounds.values():
        yield entry(ground.label, voice.book.section(ground.cite), _ground(voice, ground), "Ground")


def _ground(voice: Voice, ground: Ground) -> Iterator[Piece]:
    duties = [
        Line(voice.clock(name))
        if isinstance(when, bool)
        else joined(f"{voice.clock(name)}, if ", starting(voice, voice.book.clocks[name]).condition(when))
        for name, when in ground.clocks.items()
        if when
    ]
    if duties:
        late = f"more than {words.count(ground.days, 'day')} late" if ground.days else "late at all"
        yield Line(f"A user is listed for being {late} with any of these", tuple(dict.fromkeys(duties)))
    if ground.on:
        yield one_of("A user is listed after ", map(voice.step, ground.on))
    if ground.dated:
        own = voice.about((name for one in ground.on for name in one.event), "that step")
        yield joined("That counts as of ", own.time(ground.dated))


def development(voice: Voice) -> Iterator[Group]:
    book = voice.book
    if book.review:
        yield Group("Who needs a permit", tuple(_review(voice, book.review)))
    for topic, title in TOPICS.items():
        yield Group(title, tuple(_standard(voice, one) for one in book.standards.values() if one.topic == topic))
    if site := book.construction:
        kinds = voice.field("kind", ["site_inspected"]).choices
        lines = [f"Every site has these inspections: {words.listing(quote(kinds[one]) for one in site.in_order)}"]
        inspections = entry("Inspections", book.section(site.cite), [*lines, f"Who may inspect: {site.qualified}"])
        asked = (entry(one.label, book.section(one.cite), [one.text]) for one in site.standards.values())
        yield Group("Construction sites", (inspections, *asked))


def _review(voice: Voice, rule: ReviewRule) -> Iterator[Entry]:
    tests = (
        f"it {MEASURES[one.measure].format(f'{one.at_least:,.10g}')}"
        + f", and its use is {words.listing(one.land_use, 'or')}" * bool(one.land_use)
        + ", alone or with the rest of a larger common plan" * one.common_plan
        + voice.cited(one.cite)
        for one in rule.permit.thresholds
    )
    lines: list[Piece] = [
        one_of("A project needs a permit if ", map(Line, tests), "any of these is so"),
        rule.permit.discretion or "",
        f"An item of a plan's contents may be waived{voice.cited(rule.waiver_cite)}" if rule.waiver_cite else "",
    ]
    yield entry("The thresholds", voice.book.section(rule.permit.cite), lines)
    rain = rule.rainfall
    lines = [
        f"The depth of rain is {f'{rain.factor:g} times ' * (rain.factor != 1)}{BOUNDS[rain.bound]}: {rain.label}",
        f"A plan is computed for the storms of {words.listing(map(str, rain.storms))} years",
    ]
    yield entry("The design rainfall", voice.book.section(rain.cite), lines)


def _projects(scope: Scope) -> str:
    kinds = words.listing((PROJECTS[one] for one in scope.kind), "or") or "any project"
    uses = f" for {words.listing(scope.land_use, 'or')} use" * bool(scope.land_use)
    return kinds + uses + (f" that has {FEATURES[scope.has]}" if scope.has else "")


def _spelled(name: str) -> str:
    return " ".join(_SPELLED.get(word, word) for word in name.split("_"))


def figure_words(name: str, figure: Figure) -> str:
    """A figure's name ends in its unit."""
    ending = next((one for one in _UNITS if name.endswith(one)), "")
    return f"{_spelled(name.removesuffix(ending))}: {figure.value:,.10g}{_UNITS.get(ending, '')}{figure.caveat}"


def _standard(voice: Voice, rule: Standard) -> Entry:
    scope = _projects(rule.applies)
    lines: list[Piece] = [
        rule.text,
        "It is the state's standard, brought in by the section cited" * rule.state,
        f"It applies to {scope}" * (scope != "any project"),
    ]
    if exempt := rule.exempt:
        when = voice.reading(exempt.reading, [exempt.option])
        lines += [f"If {when}, {_projects(exempt)} is exempt{voice.cited(exempt.cite)}", exempt.text]
    used = [figure_words(name, one) for name, one in rule.figures.items()]
    used += [f"{_spelled(name)}: {'; '.join(one).replace('_', ' ')}" for name, one in rule.options.items()]
    lines += [Line("Outfall works with", tuple(map(Line, used)))] if used else []
    lines += [
        one.text if _projects(one) == "any project" else f"For {_projects(one)}: {one.text}" for one in rule.notes
    ]
    return entry(
        rule.label, voice.book.section(rule.cite), lines, "Computed" if rule.computes else "Left to the reviewer"
    )
