"""Letters that would load and print, and tell their reader less or other than the rules hold."""

from collections.abc import Iterator

from outfall.law.checking.findings import Fault
from outfall.law.ledger.party import charging, rule_of
from outfall.law.schema.letters import LetterRule, blanks_in
from outfall.law.schema.money import account_names
from outfall.law.schema.parts import ClockEnd, Named, Selector, origin
from outfall.law.schema.procedure import ClockRule
from outfall.law.schema.references import walk
from outfall.law.schema.rulebook import Rulebook
from outfall.law.tiers import ladder


def misstatements(book: Rulebook) -> Iterator[Fault]:
    for name, rule in book.letters.items():
        printed = {blank for part in rule.parts.values() for blank in blanks_in(part.text)}
        for check in (_warning_as_fine, _terms_left_out, _appeal_left_out, _date_that_is_counted, _day_not_yet_known):
            yield from check(book, f"letters.{name}", rule, printed)


def _warning_as_fine(book: Rulebook, key: str, rule: LetterRule, printed: set[str]) -> Iterator[Fault]:
    for name, blank in rule.blanks.items():
        if name in printed and blank.fine in book.penalties and not blank.on and blank.tier != "next":
            penalty = book.penalties[blank.fine or ""]
            ladders = [ladder(scale) for scale in penalty.scales]
            if isinstance(penalty.tiers, tuple) and penalty.tiers:
                ladders.append([tier for tier in penalty.tiers for _ in range(tier.covers)])
            if any(tiers[: blank.tier][-1].warning for tiers in ladders):
                message = f'Tier {blank.tier} can be a warning, and this blank then prints as "no fine".'
                remedy = "Name a later tier, or write tier: next for the one that the party has reached."
                yield Fault("letter", f"{key}.blanks.{name}", message, remedy)


def _terms_left_out(book: Rulebook, key: str, rule: LetterRule, printed: set[str]) -> Iterator[Fault]:
    if any(one.money and one.money.figure == "terms" and name in printed for name, one in rule.blanks.items()):
        return
    for account in account_names(book):
        owed = rule_of(book, account)
        demands = rule.event in getattr(owed, "noticed_by", charging(book, account))
        if demands and (owed.late_fees or owed.discounts):
            term = "late fee" if owed.late_fees else "discount"
            message = f"This letter asks for a sum, and does not state its {term} from the rule."
            remedy = f"Add the blank terms: {{money: {{figure: terms, account: {account}}}}}, and print it in a part."
            yield Fault("letter", key, message, remedy)


def starts(letter: LetterRule, clock: ClockRule) -> bool:
    """Whether issuing or serving the letter starts the clock."""
    return any({letter.event, letter.served_by} & set(one.event) for one in clock.starts)


def _appeal_left_out(book: Rulebook, key: str, rule: LetterRule, printed: set[str]) -> Iterator[Fault]:
    if not book.fines or rule.event not in charging(book, "fines"):
        return
    blanks = [blank for name, blank in rule.blanks.items() if name in printed]
    stated = {blank.period or blank.deadline for blank in blanks}
    stated |= {part.clock for blank in blanks for _, part in walk(blank, "") if isinstance(part, ClockEnd)}
    for name, clock in book.clocks.items():
        if starts(rule, clock) and (clock.party, clock.kind) == ("respondent", "right") and name not in stated:
            message = f'This letter imposes a fine, and does not state the right that comes with it: "{clock.label}".'
            yield Fault("letter", key, message, f"Add a part that prints the blank {{period: {name}}}.")


def _date_that_is_counted(book: Rulebook, key: str, rule: LetterRule, printed: set[str]) -> Iterator[Fault]:
    for clock_name, clock in book.clocks.items():
        counted = clock.in_full and clock.due is not None and clock.due is clock.counted
        if (
            counted
            and "pay_by" in printed & rule.questions.keys()
            and any(rule.event in one.event for one in clock.starts)
        ):
            message = f'This letter prints a date that staff type, but the clock "{clock_name}" counts its own.'
            blank = f"pay_by: {{day: {{clock: {clock_name}}}}}"
            remedy = f"Remove the question, the event's field and the clock's note, and add the blank {blank}."
            yield Fault("letter", f"{key}.questions.pay_by", message, remedy)


def _day_not_yet_known(book: Rulebook, key: str, rule: LetterRule, printed: set[str]) -> Iterator[Fault]:
    needed = {name for part in rule.parts.values() for name in blanks_in(part.text) if name not in part.if_known}
    for name, blank in rule.blanks.items():
        end = blank.day or blank.time
        if name in needed and isinstance(end, ClockEnd) and _starts_later(book, rule, end.clock):
            message = (
                f'The clock "{end.clock}" has no date until this letter is served or received, so this blank blocks it.'
            )
            remedy = f"Write {{deadline: {end.clock}}} or {{period: {end.clock}}}, or give the part if_known."
            yield Fault("letter", f"{key}.blanks.{name}", message, remedy)


def _starts_later(book: Rulebook, letter: LetterRule, name: str) -> bool:
    clock = book.clocks[name]
    later = {one for one, event in book.events.items() if letter.event in event.follows}
    starts = {event for one in clock.starts for event in one.event}
    start = origin(clock.counted) if clock.counted and letter.event in starts else None
    if isinstance(start, Named):
        return book.moments[start.moment].awaited
    return (set(start.event) if isinstance(start, Selector) else starts) <= later
