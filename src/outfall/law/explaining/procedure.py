"""Deadlines, defects, warnings and the terms that they share."""

from collections.abc import Iterator

from outfall.law import words
from outfall.law.explaining.outline import Entry, Group, Line, Piece, entry, joined, one_of, quote
from outfall.law.explaining.phrases import Voice
from outfall.law.explaining.vocabulary import period
from outfall.law.schema.parts import Count
from outfall.law.schema.procedure import ClockRule, DefectRule, EventRule, Meets, WarningRule
from outfall.law.schema.references import walk

PARTIES = {"town": "the town", "respondent": "the respondent"}
KINDS = {
    "duty": "This is a duty of {}",
    "right": "This is a right of {}, which lapses if it is not used in time. A late use counts only if it is accepted",
    "at_once": "This is a duty of {} to act at once. It shows as overdue until it is done, and the delay is recorded",
    "retention": "This is a duty of {} to keep something until the time runs out",
    "term": "This is a term that concerns {}. It asks nothing of anyone, and simply runs out",
    "appointment": "This is an appointment for {}. It is overdue only once its day is over",
}
WARNINGS = {"caution": "Warning", "mail": "Warning about mail"}


def by_topic(voice: Voice) -> tuple[Group, ...]:
    """Each rule goes under the topic of the step that it is about. Topics come in the order of their first rules."""
    book = voice.book
    found: dict[str, list[Entry]] = {book.events[book.correction.found].topic: []}

    def add(event: str, one: Entry) -> None:
        found.setdefault(book.events[event].topic, []).append(one)

    for clock in book.clocks.values():
        add(clock.starts[0].event[0] if clock.starts else book.correction.found, _clock(voice, clock))
    for defect in book.defects.values():
        add(defect.on.event[0], _defect(voice, defect))
    for warning in book.warnings.values():
        add(warning.on.event[0], _warning(voice, warning))
    for name, event in book.events.items():
        if lines := list(_effects(voice.about([name], ""), event)):
            add(name, entry(event.label, "", lines, "Step"))
    first = book.procedure.index(book.correction.found)
    order = [book.events[name].topic for name in (*book.procedure[first:], *book.procedure[:first])]
    return tuple(Group(topic, tuple(found[topic])) for topic in dict.fromkeys(order) if found.get(topic))


def starting(voice: Voice, rule: ClockRule) -> Voice:
    return voice.about((name for one in rule.starts for name in one.event), "the step that starts it")


def _clock(voice: Voice, rule: ClockRule) -> Entry:
    own = starting(voice, rule)
    lines = [
        KINDS[rule.kind].format(PARTIES[rule.party]),
        "It is good practice only: the ordinance does not require it" * rule.advised,
        one_of("It starts with ", map(own.step, rule.starts)) if rule.starts else "Nothing starts it",
        f"It starts only once for each {voice.named([rule.once_per])}, at the first such step" if rule.once_per else "",
        f"Each is told apart by its {quote(own.field(rule.detail).label)}" if rule.detail else "",
        *_timing(own, rule),
        *_ending(own, rule),
        rule.note,
    ]
    return entry(rule.label, voice.book.section(rule.cite), lines, "Deadline")


def _timing(voice: Voice, rule: ClockRule) -> Iterator[Piece]:
    if rule.opens:
        yield joined("The time for it opens at ", voice.time(rule.opens))
    if rule.due is None:
        yield "" if rule.kind == "at_once" else rule.no_date
    else:
        leads = {"at_once": "The delay is measured from ", "appointment": "It is set for "}
        lead = "It runs until " if rule.kind in ("term", "retention") else leads.get(rule.kind, "The deadline is ")
        yield joined(lead, voice.time(rule.due))
        yield f"While there is no date, staff are told: {quote(rule.no_date)}" * (rule.no_date != ClockRule.no_date)
        yield "On any later day it is late" * rule.at_a_meeting
        yield _closed_day(voice, rule)
    if rule.every:
        yield f"It recurs every {period(rule.every).removeprefix('1 ')}, counted from the first date"
    if rule.until:
        yield joined("It has no date later than ", voice.time(rule.until))
    if stay := rule.stay:
        yield Line(
            f"It can be stayed{voice.cited(stay.cite)}",
            (
                Line(stay.text),
                joined("The stay begins with ", voice.step(stay.by, picked=True)),
                joined("It lasts until ", voice.time(stay.until)),
                Line(
                    f"A new period of {period(stay.restart)} then runs, unless the first deadline is later"
                    if stay.restart
                    else "The days that were left when it began then run"
                ),
            ),
        )


def _closed_day(voice: Voice, rule: ClockRule) -> str:
    counts = [one for _, one in walk(rule.due, "") if isinstance(one, Count) and one.moves is True]
    if not (movable := [one for one in counts if one.count.length and one.count.unit in ("day", "month", "year")]):
        return ""
    party_moves = rule.kind != "retention" and rule.party in voice.book.counting.moves
    if party_moves and any(one.before is None for one in movable):
        return "If offices are closed on the last day, the rule on closed days decides whether it moves"
    return "The date does not move if offices are closed that day"


