"""The notice that goes to the newspaper. It gives names, places and grounds, and none of the evidence or reasons."""

from itertools import groupby

from outfall import documents
from outfall.law import words
from outfall.law.letters.signers import Signature, signature
from outfall.law.schema.noncompliance import NoncomplianceRule
from outfall.web.letters.prefill import usual_signer
from outfall.web.letters.sheets import letterhead, office_blanks
from outfall.web.noncompliance.items import Item
from outfall.web.noncompliance.models import Publication
from outfall.web.towns.access import Actor


def wording(actor: Actor, rule: NoncomplianceRule, publication: Publication, items: list[Item]) -> str:
    town, book = actor.town, actor.town.rules
    users = []
    for _, group in groupby((one for one in items if one.kept), lambda one: one.person):
        own = list(group)
        places = words.listing(dict.fromkeys(one.place for item in own for one in item.evidence))
        grounds = "; ".join(f"{words.lower_first(item.label)} ({item.cite})" for item in own)
        users.append(f"- {own[0].name}, at {places}: {grounds}.")
    contact = office_blanks(town)["contact"]
    paragraphs = [
        f"{town.name}\n{book.ordinance.title}, {book.section(rule.cite)}\nPeriod: {publication}",
        rule.notice.some if users else rule.notice.nobody,
        "\n".join(users),
        f"Questions: {town.department or book.town.department}, {contact}." if contact else "",
    ]
    return "\n\n".join(filter(None, paragraphs)).replace("§ ", "§\xa0")


def signed(actor: Actor, rule: NoncomplianceRule) -> Signature:
    return signature(actor.town.rules, rule.notice, *usual_signer(actor.town).values())


def document(
    actor: Actor, rule: NoncomplianceRule, publication: Publication, items: list[Item], paper: str
) -> documents.Letter:
    town, signer = actor.town, signed(actor, rule)
    return documents.Letter(
        letterhead=letterhead(town),
        title="Notice for publication",
        reference=town.rules.section(rule.cite),
        dated=actor.today,
        recipient_lines=["Legal notices", paper],
        sections=[
            documents.Section(rule.notice.request),
            documents.Section(wording(actor, rule, publication, items), rule.notice.title, boxed=True),
        ],
        signer_name=signer.name,
        signer_title_lines=list(signer.lines),
    )
