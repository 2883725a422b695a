"""When the next list is due."""

from dataclasses import dataclass
from datetime import date

from django.urls import reverse

from outfall.law import words
from outfall.law.calendar import DAY, shift
from outfall.law.schema.noncompliance import NoncomplianceRule
from outfall.web.matters.agenda import Duty
from outfall.web.noncompliance.models import Publication
from outfall.web.towns.access import Actor


@dataclass(frozen=True)
class Next:
    due: date
    why: str
    last_day: date
    """The likeliest end of its period, which leaves no gap after the last list."""
    latest: Publication | None


def next_list(actor: Actor, rule: NoncomplianceRule) -> Next:
    published = Publication.objects.visible_to(actor).filter(state=Publication.State.PUBLISHED)
    latest = published.defer("items", "decisions").order_by("-published_on", "-pk").first()
    if latest is None or latest.published_on is None:
        start = actor.town.rules.ordinance.effective
        why = f"None is on record, so {rule.every} is counted from {words.day(start)}, when the ordinance took effect."
        why += " If the town has published one since, record it and this date moves."
        return Next(shift(start, rule.every), why, actor.today - DAY, None)
    why = f"That is {rule.every} after the last, which was published on {words.day(latest.published_on)}."
    last_day = min(shift(latest.last_day + DAY, rule.period), actor.today) - DAY
    return Next(shift(latest.published_on, rule.every), why, last_day, latest)


def duties(actor: Actor) -> list[Duty]:
    if (rule := actor.town.rules.noncompliance) is None:
        return []
    coming, url = next_list(actor, rule), reverse("noncompliance:list", args=[actor.town.slug])
    label = f"Publish the list of {words.lower_first(rule.label)}"
    return [Duty("noncompliance", label, coming.due, url, actor.town.rules.section(rule.cite), coming.why)]


def seam(actor: Actor, draft: Publication) -> str:
    """What is to be said of how a draft's period meets that of the last published list."""
    before = Publication.objects.visible_to(actor).filter(state=Publication.State.PUBLISHED).first()
    if before is None or before.last_day + DAY == draft.first_day or before.first_day > draft.last_day:
        return ""
    ended = f"The last published list ran through {words.day(before.last_day)}"
    if before.last_day < draft.first_day:
        return f"{ended}, so {words.count((draft.first_day - before.last_day).days - 1, 'day')} would be in no list."
    return f"{ended}, so the two overlap. Something here may have been published already."
