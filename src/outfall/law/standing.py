"""Where a case stands: its clocks and accounts, each worked out when it is first asked for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from outfall.law import words
from outfall.law.accounts import NOTHING, amount_of
from outfall.law.amendments.clocks import amended_timers
from outfall.law.clocks import Timer, meet_timers, start_timers
from outfall.law.corrections import correction_for
from outfall.law.debt_terms import DebtTerms, added_sum, bear_interest
from outfall.law.debts import Debt
from outfall.law.discounts import earned
from outfall.law.payments import Account
from outfall.law.reductions import reduce_fines
from outfall.law.schema import parts
from outfall.law.schema.money import AccountRule, CostsRule, FinesRule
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
            if (history := self.book.history) and history.touching(("clocks", clock)):
                return amended_timers(self, history, clock, self.state.named(*names))
            return start_timers(clock, rule, [self.scope(step) for step in self.state.named(*names)])

        return self.state.once(("dated", clock), start)

    def timers(self, clock: str) -> list[Timer]:
        def meet() -> list[Timer]:
            timers, account = self.dated(clock), self.book.clocks[clock].in_full
            debts = [self.account(account).debt_for(timer.start) if account else None for timer in timers]
            meet_timers(self.state, timers, debts)
            for timer, debt in zip(timers, debts, strict=True):
                if timer.waiting and debt and debt.principal == 0 and not debt.settled_by:
                    timer.mooted_by = debt.ended_by or debt.set_by or debt.step
            return timers

        return self.state.once(("timers", clock), meet)

    def account(self, name: parts.Account) -> Account:
        built_in = {"fines": self._fines, "costs": self._costs}
        return self.state.once(
            ("account", name), built_in.get(name) or (lambda: self._other(self.book.ledger.accounts[name]))
        )

    def named(self, *names: str | None) -> list[Step]:
        """The steps of those kinds that the rulebook gives."""
        return self.state.named(*filter(None, names))

    def cost_items(self, *uses: str) -> list[Step]:
        """The town's costs whose kind has one of these uses."""
        rule = self.book.ledger
        kinds = [name for name, kind in rule.kinds.items() if kind.use in uses]
        return [step for step in self.named(rule.itemized_by) if step.event.values.get("category") in kinds]

    def notice_of(self, work: Step) -> Step | None:
        """The first step that told the party what an abatement cost."""
        notices = self.named(*self.book.costs.noticed_by) if self.book.costs else []
        return next((step for step in notices if step.same_thread(work) and not step.void), None)

    def work_for(self, item: Step) -> Step | None:
        """The abatement that a cost goes with: the first whose notice was still to come on that day."""
        works = self.named(self.book.costs.incurred_by) if self.book.costs else []
        ahead = (work for work in works if (notice := self.notice_of(work)) is None or item.day <= notice.day)
        return next((work for work in ahead if not (work.void or work.presumed)), None)

    def clock_end(self, scope: Scope, clock: str) -> Found:
        timers = self.state.once(
            ("of", clock, scope.anchor), lambda: [one for one in self.dated(clock) if one.start.concerns(scope.anchor)]
        )
        if scope.sums:
            timers = [one for one in timers if _sum_of(one, scope) is scope.anchor]
        if not timers:
            return None
        timer = next((one for above in scope.anchor.lineage() for one in timers if one.start is above), timers[-1])
        scope.readings.update(timer.scope.readings)
        if scope.stays is not None and timer.stayed_by:
            scope.stays.append(timer.stayed_by)
            return timer.unstayed
        return timer.due

    def clock_statuses(self, scope: Scope, clock: str) -> list[str]:
        return [timer.status() for timer in self.timers(clock) if timer.start.concerns(scope.anchor)]

    def correction(self, scope: Scope, confirmed: bool) -> bool:
        correction = correction_for(self.state, scope.this)
        return correction is not None and (correction.confirmed_by is not None or not confirmed)

    def settled(self, scope: Scope, account: parts.Account) -> bool:
        if (debt := self.account(account).debt_for(scope.anchor)) is None:
            return False
        # A paid fine proves its offense, so one that was waived must not pass for paid.
        return bool(debt.settled_by or (debt.ended_by and account != "fines"))

    def _fines(self) -> Account:
        if (rule := self.book.fines) is None:
            return Account([])
        decisions = [step for step in self.named(*rule.reduced_by) if not step.void]
        # A payment in full was of the fine as it then stood.
        paid: dict[Step, Decimal] = {}
        for number, decision in enumerate(decisions):
            payments = self._fines_after(rule, decisions[:number], paid).payments
            paid = {move.step: -move.amount for move in payments if move.step.index < decision.index and move.amount}
        return self._fines_after(rule, decisions, paid)

    def _fines_after(self, rule: FinesRule, decisions: Sequence[Step], paid: Mapping[Step, Decimal]) -> Account:
        fines = (step for step in self.named(rule.imposed_by, *rule.further) if not step.void)
        account = Account([Debt(step, amount_of(step), further=step.name != rule.imposed_by) for step in fines])
        for decision in decisions:
            reduce_fines(self.state, account.debts, decision)
        self._give_terms(account, rule)
        for payment in self.named(rule.paid_by, rule.waived_by):
            if payment.name == rule.waived_by:
                account.waive(payment)
                continue
            if not payment.void and not any(debt.step.same_thread(payment) for debt in account.debts):
                account.debts.append(Debt(payment, None))  # The fine itself is not on file.
            account.receive(payment, skip=lambda debt: bool(self.state.annulment(debt.step)), usual=paid.get(payment))
        account.close(self.state.today)
        return account

    def _costs(self) -> Account:
        if (rule := self.book.costs) is None:
            return Account([])
        account = Account([self._cost(rule, step) for step in self.state.named(rule.incurred_by) if not step.void])
        self._give_terms(account, rule)
        self._settle(account, self.named(rule.paid_by, rule.waived_by), rule.paid_by)
        return account

    def _other(self, rule: AccountRule) -> Account:
        def counted(*names: str | None) -> list[Step]:
            return [one for one in self.named(*names) if rule.only is None or self.scope(one).matches(rule.only, one)]

        account = Account([])
        for step in counted(rule.charged_by):
            if not (step.void or step.late):
                debt = Debt(step, amount_of(step) if rule.amount is None else rule.amount, further=True)
                account.debts.append(debt)
                if rule.cancelled_by and (end := self.scope(step).select(rule.cancelled_by)):
                    debt.restate(end, NOTHING, words.sentence(self.state.describe(end)), "cancellation")
                    debt.ended_by = end
        self._give_terms(account, rule)
        self._settle(account, counted(rule.paid_by, rule.waived_by), rule.paid_by, rule.amount)
        return account

    def _give_terms(self, account: Account, rule: FinesRule | CostsRule | AccountRule) -> None:
        sums = frozenset(debt.step for debt in account.debts)
        for debt in account.debts:
            cured, own = None, replace(self.scope(debt.step), party="respondent", sums=sums)
            if rule.interest and not isinstance(rule, CostsRule):
                bear_interest(debt, replace(own, readings={}), rule.interest)
                debt.fell = self.state.annulment(debt.step) if isinstance(rule, FinesRule) else None
            if isinstance(rule, FinesRule) and (limit := rule.ranges.get(debt.step.name)) and limit.sole:
                penalty = self.book.on(debt.step.day).penalties[limit.sole]
                runs = (one for run in penalty.runs if penalty.discounts for one in self.chosen_by(run.starts))
                found = next((earned(one, penalty, []) for one in runs if one.anchor.same_thread(debt.step)), None)
                cured = found if found and not found[0].may else None
            if debt.principal and (cured or rule.discounts or rule.late_fees):
                debt.terms = DebtTerms(own, rule.discounts, rule.late_fees, cured)

    def _settle(self, account: Account, steps: Sequence[Step], paid_by: str, usual: Decimal | None = None) -> None:
        for step in steps:
            if step.name == paid_by:
                account.receive(step, usual=usual)
            else:
                account.waive(step)
        account.close(self.state.today)

    def _add_items(self, debt: Debt) -> None:
        """Only what the notice told of could be protested, so no more than that is ever owed."""
        for item in self.cost_items("added"):
            if debt.principal is not None and self.work_for(item) is debt.step:
                total = debt.principal + (amount_of(item) or NOTHING)
                debt.restate(item, total, words.sentence(self.state.describe(item)), "charge")
        if self.book.costs and (extra := self.book.costs.surcharge) and debt.principal:
            amount, working = added_sum(extra, debt.principal)
            debt.add(amount, extra.label, f"{extra.label} ({self.book.section(extra.cite)}): {working}.")
        notice = self.notice_of(debt.step)
        noticed = notice.event.values.get("total") if notice else None
        if notice and isinstance(noticed, Decimal) and noticed < (debt.principal or NOTHING):
            debt.restate(notice, noticed, f"The notice of costs was for only {words.money(noticed)}.")

    def _cost(self, rule: CostsRule, step: Step) -> Debt:
        debt = Debt(step, amount_of(step), why=[] if step.presumed else [words.sentence(self.state.describe(step))])
        self._add_items(debt)
        for decision in self.state.named(*rule.revised_by):
            if decision.same_thread(step) and not decision.void and (amount := amount_of(decision)) is not None:
                anew = f"The amount was set anew: {words.lower_first(self.state.describe(decision))}"
                debt.restate(decision, amount, words.sentence(anew))
                debt.set_by = decision
        shared = self.state.case.costs_decided.get(step.event.id or "")
        if shared is not None and debt.principal is not None and shared < debt.principal:
            reduced = f"The costs are shared, and another party had them reduced to {words.money(shared)}."
            debt.restate(step, shared, reduced)
        timers = (one for one in (self.dated(rule.clock) if rule.clock else ()) if one.start.same_thread(step))
        timer = next(timers, None)
        scope, dated = self.scope(timer.start if timer else step), timer and isinstance(timer.due, Point)
        if rate := rule.interest:
            # Interest from a named step, such as the finding, does not wait for the time to pay.
            apart = rule.clock is None or isinstance(parts.origin(rate.after), parts.Selector)
            if dated or apart or (timer and scope.before_stay(rate.after)):
                bear_interest(debt, scope, rate)
        return debt


def _sum_of(timer: Timer, scope: Scope) -> Step:
    """The debt that a clock runs for. One that follows no debt, as from a notice, runs for each."""
    return next((step for step in timer.start.lineage() if step in scope.sums), scope.anchor)
