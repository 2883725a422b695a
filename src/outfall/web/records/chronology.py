"""A record's account of what happened, in order, with whatever was later corrected or struck out."""

from collections.abc import Mapping
from uuid import UUID

from outfall.documents.record import Group, Item, Part
from outfall.documents.record_withholding import WITHHELD
from outfall.law import words
from outfall.web.matters.layout import Line
from outfall.web.matters.models import Entry
from outfall.web.records.exhibits import Exhibits
from outfall.web.records.selection import Selection
from outfall.web.records.withholding import Left


def chronology(selection: Selection, exhibits: Exhibits, *, public: bool) -> Part:
    lines = [line for line in selection.lines if not (public and _is_internal(line.entry))]
    exhibits.left[Left.NOTES] += sum(
        public and _is_internal(one.entry) and bool(one.entry.note or one.entry.name == "planned")
        for one in selection.lines
    )
    numbers = {line.entry.pk: number for number, line in enumerate(lines, 1)}
    items = [_item(selection, exhibits, line, numbers, public=public) for line in lines]
    intro = "Earliest first. Nothing is erased: an entry that was corrected or struck out stays, and says so."
    return Part("Chronology", intro, [Group("", items)])


def _is_internal(entry: Entry) -> bool:
    return entry.kind == Entry.Kind.NOTE or (entry.kind == Entry.Kind.CHANGE and entry.name == "planned")


def _item(selection: Selection, exhibits: Exhibits, line: Line, numbers: Mapping[UUID, int], *, public: bool) -> Item:
    entry = line.entry
    private = public and entry.matter_id in selection.complaints
    facts, text = [*line.details, *_values(entry, private=private)], entry.note
    if line.party and entry.kind == Entry.Kind.STEP and len(selection.dossier.all_parties) > 1:
        facts.insert(0, ("Party", str(line.party)))
    details = _complainant(selection, entry) if entry.kind == Entry.Kind.CHANGE and entry.name == "opened" else []
    exhibits.left[Left.COMPLAINANTS] += len(details) if public else 0
    facts += [] if public else details
    if public and selection.tells_complaint(entry):
        exhibits.left[Left.COMPLAINT] += 1
        text = WITHHELD
    facts += [("Does not stand", finding.label) for finding in line.findings]
    if entry.reason:
        mends = numbers.get(entry.supersedes_id) if entry.supersedes_id else None
        facts.append((f"Corrects no. {mends}" if mends else "Recorded anyway, because", entry.reason))
    facts += [("Sealed file, SHA-256", file.sha256) for file in entry.files.all() if file.sealing_id]
    marks = ["History only"] * entry.history + ["Also on a merged case, counted once"] * (
        entry in selection.dossier.doubles
    )
    notes = [
        words.sentence(f"Recorded {selection.recorded(entry)}{f' in case {line.case.number}' if line.case else ''}")
    ]
    if later := line.mended_by:
        marks.append("Struck out" if later.kind == Entry.Kind.STRIKE else "Corrected")
        where = f" in no. {numbers[later.pk]}" if later.pk in numbers else ""
        facts.append((f"{marks[-1]}{where} {selection.recorded(later)}", later.reason))
    return Item(
        f"{numbers[entry.pk]}. {entry.title}",
        margin=selection.when(entry.happened).replace(f", {entry.happened_on.year}, ", f", {entry.happened_on.year}\n"),
        marks=marks,
        struck=bool(later),
        facts=facts,
        text=text,
        notes=notes,
        exhibits=exhibits.of(entry),
    )


def _values(entry: Entry, *, private: bool) -> list[tuple[str, str]]:
    values = entry.values
    if entry.kind == Entry.Kind.VERDICT:
        answers = [(question, answer) for question, answer in values["answers"]]
        return [*answers, ("Section", values["section"]), ("Why", " ".join(values["why"]))]
    if entry.kind != Entry.Kind.CHANGE:
        return []
    facts = [("Left open", end) for end in values.get("open", ())]
    for change in values.get("changes", ()):
        shown = f"{change['new'] or 'none'}{f' (was {old})' if (old := change['old']) else ''}"
        facts.append((change["label"], WITHHELD if private and change.get("field") == "summary" else shown))
    return facts


def _complainant(selection: Selection, entry: Entry) -> list[tuple[str, str]]:
    case = next(one for one in selection.dossier.family if one.pk == entry.matter_id)
    who = getattr(case, "complainant", None)
    details = ", ".join(filter(None, (who.name, who.phone, who.email))) if who else ""
    return [("Reported by", details)] if details else []
