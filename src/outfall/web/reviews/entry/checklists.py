"""What the application holds, and what it says that it provides."""

from typing import Any

from outfall.law.schema.standards import Standard
from outfall.review.plan import Answer
from outfall.review.results import TOPICS
from outfall.web.reviews.entry.keyed import Choice, KeyedForm, keys_at, put
from outfall.web.reviews.plans import Data
from outfall.web.ui.fields import LineField, TextField

_OTHERS = {"not_applicable": "Does not apply", "waived": "Waived", "unclear": "Unclear", "unknown": "Not stated"}
_TAKE_STATEMENTS = ("overflow", "capacity", "velocity", "ponds", "downstream")
"""Checks that compute what they can, and read the plan's own words for the rest."""


def _expanded(stored: Any) -> Data:
    if isinstance(stored, dict):
        return {"answer": "yes"} | stored
    return {} if stored is None else Answer.expand(str(stored))


class ChecklistForm(KeyedForm):
    section: str

    def answers(self) -> dict[str, Standard]:
        self.source = {self.section: {name: _expanded(one) for name, one in keys_at(self.plan, self.section).items()}}
        return {name: one for name, one in self.rules.standards.items() if self.lists(name, one)}

    def lists(self, name: str, standard: Standard) -> bool:
        raise NotImplementedError

    def item(self, name: str, standard: Standard, style: str) -> None:
        self.row(standard.label, f"{standard.text} ({self.rules.section(standard.cite)})", style)

    def change(self, data: Data) -> Data:
        for name in dict.fromkeys(path[1] for path, _ in self.edits()):
            answer, text = (self.cleaned_data[f"{self.section}-{name}-{part}"] for part in ("answer", "text"))
            # Words alone are left for the engine to read, which does not take "not yet received" for a sheet.
            value = {"answer": answer, "text": text} if text else {"answer": answer} if answer == "unclear" else answer
            put(data, (self.section, name), value if answer else text)
        return data

    def entered(self) -> list[tuple[str, str]]:
        """Each item's label, and what is said of it, if anything."""
        said = dict(self.facts())
        rows = (row for group in self.groups for row in group.rows if row.cells)
        return [
            (row.title, ": ".join(filter(None, (said.get(str(one.label)) for _, one in row.cells)))) for row in rows
        ]


class ContentsForm(ChecklistForm):
    section = "contents"

    def lists(self, name: str, standard: Standard) -> bool:
        return standard.topic == "contents"

    def lay_out(self) -> None:
        self.group("", "Typing where an item is, such as Sheet C-1, marks it as submitted. Outfall does not read it.")
        for name, standard in self.answers().items():
            self.item(name, standard, "item")
            answers = Choice({"yes": "Submitted", "no": "Not submitted"} | _OTHERS, "")
            self.add((self.section, name, "answer"), "Answer", answers)
            self.add((self.section, name, "text"), "Where, or a remark", LineField(max_length=2000))


class ProvisionsForm(ChecklistForm):
    section = "provisions"

    def lists(self, name: str, standard: Standard) -> bool:
        stated = not standard.computes or standard.check in _TAKE_STATEMENTS or name in self.source[self.section]
        return standard.topic != "contents" and stated

    def lay_out(self) -> None:
        standards = self.answers()
        for topic, title in TOPICS.items():
            if found := {name: one for name, one in standards.items() if one.topic == topic}:
                self.group(title)
            for name, standard in found.items():
                self.item(name, standard, "item")
                answers = Choice({"yes": "Provided", "no": "Not provided"} | _OTHERS, "")
                self.add((self.section, name, "answer"), "Answer", answers)
                self.add((self.section, name, "text"), "What the plan says", TextField(rows=2))
