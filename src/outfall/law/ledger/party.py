"""One party's accounts at one moment, line by line."""

from collections.abc import Hashable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Generic, TypeVar

from outfall.law import balances, words
from outfall.law.accounts import NOTHING, Kind, Move, added_words, refunds
from outfall.law.case import Event
from outfall.law.debts import Debt
from outfall.law.ledger.costs import awaits_notice
from outfall.law.schema.money import AccountRule, CostsRule, FinesRule, account_names
from outfall.law.schema.rulebook import Rulebook
from outfall.law.standing import Standing
from outfall.law.timeline import Point, Step

Who = TypeVar("Who", bound=Hashable)


@dataclass(frozen=True)
class Posting:
    """What one event did to an account. An amount above zero is more to pay."""

    key: Hashable
    """Names it in any other version of the record."""
    kind: Kind
    event: Event
    label: str
    amount: Decimal
    why: tuple[str, ...]
    borrowed: bool = False
    """Whether it comes from another party's record, so that ``event`` is the debt's and does not date it."""


@dataclass(frozen=True)
class Balance(Generic[Who]):
    account: str
    label: str
    cite: str
    who: Who | None
    """Whose it is. An account that the parties share is nobody's alone."""
    postings: tuple[Posting, ...]
    principal: Decimal
    interest: Decimal
    daily_interest: Decimal
    credit: Decimal
    """What the town should pay back."""
    unpaid: tuple[tuple[date, Decimal], ...]
    """The day of each charge, and what is left of it."""
    stayed: bool
    secured: Decimal
    """How much of it is a lien."""
    told: bool
    """False for the costs of an abatement that nobody has been sent yet."""
    interest_from: date | None
    why: tuple[str, ...]
    liable: tuple[Who, ...]
    """Those who answer for it."""
    late_fees: Decimal = NOTHING
    unposted: tuple[str, ...] = ()
    """The working of the late fees that are not yet a line."""
    deadline: Point | None = None
    overdue: bool = False
    not_overdue: Decimal = NOTHING
    """How much of an overdue account is owed under a charge whose own time has not run out."""

    @property
    def since(self) -> date | None:
        """The day of the oldest charge that is unpaid."""
        return min((day for day, _ in self.unpaid), default=None)

    @property
    def due(self) -> date | None:
        return self.deadline.day if self.deadline else None

    @property
    def owed(self) -> Decimal:
        return self.principal + self.added

    @property
    def past_due(self) -> Decimal:
        return self.owed - self.not_overdue if self.overdue else NOTHING

    @property
    def added(self) -> Decimal:
        return self.interest + self.late_fees

    @property
    def added_words(self) -> str:
        return added_words(self.interest, self.late_fees)

    @property
    def accruing_words(self) -> str:
        """How what is ``accruing`` came about."""
        daily = [f"It grows by about {words.money(self.daily_interest)} a day."]
        return " ".join([*self.unposted, *(daily if self.daily_interest or not self.unposted else [])])

    @property
    def lien(self) -> bool:
        return bool(self.secured)

    @property
    def net(self) -> Decimal:
        return self.owed - self.credit

    @property
    def accruing(self) -> Decimal:
        """Interest and late fees since the last payment, which are owed and are not yet a line."""
        return self.net - sum(posting.amount for posting in self.postings)


def is_shared(book: Rulebook, account: str) -> bool:
    return account in ("costs", book.ledger.billed_in)


def rule_of(book: Rulebook, account: str) -> FinesRule | CostsRule | AccountRule:
    built_in: dict[str, FinesRule | CostsRule | None] = {"fines": book.fines, "costs": book.costs}
    return built_in.get(account) or book.ledger.accounts[account]


def label_of(book: Rulebook, account: str) -> str:
    return str(getattr(rule_of(book, account), "label", "Fines"))


def charging(book: Rulebook, account: str) -> list[str]:
    """The events that put a sum on an account."""
    rule = rule_of(book, account)
    if isinstance(rule, FinesRule):
        return [rule.imposed_by, *rule.further]
    return [rule.incurred_by if isinstance(rule, CostsRule) else rule.charged_by]


def money_events(book: Rulebook) -> set[str]:
    """A matter without any of these has an empty ledger."""
    names = [book.ledger.itemized_by]
    for account in account_names(book):
        rule = rule_of(book, account)
        names += [*charging(book, account), rule.paid_by, rule.refunded_by]
    return set(filter(None, names))


