"""Where a case stands: its clocks and accounts, each worked out when it is first asked for."""

from __future__ import annotations

from outfall.law import words
from outfall.law.accounts import Account, Debt, amount_of
from outfall.law.clocks import Timer, meet_timers, start_timers
from outfall.law.corrections import correction_for
from outfall.law.schema import parts
from outfall.law.schema.money import CostsRule
from outfall.law.scope import Found, Scope
from outfall.law.state import State
from outfall.law.timeline import Point, Step


class Standing:
    def __init__(self, state: State) -> None:
        self.state = state
        self.book = state.book

    def scope(self, step: Step) -> Scope:
        return Scope(self.state, self, step, step)

    def chosen_by(self, selector: parts.Selector) -> list[Scope]:
        """A scope for each step, in any thread, that ``selector`` describes."""
        scopes = (self.scope(step) for step in self.state.named(*selector.event))
        return [scope for scope in scopes if scope.matches(selector, scope.anchor)]

    def dated(self, clock: str) -> list[Timer]:
        """The timers of a clock, with their dates. What met them may not be known yet."""
        rule = self.book.clocks[clock]

        def start() -> list[Timer]:
            names = [name for selector in rule.starts for name in selector.event]
            return start_timers(clock, rule, [self.scope(step) for step in self.state.named(*names)])

        return self.state.once(("dated", clock), start)

    def timers(self, clock: str) -> list[Timer]:
        def meet() -> list[Timer]:
            timers, account = self.dated(clock), self.book.clocks[clock].in_full
            debts = [self.account(account).debt_for(timer.start) if account else None for timer in timers]
            meet_timers(self.state, timers, debts)
            for timer, debt in zip(timers, debts, strict=True):
                if timer.waiting and debt and debt.principal == 0 and not debt.settled_by:
                    timer.mooted_by = debt.set_by or debt.step
            return timers

        return self.state.once(("timers", clock), meet)

    def account(self, name: parts.Account) -> Account:
        return self.state.once(name, self._fines if name == "fines" else self._costs)

    def clock_end(self, scope: Scope, clock: str) -> Found:
        timers = self.state.once(
            ("of", clock, scope.anchor), lambda: [one for one in self.dated(clock) if one.start.concerns(scope.anchor)]
        )
        if not timers:
            return None
        timer = next((one for above in scope.anchor.lineage() for one in timers if one.start is above), timers[-1])
        scope.readings.update(timer.scope.readings)
        return timer.due

    def clock_statuses(self, scope: Scope, clock: str) -> list[str]:
        return [timer.status() for timer in self.timers(clock) if timer.start.concerns(scope.anchor)]

    def correction(self, scope: Scope, confirmed: bool) -> bool:
        correction = correction_for(self.state, scope.this)
        return correction is not None and (correction.confirmed_by is not None or not confirmed)

    def settled(self, scope: Scope, account: parts.Account) -> bool:
        debt = self.account(account).debt_for(scope.anchor)
        return debt is not None and debt.settled_by is not None

    def _fines(self) -> Account:
        if (rule := self.book.fines) is None:
            return Account([])
        account = Account([Debt(step, amount_of(step)) for step in self.state.named(rule.imposed_by) if not step.void])
        for payment in self.state.named(rule.paid_by):
            if not payment.void and not any(debt.step.same_thread(payment) for debt in account.debts):
                account.debts.append(Debt(payment, None))  # The fine itself is not on file.
            account.receive(payment, skip=lambda debt: bool(self.state.annulment(debt.step)))
        return account

    def _costs(self) -> Account:
        if (rule := self.book.costs) is None:
            return Account([])
        account = Account([self._cost(rule, step) for step in self.state.named(rule.incurred_by) if not step.void])
        for payment in self.state.named(rule.paid_by):
            account.receive(payment)
        for debt in account.debts:
            debt.accrue(self.state.today)
        return account

    def _cost(self, rule: CostsRule, step: Step) -> Debt:
        debt = Debt(step, amount_of(step), why=[] if step.presumed else [words.sentence(self.state.describe(step))])
        for decision in self.state.named(*rule.revised_by):
            if decision.same_thread(step) and not decision.void and (amount := amount_of(decision)) is not None:
                debt.principal, debt.set_by = amount, decision
                debt.why.append(
                    words.sentence(f"The amount was set anew: {words.lower_first(self.state.describe(decision))}")
                )
        shared = self.state.case.costs_decided.get(step.event.id or "")
        if shared is not None and debt.principal is not None and shared < debt.principal:
            debt.principal = shared
            debt.why.append(f"The costs are shared, and another party had them reduced to {words.money(shared)}.")
        timer = (
            next((one for one in self.dated(rule.clock) if one.start.same_thread(step)), None) if rule.clock else None
        )
        if timer and rule.interest and isinstance(timer.due, Point):
            scope = self.scope(timer.start)
            if isinstance(after := scope.time(rule.interest.after), Point):
                debt.percent, debt.year_days = rule.interest.percent, scope.choose(rule.interest.year_days)
                debt.accrued_through, debt.readings = after.day, tuple(scope.readings)
                debt.why += [*after.why, f"Interest runs for each day after {words.day(after.day)}."]
        return debt
