"""What an amendment changed, in plain words."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from outfall.law import words
from outfall.law.amendments.figures import WORDING, Path, dollars, figures_of, is_fine_limit, leaves
from outfall.law.amendments.overlays import Data, sources_of
from outfall.law.schema.amendments import Version

CALLED = {
    "clocks": "Deadline",
    "moments": "Point in time",
    "defects": "Defect",
    "warnings": "Warning",
    "penalties": "Penalty",
    "violations": "Violation",
    "remedies": "Remedy",
    "conditions": "Permit condition",
    "standards": "Standard for plans",
    "letters": "Letter",
    "review": "Plan review",
}
_RECAST = {
    "due": "It is counted differently.",
    "on": "It applies in other circumstances.",
    "runs": "Its offenses are counted differently.",
    "tiers": "Its tiers are different.",
}


@dataclass(frozen=True)
class Change:
    called: str
    label: str
    cite: str
    lines: tuple[str, ...]


def changes_in(version: Version) -> Iterator[Change]:
    for (section, name), (old, new) in version.changed.items():
        rule = new or old
        if section == "discharges":
            yield from _verdicts(version, old["rules"], new["rules"])
            continue
        if new is None:
            lines = ["It is repealed."]
        elif old is None:
            shown = [f"{one.about or 'the period'}: {one.value}" for one in figures_of(section, name, new)]
            lines = ["It is new.", *map(words.sentence, shown), str(new.get("text", ""))]
        else:
            lines = list(_altered(section, name, old, new))
        label = rule.get("label", "Who needs a permit, and the design storms")
        yield Change(CALLED[section], label, rule.get("cite", ""), tuple(dict.fromkeys(filter(None, lines))))
    for name, rule in version.amendment.changes.get("events", {}).items():
        line = "It can be recorded." if "label" in rule else "More can be recorded about it."
        yield Change("Step", version.book.events[name].label, "", (line,))


def changed_figures(version: Version) -> Iterator[tuple[str, str, str]]:
    """The section and name of each rule that lost a period or an amount, with that figure."""
    for (section, name), (old, new) in version.changed.items():
        if name and old and new:
            kept = {one.value for one in figures_of(section, name, new)}
            yield from ((section, name, one.value) for one in figures_of(section, name, old) if one.value not in kept)


def _altered(section: str, name: str, old: Data, new: Data) -> Iterator[str]:
    before, after = dict(leaves(old)), dict(leaves(new))
    left = [path for path in before | after if before.get(path) != after.get(path)]
    was = {path: one for one in figures_of(section, name, old) for path in one.paths}
    for figure in figures_of(section, name, new):
        if set(figure.paths) & set(left):
            earlier = next((was[path].value for path in figure.paths if path in was and path in left), None)
            lead = f"{figure.about or 'the period'}: {figure.value}"
            yield words.sentence(f"{lead}, in place of {earlier}" if earlier else lead)
            left = [path for path in left if path not in figure.paths]
    for path in left:
        yield _line(section, new, path, before.get(path), after.get(path))


def _line(section: str, rule: Data, path: Path, old: str | None, new: str | None) -> str:
    if path[0] == "parts" and (path[-1] == "text" or new is None):
        if (part := rule["parts"].get(path[1])) is None:
            return f"One of its parts is taken out: \u201c{old}\u201d" if path[-1] == "text" else ""
        return f"Its part \u201c{part['label']}\u201d now reads: \u201c{part.get('text', '')}\u201d"
    if path == ("cite",):
        return words.sentence(f"Its section is now {new}, in place of {old}")
    if path == ("label",):
        return f"It was called \u201c{old}\u201d."
    if path[-1] == "help" and new:
        return f"The hint to staff now says: \u201c{new}\u201d"
    if path[-1] in WORDING:
        return f"It now says: \u201c{new}\u201d" if new else f"It no longer says: \u201c{old}\u201d"
    if old and new and is_fine_limit(rule, path) and f"{old}{new}".replace(".", "").isdigit():
        return f"Its limit: {dollars(Decimal(new))}, in place of {dollars(Decimal(old))}."
    if old and new and (section in ("standards", "review") or path[-1] in ("above", "times", "below")):
        named = "its limit" if path[0] == "on" else next(str(key) for key in reversed(path) if isinstance(key, str))
        return words.sentence(f"{named.replace('_', ' ')}: {new}, in place of {old}")
    return _RECAST.get(str(path[0]), "Its other terms change. The amendment's file has them.")


def _verdicts(version: Version, old: list[Data], new: list[Data]) -> Iterator[Change]:
    names = version.book.discharges.facts["source"].choices

    def told(rules: list[Data], others: list[Data], verb: str) -> Iterator[Change]:
        for rule in (one for one in rules if one not in others):
            twins = [one for one in others if one | {"sources": None} == rule | {"sources": None}]
            sources = [names[one] for one in sources_of(rule) if not any(one in sources_of(twin) for twin in twins)]
            if sources or not twins:
                called = "Exemption" if rule["verdict"] == "exempt" else "Prohibition"
                yield Change(called, "; ".join(sources) or "Any discharge", rule["cite"], (verb, rule["text"]))

    yield from told(old, new, "It is repealed.")
    yield from told(new, old, "It is new.")
