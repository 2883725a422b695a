"""What the address of an "Is this allowed?" page holds: the answers, the property and the day."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from urllib.parse import urlencode

from django.http import HttpRequest

from outfall.law import Rulebook, words
from outfall.law.values import Moment, Value, day_of, read_value
from outfall.readers.dates import read_date
from outfall.readers.errors import InputError, quoted
from outfall.readers.text import printable
from outfall.web.matters.allowed import DAY, NOT_KNOWN, PLACE, Answers, texts
from outfall.web.places.models import Property
from outfall.web.towns.access import Actor

ASK, SUMMARY = "ask-about", "case-words"
"""A question to put although the file answers it, and the words typed for a case that is not open yet."""


@dataclass(frozen=True)
class Query:
    """The answers that can be used, and what is wrong with the rest."""

    path: str
    answers: Answers
    faults: dict[str, str]
    setting: dict[str, str]
    """The property, the day and any words for a case, as they were typed."""
    ask: str

    def link(self, change: Answers | None = None, without: str = "", more: Mapping[str, str] | None = None) -> str:
        answers = {name: value for name, value in {**self.answers, **(change or {})}.items() if name != without}
        return f"{self.path}?{urlencode({**texts(answers), **self.setting, **(more or {})})}".rstrip("?")

    def for_another_file(self, book: Rulebook) -> "Query":
        """Without the answers that a file could give, which would otherwise pass for overriding it."""
        filed = {answer.fact for rule in book.approvals.values() for answer in rule.answers}
        return replace(self, answers={name: value for name, value in self.answers.items() if name not in filed})

    @property
    def start(self) -> str:
        return f"{self.path}?{urlencode(self.setting)}".rstrip("?")

    def moment(self, actor: Actor, usual: Moment) -> Moment:
        if DAY not in self.setting or DAY in self.faults:
            return usual
        day = read_date(self.setting[DAY])
        return actor.now if day == actor.today else day


def read_query(request: HttpRequest, book: Rulebook) -> Query:
    given = {name: text.strip() for name, text in request.GET.dict().items()}
    setting = {name: printable(text) for name in (PLACE, DAY, SUMMARY) if (text := given.pop(name, ""))}
    ask = given.pop(ASK, "")
    answers: dict[str, Value | None] = {}
    faults = {}
    for name, text in given.items():
        try:
            answers[name] = _read_answer(book, name, text)
        except InputError as error:
            faults[name] = printable(error.message)
    try:
        if DAY in setting:
            read_date(setting[DAY])
    except InputError as error:
        faults[DAY] = printable(error.message)
    return Query(request.path, answers, faults, setting, ask)


def find_place(actor: Actor, address: str) -> Property | None:
    return Property.at(actor, address) if address else None


def _read_answer(book: Rulebook, name: str, text: str) -> Value | None:
    if (rule := book.discharges.facts.get(name)) is None:
        raise InputError(f"There is no question called {quoted(name)}.")
    if text == NOT_KNOWN:
        return None
    if not text:
        raise InputError("Give an answer, or say that you don't know.")
    try:
        value = read_value(rule, text, book.zone)
    except InputError:
        if rule.type in ("choice", "flag"):  # The reader's own message speaks of a file's keys.
            raise InputError(words.sentence(f"{quoted(text)} is not one of the answers")) from None
        raise
    return day_of(value) if isinstance(value, date) else value
