"""Who complained: keeping their details, which a search must not give away to read-only staff."""

from collections import defaultdict
from collections.abc import Mapping

from outfall.web.matters.index import run_together
from outfall.web.matters.models import Complainant, Matter
from outfall.web.towns.access import Actor
from outfall.web.towns.records import save_checked
from outfall.web.ui.lists import among, words_of


def keep_complainant(actor: Actor, matter: Matter, details: Mapping[str, str]) -> bool:
    """Whether anything changed."""
    row = Complainant.objects.filter(matter=matter).first() or Complainant(town=actor.town, matter=matter)
    changed = {
        name: details.get(name, "")
        for name in ("name", "phone", "email")
        if details.get(name, "") != getattr(row, name)
    }
    if any(getattr(row, name) for name in changed):
        row.former.append([row.name, row.phone, row.email])
    for name, value in changed.items():
        setattr(row, name, value)
    if changed:
        save_checked(actor, row)
    return bool(changed)


def given_away(actor: Actor, *spellings: str) -> list[int]:
    """The cases to leave out of ``actor``'s search: those that it finds only by a complainant's details."""
    phrases = [words for one in spellings if (words := words_of(one.casefold()))]
    if actor.can_inspect or not phrases:
        return []
    details = defaultdict[int, list[str]](list)
    told = Complainant.objects.visible_to(actor).values_list("matter", "matter__merged_into", "name", "phone", "email")
    for own, merged_into, *given in told:
        texts = [text.casefold() for one in given if one for text in dict.fromkeys((one, run_together(one)))]
        if any(word in text for text in texts for words in phrases for word in words):
            for key in filter(None, (own, merged_into)):
                details[key] += texts
    cases = Matter.objects.filter(among(set(details))).values_list("pk", "search_text") if details else ()
    return [key for key, text in cases if _needs(text, details[key], phrases)]


def _needs(text: str, details: list[str], phrases: list[list[str]]) -> bool:
    rest = f" | {text} | "
    for detail in details:
        rest = rest.replace(f" | {detail} | ", " | ", 1)
    if any(all(word in rest for word in words) for words in phrases):
        return False
    return any(word in text and word not in rest for words in phrases for word in words)
