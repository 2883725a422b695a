"""The format of a state's annual report: which questions it has, and on whose word."""

from typing import Literal

from outfall.ms4.checklists.schema import Id
from outfall.readers.parts import Part

Period = Literal["year", "permit", "five_years", "now"]
_STANDING = {
    "seen": "The state's report holds this subject, in its own words.",
    "unverified": "Check against your permit whether the state asks for this.",
}


class Question(Part):
    ask: str
    count: str = ""
    """The name of a count of the town's records. A question with neither this nor ``logged`` asks for words."""
    of: tuple[str, ...] = ()
    """What the count is narrowed to: names of steps, kinds of structure, ranks and the like."""
    but: tuple[str, ...] = ()
    logged: str = ""
    """The kind of entry in the activity log that is added to it."""
    adds: str = ""
    """The column that each such entry adds. Without one, each adds 1."""
    opening: str = ""
    """The opening total that stands for the time before the town's records in Outfall."""
    period: Period = "year"
    unit: str = ""
    """Without one it is a whole number."""

    @property
    def is_figure(self) -> bool:
        return bool(self.count or self.logged)


class Topic(Part):
    title: str
    status: Literal["seen", "unverified"] = "unverified"
    source: str
    questions: tuple[Id, ...] = ()
    lists: tuple[Id, ...] = ()
    """The questions whose records are printed in the report."""
    measures: dict[Id, str] = {}
    """The rows with which a table of goals starts."""
    note: str = ""

    @property
    def standing(self) -> str:
        return _STANDING[self.status]


class Outline(Part):
    title: str
    topics: tuple[Topic, ...]
    questions: dict[Id, Question]

    def problem(self) -> str | None:
        asked = [name for topic in self.topics for name in topic.questions]
        if unknown := set(asked) - self.questions.keys():
            return f"No question is called {min(unknown)}."
        if len(set(asked)) < len(asked):
            return "A question is asked twice."
        if any(name not in topic.questions for topic in self.topics for name in topic.lists):
            return "A list belongs to no question of its topic."
        return None
