import re
from difflib import SequenceMatcher

from django import template
from django.template import Context
from django.utils.html import format_html, format_html_join

from outfall.law import words
from outfall.law.schema.letters import BLANK
from outfall.web.letters.listing import marked
from outfall.web.letters.models import Letter
from outfall.web.letters.service import Service, service_of
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Matter, Party
from outfall.web.matters.queries import of_family
from outfall.web.towns.prepared import prepared

register = template.Library()
register.filter("lower_first", words.lower_first)
_letters = prepared(
    lambda case, person: marked(Letter.objects.filter(of_family(case), party__person=person)).order_by("-pk")
)


@register.simple_tag(takes_context=True)
def letters_to(context: Context, matter: Matter, party: Party) -> list[tuple[Letter, Service | None]]:
    """The party's drafts and issued letters, latest first. It takes one query where the page has its ``dossier``."""
    actor = context["actor"]
    letters = _letters(matter.pk, party.person_id)
    rows: list[tuple[Letter, Service | None]] = [(letter, None) for letter in letters if letter.is_draft]
    if issued := [letter for letter in letters if not letter.is_draft]:
        rows += zip(issued, service_of(actor, context.get("dossier") or Dossier.load(matter), issued), strict=True)
    return rows


@register.filter
def with_blanks(text: str) -> str:
    """Wording with its blanks set off."""
    pieces = enumerate(BLANK.split(text))
    marked = (format_html('<span class="blank">[{}]</span>', piece) if odd % 2 else piece for odd, piece in pieces)
    return format_html_join("", "{}", ((piece,) for piece in marked))


@register.filter
def changed_from(new: str, old: str) -> str:
    """``new``, word by word, with what it dropped from ``old`` struck through and what it added underlined."""
    before, after = (re.findall(r"\S+\s*", f"{text} ") for text in (old, new))
    pieces: list[str] = []
    for what, start, end, first, last in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        dropped, added = "".join(before[start:end]), "".join(after[first:last])
        if what == "equal":
            pieces.append(added)
        else:
            pieces += [format_html("<{0}>{1}</{0}>", *one) for one in (("del", dropped), ("ins", added)) if one[1]]
    return format_html_join("", "{}", ((piece,) for piece in pieces))
