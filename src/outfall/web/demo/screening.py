"""The demo's outfall screenings. Earlier years are made from a seed, and the latest are told scene by scene."""

from datetime import datetime, time, timedelta
from random import Random
from typing import TYPE_CHECKING, Any

from outfall.ms4.parameters import PARAMETERS
from outfall.readers.censored import read_censored
from outfall.web.assets.models import Asset
from outfall.web.demo.pictures import catch_basin
from outfall.web.fieldwork.actions import log_visit, record_visit
from outfall.web.fieldwork.editions import edition_of, kept
from outfall.web.fieldwork.models import Visit
from outfall.web.files.actions import store
from outfall.web.screening.cases import open_case_for
from outfall.web.screening.days import DRY, WET
from outfall.web.screening.figures import check_figures
from outfall.web.screening.models import Result, Sample
from outfall.web.screening.ranks import set_rank, tick_factors
from outfall.web.screening.samples import add_sample
from outfall.web.towns.access import Actor

if TYPE_CHECKING:
    from outfall.web.demo.build import Act, Story

_DRY_PIPE = {"access": "reached", "rain": 0.0, "rain_hours": "h48", "flow": "dry", "condition": "sound"}
_WATCHED = [(1460, "<10"), (1130, "20"), (790, "186"), (610, "41"), (420, "98"), (240, "160")]
"""How many days before, and the E. coli then, at an outfall that is getting worse. The third was in a storm."""


def earlier_years(story: "Story", matter: None, act: "Act") -> None:
    """Every fourth outfall is left unscreened, and some are due again."""
    actor, random = story.actor("inspector", act["at"]), Random(story.script["id"])
    editions = {name: kept(actor, edition_of(actor, name)) for name in (DRY, WET)}
    visits, samples, results = [], [], []

    def sampled(asset: Asset | None, site: str, at: datetime, count: str) -> None:
        samples.append(Sample(town=actor.town, asset=asset, site=site, code=f"{at:%y%m%d}-1", taken_on=at.date()))
        qualifier, value = read_censored(count)
        found = {"parameter": "e_coli", "qualifier": qualifier, "value": value, "unit": PARAMETERS["e_coli"].unit}
        results.append(Result(town=actor.town, sample=samples[-1], **found))

    def screened(asset: Asset, days_before: int, count: str, checklist: str = DRY) -> None:
        at = datetime.combine(actor.today - timedelta(days_before), time(10), actor.town.zone)
        answers: dict[str, Any] = dict(_DRY_PIPE)
        if count:
            answers |= {"flow": "trickle", "ammonia": random.choice(["<0.1", "0.1", "0.25"]), "chlorine": "ND"}
            answers |= {"surfactants": random.choice(["<0.1", "0.15"]), "conductivity": str(random.randrange(300, 700))}
            sampled(asset, asset.name, at, count)
        if checklist == WET:
            answers |= {"rain": 0.8, "rain_hours": "h24", "flow": "heavy"}
        who = {"by": actor.user, "recorded_by": actor.user, "recorded_at": actor.now, "at": at, "day": at.date()}
        visits.append(
            Visit(
                town=actor.town, checklist=checklist, edition=editions[checklist], asset=asset, answers=answers, **who
            )
        )

    for number, asset in enumerate(Asset.objects.visible_to(actor).filter(kind=Asset.Kind.OUTFALL).order_by("name")):
        if asset.name in act["watched"]:
            for turn, (days_before, count) in enumerate(_WATCHED):
                screened(asset, days_before - 230 + number, count, WET if turn == 2 else DRY)
        elif number % 4 != 3:
            screened(asset, random.randrange(20, 1800), str(random.randrange(10, 120)) if number % 3 == 0 else "")
    for days_before in (30, 400):
        sampled(None, act["unmapped"], actor.now - timedelta(days_before), "52")
    for visit in Visit.objects.bulk_create(visits):
        log_visit(actor, visit, (), "recorded")
    Sample.objects.bulk_create(samples)
    Result.objects.bulk_create(results)


def screen(story: "Story", matter: None, act: "Act") -> None:
    actor = story.actor("inspector", act["at"])
    photos = [store(actor, catch_basin(act["photo"]), "outfall.jpg")] if "photo" in act else []
    record_visit(actor, DRY, _DRY_PIPE | act["answers"], asset=_outfall(actor, act), photos=photos)


def lab(story: "Story", matter: None, act: "Act") -> None:
    actor, taken_on = story.actor("coordinator", act["at"]), story.day(act["taken"])
    add_sample(actor, _outfall(actor, act), taken_on=taken_on, code=act["code"], results=act["results"])
    if "case" in act:
        open_case_for(actor, _outfall(actor, act), taken_on)


def rank(story: "Story", matter: None, act: "Act") -> None:
    actor = story.actor("coordinator", act["at"])
    if "rank" in act:
        set_rank(actor, [_outfall(actor, act)], rank=act["rank"], reason=act["reason"])
    else:
        tick_factors(actor, [_outfall(actor, act)], add=act["factors"])


def figures(story: "Story", matter: None, act: "Act") -> None:
    check_figures(story.actor("coordinator", act["at"]), act["values"], version=1)


def _outfall(actor: Actor, act: "Act") -> Asset:
    found: Asset = Asset.objects.visible_to(actor).get(kind=Asset.Kind.OUTFALL, name=act["outfall"])
    return found
