"""What a case already knows of a letter's answers."""

import re
from typing import Any

from django.db.models import QuerySet

from outfall.law.letters.blanks import Trial
from outfall.law.letters.composing import lawful_methods
from outfall.law.schema.letters import Question
from outfall.law.values import day_of
from outfall.web.letters.models import Letter
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Complainant, Matter, Party
from outfall.web.permits.drawn import drawn
from outfall.web.towns.models import Town

_TITLES = {"mrs", "miss", "the", "and"}
_SENTENCE_END = r"(?<=[.!?]\s)(?<!\bMrs\.\s)(?<!\b[MD][rs]\.\s)(?<!\b[A-Z]\.\s)(?=[A-Z])|(?<=\n)"


def letters_to(dossier: Dossier, party: Party) -> QuerySet[Letter]:
    return Letter.objects.filter(matter__in=dossier.family, party__person=party.person_id)


def usual_signer(town: Town) -> dict[str, Any]:
    delegated_on = town.delegated_on if town.signs_by_delegation else None
    return {"signer_name": town.signer_name, "signer_title": town.signer_title, "delegated_on": delegated_on}


def suggested(dossier: Dossier, party: Party, trial: Trial) -> dict[str, Any]:
    """The answers with which a new letter starts."""
    answers: dict[str, Any] = {}
    for name, question in trial.rule.questions.items():
        moment = trial.moment(question.suggest)
        answers[name] = (
            carried(dossier, party, name, question.carried_from)
            or (question.remembered and _last_answer(dossier, name, question))
            or drawn(dossier, question)
            or _noted(dossier, party, question)
            or (moment and (moment if question.timed else day_of(moment)).isoformat())
        )
    if len(methods := lawful_methods(trial)) == 1:
        answers["method"] = methods[0]
    return {name: answer for name, answer in answers.items() if answer}


def carried(dossier: Dossier, party: Party, name: str, kind: str | None) -> Any:
    """The answer in the last letter of a kind that was issued to the party, and is still on the record."""
    if kind is None:
        return None
    on_record = [step.origin for step in dossier.steps]
    letters = letters_to(dossier, party)
    if dossier.matter.kind == Matter.Kind.PERMIT:  # A permit may have been issued to an earlier holder.
        letters |= Letter.objects.filter(issue__entry__origin__in=[step.origin for step in dossier.steps_of(party)])
    earlier = letters.filter(kind=kind, issue__entry__origin__in=on_record).last()
    return earlier.answers.get(name) if earlier else None


def names_complainant(dossier: Dossier, text: str) -> bool:
    return any(re.search(pattern, text, re.IGNORECASE) for pattern in _details(dossier, each_word=False))


def _last_answer(dossier: Dossier, name: str, question: Question) -> Any:
    """From the last letter that asked the same. Letters that share an event may go to different offices."""
    kinds = [
        kind
        for kind, rule in dossier.book.letters.items()
        if name in rule.questions and rule.questions[name].label == question.label
    ]
    issued = Letter.objects.filter(town=dossier.matter.town_id, state=Letter.State.ISSUED, kind__in=kinds)
    last = issued.filter(answers__has_key=name).order_by("changed_at").last()
    return last.answers[name] if last else None


def _noted(dossier: Dossier, party: Party, question: Question) -> str:
    """What staff noted, less any sentence that could point to the complainant.

    A complaint's own words are never offered: "my neighbor" gives the caller away without naming them.
    """
    found = [step for step in dossier.steps_of(party) if step.name in question.noted_on and step.note]
    text = max(reversed(found), key=lambda step: step.happened_on).note if found else ""
    if not text and dossier.book.correction.found in question.noted_on and dossier.matter.source == Matter.Source.STAFF:
        text = dossier.matter.summary
    details = _details(dossier, each_word=True) if text else []
    sentences = re.split(_SENTENCE_END, text)
    return "".join(one for one in sentences if not any(re.search(each, one, re.IGNORECASE) for each in details)).strip()


def _details(dossier: Dossier, *, each_word: bool) -> list[str]:
    """Patterns for the complainants' names, e-mail addresses and phone numbers however they are punctuated."""
    patterns = []
    rows = Complainant.objects.filter(matter__in=dossier.family)
    for name, phone, email in (details for row in rows for details in row.all_details):
        names = [word for word in re.findall(r"\w{3,}", name) if word.lower() not in _TITLES]
        texts = [name, email, *(names if each_word else names[-1:])]
        patterns += [rf"(?<!\w){re.escape(text)}(?!\w)" for text in texts if text]
        if len(digits := re.findall(r"\d", phone)) >= 7:
            patterns.append(r"\W{0,2}".join(digits[-7:]))
    return patterns
