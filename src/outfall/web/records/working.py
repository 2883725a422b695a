"""A record's parties, and the working of their deadlines, defects and penalties with the readings behind it."""

from collections.abc import Callable, Iterable, Iterator

from outfall.documents.record import Group, Item, Part
from outfall.law import words
from outfall.law.results import Clock
from outfall.web.matters.layout import Side
from outfall.web.records.selection import Selection

_STATUSES = {"late": "Done late", "lapsed": "Not used", "moot": "Not needed"}
_TERMS = {"open": "Not yet passed", "lapsed": "Passed", "moot": "Ended earlier"}


def parties(selection: Selection) -> Part:
    items = []
    for side in selection.sides:
        if party := side.party:
            person = party.person
            facts = [
                ("Part in the case", party.get_role_display()),
                ("Kind", "Acting for the state" if party.for_state else person.get_kind_display()),
                ("Mailing address", ", ".join(filter(None, [person.care_of, *person.mailing_address.splitlines()]))),
                ("Violations counted", str(party.violations)),
                ("Prior offenses", "; ".join(map(words.long_day, side.priors)) or "None on record"),
            ]
            items.append(Item(person.name, facts=[fact for fact in facts if fact[1]]))
    intro = "Each party has their own notices, deadlines and penalties." if items else "No party is on record."
    return Part("Parties", intro, [Group("", items)] if items else [])


def deadlines(selection: Selection) -> Part:
    intro = f"Each deadline as it stood on {selection.when(selection.actor.now)}, with how it was counted."
    intro = f"{intro} {selection.book.ordinance.cite_note}".strip()
    return by_party(
        selection,
        ("Deadlines", intro, "No deadline has started."),
        lambda side: (_clock(selection, clock) for clock in side.docket.clocks),
    )


def defects(selection: Selection) -> Part:
    def items(side: Side) -> Iterator[Item]:
        for finding in (*side.findings, *side.redone):
            marks = ["Does not stand" if finding.is_defect else "Warning"] + ["Done again"] * (finding in side.redone)
            facts = [("Section", finding.section)] if finding.section else []
            yield Item(finding.label, marks=marks, facts=facts, working=finding.why)

    intro = "A step that does not stand starts no deadline, meets none and supports no penalty."
    return by_party(selection, ("Defects and warnings", intro, "The rulebook's checks found none."), items)


def penalties(selection: Selection) -> Part:
    def items(side: Side) -> Iterator[Item]:
        for one in side.penalties:
            facts = [
                ("The ordinance allows", words.money_range(one.min, one.max)),
                ("Offenses", f"{one.offenses:,}{', and rising' if one.running and selection.matter.is_open else ''}"),
                ("Section", selection.book.section(one.cite)),
            ]
            yield Item(one.label, facts=facts, working=one.why)

    intro = "What the ordinance allows. What was imposed is under Money."
    return by_party(selection, ("Penalties", intro, "No penalty has accrued."), items)


def readings(selection: Selection) -> Part:
    book, chosen = selection.book, selection.dossier.law.readings
    used: dict[str, dict[str, None]] = {}
    for side in selection.sides:
        results = [(one.label, one.readings) for one in side.docket.clocks]
        results += [(one.label, one.readings) for one in side.docket.defects]
        results += [(one.label, one.readings) for one in side.penalties]
        results += [(book.costs.label, side.docket.costs.readings)] if book.costs and side.docket.costs else []
        for label, names in results:
            for name in names:
                used.setdefault(name, {})[label] = None
    items = []
    for name, labels in used.items():
        rule, option = book.readings[name], book.chosen(name, chosen)
        facts = [
            ("Section", book.section(rule.cite)),
            ("Reading used", rule.options[option]),
            *(("Other reading", text) for key, text in rule.options.items() if key != option),
            ("The doubt", rule.reason),
            ("It bears on", "; ".join(labels)),
        ]
        mark = "The default" if option == rule.default else "The town's choice"
        items.append(Item(rule.label[:1].upper() + rule.label[1:], marks=[mark], facts=facts))
    if not items:
        return Part("Readings used", "No result here depends on how the ordinance is read.", [])
    intro = "Where the ordinance can be read in more than one way, the results above rest on these readings."
    return Part("Readings used", intro, [Group("", items)])


def by_party(selection: Selection, texts: tuple[str, str, str], items: Callable[[Side], Iterable[Item]]) -> Part:
    """A part with a group for each party. ``texts`` are its title, its introduction, and what it says when empty."""
    title, intro, nothing = texts
    named = len(selection.sides) > 1
    groups = [Group(str(side.party) if named else "", list(items(side))) for side in selection.sides]
    groups = [group for group in groups if group.items]
    return Part(title, intro if groups else nothing, groups)


def _clock(selection: Selection, clock: Clock) -> Item:
    whose = f"the {clock.party}'s {'right' if clock.kind == 'right' else 'duty'}"
    when, whose, marks = ("Last day", "", _TERMS) if clock.kind == "term" else ("Due", whose, _STATUSES)
    facts = [(when, words.deadline(clock.due) if clock.due else "No date")]
    facts.append(("Section", ", ".join(filter(None, [selection.book.section(clock.cite), whose]))))
    return Item(clock.label, marks=[marks.get(clock.status, clock.status.title())], facts=facts, working=clock.why)