def collecting(book: Rulebook) -> set[str]:
    """The events that collect or settle what was charged. A debt can outlast its case by years."""
    names = [book.ledger.receipt, book.ledger.payoff]
    names += [book.costs.certified_by, book.costs.released_by] if book.costs else []
    for account in account_names(book):
        rule = rule_of(book, account)
        names += [rule.paid_by, rule.waived_by, rule.refunded_by]
    return set(filter(None, names))


def balance(standing: Standing, name: str, who: Who | None = None) -> Balance[Who]:
    """One account as one party's docket has it."""
    book, state, account = standing.book, standing.state, standing.account(name)
    rule = rule_of(book, name)
    falls = {debt: fall for debt in account.debts if name == "fines" and (fall := state.annulment(debt.step))}
    live = [debt for debt in account.debts if debt not in falls]
    overpaid = account.credit + sum(debt.paid for debt in falls)
    returned, credit = refunds(standing.named(rule.refunded_by), overpaid, getattr(rule, "amount", None))
    moves: list[tuple[Debt | None, Move]] = [(debt, move) for debt in account.debts for move in debt.moves]
    moves += [
        (debt, Move("cancellation", fall, -debt.paid - debt.balance, (words.sentence(state.describe(fall)),)))
        for debt, fall in falls.items()
    ]
    moves += [(None, move) for move in (*account.payments, *returned)]
    # Interest is charged before the payment or waiver that meets it.
    moves.sort(
        key=lambda pair: (pair[1].step.index, pair[1].kind not in ("charge", "interest", "late_fee", "discount"))
    )
    clocks = [clock for clock, one in book.clocks.items() if one.in_full == name]
    timers = [timer for clock in clocks for timer in standing.timers(clock) if timer.waiting]
    ends = (timer.due for timer in timers if isinstance(timer.due, Point))
    deadline = min(ends, key=lambda end: end.end, default=None)
    late = [account.debt_for(one.start) for one in timers if isinstance(one.due, Point) and state.passed(one.due)]
    in_time = (debt.balance for debt in live if debt not in late and any(late))
    costs = balances.costs(standing) if name == "costs" else None
    fines = balances.fines(standing) if name == "fines" else None
    why = [line for debt in live for line in (words.sentence(state.describe(debt.step)), *debt.why)]
    why.append(getattr(rule, "note", ""))
    excess = [f"{words.money(-credit)} more was refunded than had been overpaid."] if credit < 0 else []
    starts = [debt.interest_from for debt in live if debt.interest_from and debt.principal]
    return Balance(
        account=name,
        label=label_of(book, name),
        cite=getattr(rule, "cite", ""),
        who=who,
        liable=() if who is None else (who,),
        postings=tuple(_posting(debt, move) for debt, move in moves if move.amount or move.kind == "payment"),
        principal=sum((debt.principal or NOTHING for debt in live), max(-credit, NOTHING)),
        interest=sum((debt.interest for debt in live), NOTHING),
        daily_interest=sum((debt.daily_interest for debt in live), NOTHING),
        credit=max(credit, NOTHING),
        deadline=deadline,
        overdue=bool(late),
        not_overdue=sum(in_time, NOTHING),
        unpaid=tuple((debt.step.day, debt.balance) for debt in live if debt.balance),
        stayed=any(timer.status() == "stayed" for timer in timers),
        secured=costs.balance if costs and costs.lien else NOTHING,
        told=name != "costs" or not (book.costs and book.costs.noticed_by) or not awaits_notice(standing),
        late_fees=sum((debt.fees for debt in live), NOTHING),
        unposted=tuple(line for debt in live for line in debt.unposted),
        interest_from=min(starts, default=None),
        why=tuple(filter(None, [*(costs.why if costs else fines.why if fines else why), *excess])),
    )


def _posting(debt: Debt | None, move: Move) -> Posting:
    step, label = move.step, move.step.rule.label
    borrowed = debt is not None and move.kind == "adjustment" and step is debt.step
    if move.kind == "interest" or move.label:
        label = move.label or "Interest"
    elif debt and move.kind == "cancellation":
        label = f"Canceled: {words.lower_first(label)}"
    elif debt and move.kind == "adjustment":
        label = "Reduced on another party's protest" if borrowed else f"Adjusted: {words.lower_first(label)}"
    elif debt and move.kind == "charge" and step is not debt.step:
        label = str(step.event.values.get("item", "Charge not on record"))
    elif move.kind == "charge":
        label = str(step.event.values.get("purpose", label))
    key = (move.kind, _name(step), debt and _name(debt.step), *filter(None, [move.label]))
    return Posting(key, move.kind, step.event, label, move.amount, move.why, borrowed)


def _name(step: Step) -> Hashable:
    return step.event.id or (step.name, step.day, step.presumed or step.index)
