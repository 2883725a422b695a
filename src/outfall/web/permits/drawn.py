"""The answers with which a permit's letters start."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from outfall.law import words
from outfall.law.schema.letters import Question
from outfall.law.schema.permits import ISSUED, ITEM_WAIVED, MONITORED, SIGNIFICANT, UNMONITORED
from outfall.law.values import text_of
from outfall.web.construction.deficiencies import unnoticed_findings
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Matter
from outfall.web.permits.application import Application
from outfall.web.permits.record import record_of
from outfall.web.upkeep.models import Practice
from outfall.web.upkeep.tasks import in_words


def drawn(dossier: Dossier, question: Question) -> Any:
    if question.ticks == "conditions":
        return [name for name, one in dossier.book.conditions.items() if one.usual]
    if dossier.matter.kind != Matter.Kind.PERMIT:
        return None
    application = Application(dossier)
    match question.drawn_from:
        case "summary":
            return dossier.matter.summary
        case "lacking":
            return _listed(application.lacking)
        case "deficiencies":
            return _listed(unnoticed_findings(dossier))
        case "waivers":
            waived = application.events(ITEM_WAIVED)
            return _listed(f"{one.values['item']}. {words.sentence(str(one.values['why']))}" for one in waived)
        case "record":
            return _listed(one.text for one in record_of(dossier))
        case "plan" if revision := application.revision:
            return f"{revision}, received {words.long_day(revision.received_on)}"
        case "significant_user":
            last = application.last(SIGNIFICANT, ISSUED)
            return "true" if last and (last.name == SIGNIFICANT or last.values.get("significant_user")) else "false"
        case "schedule":
            standing = Practice.objects.filter(matter__in=dossier.family, asset__retired=False).select_related("asset")
            return _listed(
                f"{one.asset.name or one.asset}: {line}" for one in standing for line in in_words(one.schedule)
            )
        case "monitoring":
            return _monitored(application)
    return None


def _monitored(application: Application) -> list[dict[str, str]]:
    """The last permit's rows, less their dates, which are past."""
    last, ended = application.last(ISSUED), [one.answers for one in application.events(UNMONITORED)]
    rows = (one for one in application.events(MONITORED) if last and one.answers in (last.id, None))
    return [
        {key: text_of(value) for key, value in one.values.items() if not isinstance(value, date)}
        for one in rows
        if one.id not in ended
    ]


def _listed(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)
