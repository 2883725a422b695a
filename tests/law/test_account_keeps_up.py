"""Fails when the schema gains a kind of part, a key or a fixed word that the attorney's account does not handle."""

import sys
from datetime import date
from typing import Literal

from outfall import law
from outfall.law.explaining import calendars, money, penalties, procedure, substance, vocabulary
from outfall.law.explaining.whole import account_of
from outfall.law.rulebooks import shipped_rulebooks
from outfall.law.schema.rulebook import Rulebook
from outfall.readers.dates import WEEKDAYS
from outfall.readers.parts import Part, is_part, keys_of
from tests.law import cedar

UNSAID = {
    "wording of letters and notices": """
        Rulebook.letters NoncomplianceRule.notice LedgerRule.payoff LedgerRule.receipt SpillsRule.duties Stage.letter
        PermitsRule.assurance PermitsRule.batch PermitsRule.certification PermitsRule.over_average""",
    "forms, and what staff are offered": """
        EventRule.action EventRule.field_work EventRule.help EventRule.offer EventRule.of_program
        FieldRule.at_most FieldRule.help FieldRule.lies FieldRule.required FieldRule.rows FieldRule.timed
        SentIn.help SentIn.label SentIn.needs_file SentIn.on SentIn.statement SiteStandard.ask Stage.action Stage.of
        ApprovalRule.checked_by ApprovalRule.denied_by ApprovalRule.holder ApprovalRule.requested_by
        ApprovalRule.updated_by ApprovalRule.usual EventRule.stands_alone""",
    "how pages are laid out": """
        Agency.phone SpillsRule.emergency SpillsRule.materials SpillsRule.office TrackRule.group
        ApprovalRule.proof ApprovalRule.seen_elsewhere HearingRule.ended_by HearingRule.phases HearingRule.track
        ConstructionRule.active ConstructionRule.approvals ConstructionRule.before_work ConstructionRule.dates
        PermitsRule.needs_plan PermitsRule.proceedings PermitsRule.stages PermitsRule.topics DefectRule.working""",
    "names, places and cross-checks": """
        Rulebook.format Rulebook.id DefectRule.id TownFacts.department TownFacts.location TownFacts.short_name
        TownFacts.state RainfallRule.distributions RainfallRule.near""",
    "said by way of other code": """
        Rulebook.amendments Rulebook.sections CalendarRule.also CalendarRule.holidays Figure.source Standard.check""",
}
"""Keys that the account leaves out on purpose, by the reason. What lies under one is left out with it."""

WORDS = {
    **dict.fromkeys(["CalendarRule.on_saturday", "CalendarRule.on_sunday"], calendars.KEPT),
    **dict.fromkeys(["Holiday.on_saturday", "Holiday.on_sunday"], calendars.KEPT),
    **dict.fromkeys(["CalendarRule.closed_on", "Holiday.weekday", "MeetingRule.weekday"], WEEKDAYS),
    **dict.fromkeys(["ClockRule.party", "Counting.moves"], procedure.PARTIES),
    **dict.fromkeys(
        ["Scope.land_use", "Threshold.land_use"], ("residential", "multifamily", "commercial", "highway", "industrial")
    ),
    "MeetingRule.on_holiday": calendars.ON_HOLIDAY,
    "ClockRule.kind": procedure.KINDS,
    "WarningRule.kind": procedure.WARNINGS,
    "PenaltyRule.tier_by": penalties.TIER_BY,
    "PenaltyRule.look_back": penalties.LOOK_BACK,
    "LateFee.of": money.FEE_BASES,
    "CostKind.use": money.COST_USES,
    "HasStatus.status": vocabulary.STATUSES,
    "Corrected.correction": vocabulary.CORRECTED,
    "Selector.also": vocabulary.ALSO,
    "DischargeRule.verdict": substance.VERDICTS,
    "Standard.topic": substance.TOPICS,
    "RainfallRule.bound": substance.BOUNDS,
    "Scope.kind": substance.PROJECTS,
    "Scope.has": substance.FEATURES,
    "Threshold.measure": substance.MEASURES,
    "FieldRule.type": ("choice", "flag", "date", "money", "count", "number", "text"),
    "Selector.order": ("before", "after"),
    "Selector.pick": ("first", "last"),
    "Count.moves": ("always",),
    "Period.unit": ("hour", "business day", "day", "month", "year"),
    "Figure.status": ("checked", "second-hand", "unverified"),
}
"""For each key that takes fixed words, those that the account can say."""

PLAN = {name: {"type": "count", "label": name} for name in ("amount", "payments", "first_due")}
RARE = {
    "clocks__pay_fine__due": {"first": [{"at": "12:00 pm"}, {"end_of": "this"}, {"suspended": "Until it is heard."}]},
    "costs__surcharge": {"label": "A", "cite": "B", "percent": "5"},
    "costs__late_fees__after": {"installments": "plan", "paid_by": "payment_received", "every": "1 month"},
    "events__plan": {"label": "A", "action": "B", "topic": "C", "fields": PLAN},
    "procedure": [*cedar.rulebook().procedure, "plan"],
    "penalties__civil__tiers": ["5", "10"],
    "penalties__civil__scales": [],
    "penalties__civil__look_back": {"clean": "2 years"},
    "penalties__civil__discounts": {"label": "A", "cite": "B", "to": "5", "corrected_by": "this"},
}
"""Parts that none of the rulebooks happens to use."""


def leaves(shape):
    yield shape
    for inner in shape.inner:
        yield from leaves(inner)


def schema():
    """Each key of each kind of part that a rulebook can hold, with the fixed words that it takes."""
    unsaid = {name for names in UNSAID.values() for name in names.split()}
    found, kinds = {}, [Rulebook]
    for kind in kinds:
        for key, (name, shape, _) in keys_of(kind).items():
            owner = next(one for one in kind.__mro__ if name in one.__annotations__)
            if (label := f"{owner.__name__}.{key}") in unsaid:
                continue
            shapes = list(leaves(shape))
            found[label] = {word for one in shapes if one.origin is Literal for word in one.arguments}
            kinds += dict.fromkeys(one.origin for one in shapes if is_part(one.origin) and one.origin not in kinds)
    return found


def test_the_account_reads_every_key(monkeypatch):
    books = [*map(law.load_rulebook, shipped_rulebooks()), cedar.rulebook(), cedar.rulebook(**RARE)]
    seen = set()

    def watch(part, name):
        if sys._getframe(1).f_globals["__name__"].startswith("outfall.law.explaining."):
            seen.add((type(part), name))
        return object.__getattribute__(part, name)

    with monkeypatch.context() as patch:
        patch.setattr(Part, "__getattribute__", watch, raising=False)
        for book in books:
            account_of(book, {}, date(2026, 6, 1), "")
    read = {f"{kind.__name__}.{name.rstrip('_')}" for own, name in seen for kind in own.__mro__}
    unread = " ".join(sorted(schema().keys() - read))
    assert not unread, f"Put these in words under outfall/law/explaining, or add them to UNSAID: {unread}"


def test_the_account_has_a_phrase_for_every_fixed_word():
    unknown = {key: words - {"this", *WORDS.get(key, ())} for key, words in schema().items()}
    assert not (lacking := {key: words for key, words in unknown.items() if words}), f"No phrase for {lacking}"
