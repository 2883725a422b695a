"""A letter's page: put together from its parts, kept as data, and read back as it was issued."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import groupby
from typing import Any

from outfall import documents
from outfall.law import words
from outfall.law.letters.composing import Composition
from outfall.law.letters.signers import Signature
from outfall.law.schema.letters import LetterRule
from outfall.readers.dates import read_date
from outfall.web.letters.models import Issue
from outfall.web.towns.models import Town


def letterhead(town: Town) -> documents.Letterhead:
    seal = town.seal.read() if town.seal else None
    department = town.department or town.rules.town.department
    return documents.Letterhead(town.name, department, documents.lines(town.address), town.phone, town.email, seal)


def office_blanks(town: Town) -> dict[str, str]:
    """The blanks that the letterhead fills."""
    return {
        "department": town.department,
        "office_address": ", ".join(line.strip(" ,") for line in documents.lines(town.address)),
        "contact": " or ".join(documents.lines(town.phone, town.email)),
        "remittance_address": "\n".join(documents.lines(town.remittance_address)),
    }


def office_signature(rule: LetterRule, answer: str) -> Signature:
    """For a letter from another office. The answer is the signer's name, with any title on the next line."""
    name, *titles = documents.lines(answer) or [""]
    return Signature(name, (*(one for one in titles if one.casefold() != rule.office.casefold()), rule.office))


def document_of(
    town: Town,
    rule: LetterRule,
    composition: Composition,
    signature: Signature,
    *,
    reference: str,
    dated: date,
    address: Sequence[str],
) -> documents.Letter:
    sections = []
    for heading, group in groupby(composition.parts, lambda part: part.rule.heading):
        parts = list(group)
        if text := "\n\n".join(part.text for part in parts if part.text.strip()):
            boxed = any(part.rule.boxed for part in parts)
            to_sign = [line for part in parts for line in part.rule.to_sign]
            sections.append(documents.Section(text.replace("§ ", "§\xa0"), heading, boxed, to_sign))
    seal = town.seal.read() if town.seal else None
    own = documents.lines(composition.blanks.get(rule.return_address or "", ""))
    reached_at = (own, "", "") if own else (documents.lines(town.address), town.phone, town.email)
    return documents.Letter(
        letterhead=documents.Letterhead(town.name, rule.office or town.department, *reached_at, seal),
        title=rule.title,
        reference=reference,
        dated=dated,
        recipient_lines=address,
        delivery=composition.delivery,
        facts=composition.facts,
        sections=sections,
        signer_name=signature.name,
        signer_title_lines=list(signature.lines),
        copies=rule.copies,
        record_of_service=composition.in_person,
    )


def page_of(document: documents.Letter) -> dict[str, Any]:
    """The document for a web page, and for keeping."""
    sections = [
        {
            "heading": one.heading,
            "boxed": one.boxed,
            "to_sign": list(one.to_sign),
            "blocks": [vars(block) for block in documents.blocks(one.text)],
        }
        for one in document.sections
    ]
    head = vars(replace(document.letterhead, seal=None))
    reply = document.reply and vars(document.reply)
    return {
        **vars(document),
        "reply": reply,
        "letterhead": head,
        "sections": sections,
        "dated": words.long_day(document.dated),
    }


def as_issued(issue: Issue) -> documents.Letter:
    """From the page that was kept, with the seal that is in its PDF. Nothing comes from today's case or letterhead."""
    page = issue.kept["page"]
    page["letterhead"] = documents.Letterhead(**page["letterhead"] | {"seal": documents.seal_in(issue.file.read())})
    page["sections"] = [
        documents.Section(_text(one["blocks"]), one["heading"], one["boxed"], one.get("to_sign", ()))
        for one in page["sections"]
    ]
    page["reply"] = documents.Reply(**page["reply"]) if page.get("reply") else None
    return documents.Letter(**page | {"dated": read_date(page["dated"])})


def _text(blocks: Iterable[Mapping[str, Any]]) -> str:
    return "\n\n".join("\n".join(("- " if one["is_list"] else "") + line for line in one["lines"]) for one in blocks)
