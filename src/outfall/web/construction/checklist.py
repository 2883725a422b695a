"""The rulebook's site standards as a checklist, and its answers as an inspection's fields."""

from django.http import Http404

from outfall.law import Rulebook, words
from outfall.law.schema.construction import INSPECTED, ConstructionRule
from outfall.ms4.checklists.answers import Answers
from outfall.ms4.checklists.schema import Checklist, Item, Section, When

PASSED, FAILED = "passed", "failed"


def require_construction(book: Rulebook) -> ConstructionRule:
    if book.construction is None or book.permits is None:
        raise Http404
    return book.construction


def site_checklist(book: Rulebook) -> Checklist:
    rule, fields = require_construction(book), book.events[INSPECTED].fields
    kinds = fields["kind"].choices
    under_way = When(item="kind", is_=tuple(kind for kind in kinds if kind not in rule.before_work))
    standards: list[Item] = []
    for name, one in rule.standards.items():
        text = f"{one.text} ({book.section(one.cite)})"
        unmet = When(item=f"is_{name}", is_=("no",))
        standards += [
            Item(
                id=unmet.item, type="yes_no", ask=one.ask, help=text, required=True, not_applicable=True, if_=under_way
            ),
            Item(id=f"seen_{name}", type="text", ask="What is wrong, and where?", if_=unmet),
        ]
    kind = Item(id="kind", type="choice", ask="Which inspection is this?", options=kinds, required=True)
    other = Item(id="other", type="text", long=True, ask="What else departs from the plan?")
    result = Item(id="result", type="choice", ask="Your decision", options=fields["result"].choices, required=True)
    sections = (
        Section(title="The inspection", items=(kind,)),
        Section(title="Site standards", items=tuple(standards)),
        Section(title="Result", items=(other, result)),
    )
    return Checklist(title="Site inspection", source=book.section(rule.cite), status="confirmed", sections=sections)


def as_fields(book: Rulebook, answers: Answers) -> dict[str, str]:
    """``findings`` has a line for each, ready to be listed in a notice."""
    rule = require_construction(book)

    def answered(answer: str) -> list[str]:
        return [name for name in rule.standards if answers.get(f"is_{name}") == answer]

    findings = []
    for name in answered("no"):
        one, seen = rule.standards[name], " ".join(answers.get(f"seen_{name}", "").split())
        said = f"{words.sentence(seen or 'Not met')} Required: {words.lower_first(one.text)}"
        findings.append(f"{one.label} ({book.section(one.cite)}): {said}")
    values = {
        "kind": answers["kind"],
        "result": answers["result"],
        "findings": "\n".join([*findings, *filter(str.strip, answers.get("other", "").splitlines())]),
        "met": "; ".join(rule.standards[name].label for name in answered("yes")),
        "not_applicable": "; ".join(rule.standards[name].label for name in answered("na")),
    }
    return {name: text for name, text in values.items() if text}
