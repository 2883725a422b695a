"""A record's account of what was imposed, paid and is owed."""

from outfall.documents.record import Group, Item, Part
from outfall.law import words
from outfall.web.matters.dockets import shared_costs
from outfall.web.records.selection import Selection


def money(selection: Selection) -> Part:
    items = []
    for side in selection.sides:
        if fines := side.docket.fines:
            sums = {"Imposed": fines.imposed, "Paid": fines.paid, "Owed": fines.owed, "Credit": fines.credit}
            facts = [(label, words.money(amount)) for label, amount in sums.items()]
            items.append(Item(f"Fines: {side.party}", facts=facts, working=fines.why))
    if (rule := selection.book.costs) and (costs := shared_costs((one.party, one.docket) for one in selection.sides)):
        sums = {"Costs": costs.principal, "Interest": costs.interest, "Owed": costs.balance, "Credit": costs.credit}
        facts = [(label, words.money(amount)) for label, amount in sums.items()]
        items.append(Item(rule.label, marks=["Lien"] * costs.lien, facts=facts, working=costs.why))
    return Part("Money", "" if items else "Nothing has been imposed or paid.", [Group("", items)] if items else [])
