"""Putting a record together from its parts."""

from dataclasses import dataclass, replace
from typing import Any

from outfall.documents.printable import reworded
from outfall.documents.record import Group, Item, Part, Record
from outfall.documents.record_withholding import WITHHELD, Withholder
from outfall.law import words
from outfall.web.records import withholding, working
from outfall.web.records.chronology import chronology
from outfall.web.records.exhibits import Exhibits
from outfall.web.records.models import title_of
from outfall.web.records.money import money
from outfall.web.records.selection import Choices, Selection
from outfall.web.records.service import proof_of_service
from outfall.web.records.withholding import Left

MOST_PASSAGES = 100
NO_EXEMPTION = "This list says what was left out and why. It claims no exemption under any public-records statute."
_CERTIFICATION = (
    "I certify that I am the custodian of these records of the {town}; that this is a true copy of its record of "
    "{matter} as it stood on {day}, except where the record itself says that something is left out; and that its "
    "entries were made and kept in the regular course of the office's business.\n\n"
    "The deadlines, defects, penalties and sums in it were computed from those entries by Outfall, the office's "
    "software, and each is shown with its working."
)


@dataclass(frozen=True)
class Assembly:
    record: Record
    holds: list[str]
    report: dict[str, Any]


def assemble(selection: Selection, choices: Choices) -> Assembly:
    actor, matter, public = selection.actor, selection.matter, choices.public
    town = actor.town
    selection.hold_back(choices.letters)
    withholder = withholding.withholder_for(selection, choices) if public else None
    exhibits = Exhibits(selection, withholder, choices.files)
    exhibits.left[Left.TO_OTHERS] = len(selection.held_back)
    parts = [
        working.parties(selection),
        chronology(selection, exhibits, public=public),
        working.deadlines(selection),
        working.defects(selection),
        working.penalties(selection),
        working.readings(selection),
        money(selection),
        proof_of_service(selection, exhibits),
    ]
    if exhibits.listed:
        intro = "These are kept with the case but are not shown here. A file's SHA-256 tells it from any other."
        parts.append(Part("Other files", intro, [Group("", exhibits.listed)]))
    certification = _CERTIFICATION.format(town=town.name, matter=matter, day=words.long_day(actor.today))
    record = Record(
        town=town.name,
        department=town.department,
        title=title_of(public=public),
        reference=str(matter),
        made=actor.now,
        facts=_cover(selection, choices),
        notice=_notice(selection, choices, left_out=any(exhibits.left.values())),
        certification="" if public else certification,
        parts=parts,
        exhibits=exhibits.shown,
        seal=town.seal.read() if town.seal else None,
    )
    passages: list[str] = []
    if withholder:
        record = reworded(record, lambda text: _withheld(withholder, text, passages))
        exhibits.left[Left.WORDS] = len(passages)
        exhibits.cautions += [
            f"{name} complained, and is also a party or on the staff. The name is withheld everywhere, so a reader "
            "may tell from the gaps who complained."
            for name in withholding.namesakes(selection)
        ]
    account = withholding.account(exhibits.left)
    if public or account:
        items = [Item(f"{what} ({count})", text=why) for what, count, why in account]
        left_out = Part("What was withheld", NO_EXEMPTION if items else "Nothing.", [Group("", items)] if items else [])
        record = replace(record, parts=[left_out, *record.parts])
    report = {
        "withheld": account,
        "passages": [one for one in dict.fromkeys(passages) if one != WITHHELD][:MOST_PASSAGES],
    }
    return Assembly(record, sorted(exhibits.holds), report | {"cautions": [*dict.fromkeys(exhibits.cautions)]})


def _withheld(withholder: Withholder, text: str, passages: list[str]) -> str:
    if not withholder.finds(text):
        return text
    text = withholder.apply(text)
    start, end = max(text.index(WITHHELD) - 100, 0), text.index(WITHHELD) + 200
    passages.append("…" * bool(start) + text[start:end] + "…" * (end < len(text)))
    return text


def _cover(selection: Selection, choices: Choices) -> list[tuple[str, str]]:
    matter, actor = selection.matter, selection.actor
    names = [str(side.party) for side in selection.sides if side.party]
    state = f"Closed on {words.long_day(matter.closed_on)}. {matter.get_outcome_display()}." if matter.closed_on else ""
    facts = [
        ("Prepared for", choices.purpose),
        ("Place", matter.place.address),
        ("Parcel", matter.place.parcel),
        ("Party" if len(names) == 1 else "Parties", "; ".join(names)),
        ("Ordinance", selection.book.ordinance.title),
        ("Opened", words.long_day(matter.opened_on)),
        ("Merged in", words.listing(str(one) for one in selection.dossier.family[1:])),
        ("Status", state or "Open"),
        ("Made", f"{selection.when(actor.now)}{f', by {actor.user}' if actor.user else ''}"),
        ("Rulebook SHA-256", actor.town.rulebook_id),
    ]
    return [fact for fact in facts if fact[1]]


def _notice(selection: Selection, choices: Choices, *, left_out: bool) -> str:
    said = []
    if choices.party and len(selection.dossier.parties) > 1:
        said.append(f"It covers {choices.party} and the place. The steps and letters of other parties are left out.")
    if left_out:
        said.insert(0, 'This is not the whole record. "What was withheld" says what is left out, and why.')
    return " ".join(said)