def _ending(voice: Voice, rule: ClockRule) -> Iterator[Piece]:
    if rule.met_by:
        yield one_of(f"It is {'used' if rule.kind == 'right' else 'met'} by ", (_meets(voice, m) for m in rule.met_by))
    if rule.needs_each:
        choices = voice.field(rule.needs_each, rule.met_by[0].event).choices.values()
        yield f"That is needed once for each of {words.listing(map(quote, choices))}"
    if rule.met_by_correction:
        yield f"It is {'also ' * bool(rule.met_by)}met when the violation is corrected"
    if rule.in_full:
        yield f"A payment meets it only once nothing is left to pay of {voice.account(rule.in_full)}"
    if rule.moot_by:
        yield one_of("It is no longer needed after ", (_meets(voice, one) for one in rule.moot_by))
    if rule.survives:
        yield "It keeps running even if the notice or order behind it is withdrawn or reversed"


def _meets(voice: Voice, meets: Meets) -> Line:
    notes = {"even before the time starts": meets.early, "one serves for all that are waiting": meets.shared}
    return voice.step(meets, besides=(text for text, given in notes.items() if given))


def _defect(voice: Voice, rule: DefectRule) -> Entry:
    own = voice.about(rule.on.event, "that step", "that ")
    lines: list[Piece] = [
        rule.text,
        joined("Outfall treats as defective any ", voice.step(rule.on)),
        f"A later {voice.named(rule.cured_by)} cures it" if rule.cured_by else "",
        joined("The step could first stand at ", own.time(rule.stands_from)) if rule.stands_from else "",
        f"Staff are told: {quote(rule.remedy)}" if rule.remedy else "",
    ]
    return entry(rule.label, voice.book.section(rule.cite), lines, "Defect")


def _warning(voice: Voice, rule: WarningRule) -> Entry:
    lines: list[Piece] = [joined("Outfall warns of any ", voice.step(rule.on)), f"Staff are told: {quote(rule.text)}"]
    return entry(rule.label, voice.book.section(rule.cite), lines, WARNINGS[rule.kind])


def _effects(voice: Voice, rule: EventRule) -> Iterator[Piece]:
    if rule.annuls:
        lead = "It sets aside the notice, order or other instrument that it follows, with all that rests on it"
        yield lead if isinstance(rule.annuls, bool) else joined(f"{lead}, if ", voice.condition(rule.annuls))
    if rule.sent_in and rule.sent_in.filing:
        yield f"A party may send it in online, and is told: {quote(rule.sent_in.filing)}"
    for field in rule.fields.values():
        for side, limit in (("earlier", field.earliest), ("later", field.latest)):
            if limit:
                yield joined(f"A warning is given if the {quote(field.label)} is {side} than ", voice.time(limit))


def terms(voice: Voice) -> Iterator[Entry]:
    book, rule = voice.book, voice.book.correction
    yield entry(
        "When a violation begins and ends",
        "",
        [
            f"It begins with {voice.named([rule.found])}",
            joined("It ends, unless an inspection refutes that, with ", voice.step(rule.claimed)),
            joined("It ends, only if an inspection confirms that, with ", voice.step(rule.reported)),
            joined("An inspection confirms the correction when it is recorded as ", voice.step(rule.confirmed)),
            joined("An inspection refutes it when it is recorded as ", voice.step(rule.refuted)),
            "A confirmed correction dates from the earliest of those steps that was not refuted",
        ],
    )
    yield entry("How steps belong together", "", _threads(voice))
    for hearing in book.hearings.values():
        lines: list[Piece] = [
            f"Who hears it: {hearing.before}",
            joined("It is opened by ", voice.step(hearing.opened_by)),
        ]
        yield entry(hearing.label, book.section(hearing.cite), lines, "Hearing")
    for moment in book.moments.values():
        lines = [joined("This means ", voice.time(moment.time))]
        if moment.awaited:
            lines.append(Line("Until it is on record, the later of a period from it and any other date is unknown"))
        yield entry(moment.label, book.section(moment.cite), lines, "Defined term")


def _threads(voice: Voice) -> Iterator[Piece]:
    events = voice.book.events
    followed = {name for rule in events.values() for name in rule.follows}
    yield "When a step is on record and the one that it follows is not, that one is presumed, but starts no deadline"
    if never := [name for name, rule in events.items() if name in followed and not rule.presumed]:
        yield f"There is no such presumption of {voice.named(never)}"
    if shared := [name for name, rule in events.items() if rule.of_place]:
        yield f"Each party to a case has a record of their own, but all share any {voice.named(shared)}"
    for name, rule in events.items():
        if rule.match:
            same = words.listing(quote(voice.field(one, [name]).label) for one in rule.match)
            yield f"{voice.named([name])} goes with the earlier step that has the same {same}"
