"""The pages that the top of every page leads to."""

from dataclasses import dataclass

from outfall.web.towns.access import Actor
from outfall.web.towns.models import Role


@dataclass(frozen=True)
class Page:
    route: str
    title: str
    purpose: str
    role: Role = Role.READ_ONLY
    needs: str = ""
    """The part of a rulebook without which it has no use."""

    def is_for(self, actor: Actor) -> bool:
        return actor.role >= self.role and (not self.needs or bool(getattr(actor.town.rules, self.needs)))


def offered(groups: dict[str, list[Page]], actor: Actor) -> dict[str, list[Page]]:
    kept = {name: [page for page in pages if page.is_for(actor)] for name, pages in groups.items()}
    return {name: pages for name, pages in kept.items() if pages}


FIRST = [
    Page("matters:today", "Today", "Deadlines that are overdue, due or coming."),
    Page("matters:list", "Cases", "Every case, open or closed."),
    Page("maps:map", "Map", "Outfalls, drains, pipes and parcels."),
    Page("phone:today", "Field", "Inspections, screening, catch basins and tasks."),
]
DESK = [
    Page("permits:list", "Permits", "Applications, construction, bonds and maintenance.", needs="permits"),
    Page("reviews:list", "Plans", "Review of a plan and its drainage calculations.", needs="standards"),
    Page("matters:allowed", "Is this allowed?", "Whether the ordinance exempts a discharge."),
]
"""These follow the first where there is room, and go under More on a phone."""
MORE = {
    "What comes in": [
        Page("complaints:inbox", "Reports from residents", "The inbox of the public page."),
        Page("portal:list", "Sent in online", "Replies from owners and applicants, by the link in a letter."),
        Page("complaints:list", "Complaints on file", "From residents, a 311 system or an old log."),
        Page("spills:list", "Spills", "Every spill, and the calls made.", needs="spills"),
        Page("approvals:list", "Approvals", "Notices, approvals and exemptions on file.", needs="approvals"),
    ],
    "Enforcement": [
        Page("letters:list", "Letters", "Notices and citations: drafts, issued and served."),
        Page("hearings:list", "Hearings", "Those to schedule, hold and decide."),
        Page("proceedings:list", "Appeals and orders", "Where each one stands."),
        Page("ledger:town", "Money", "Fines, costs, payments, liens and the treasurer's export."),
        Page("rules:ordinance", "The ordinance", "Each section of the law, and what Outfall does about it."),
    ],
    "Reporting": [
        Page("activities:list", "Activity log", "Education, meetings, training and street sweeping."),
        Page("reports:list", "Annual reports", "The MS4 report to the state."),
        Page("dashboard:dashboard", "Dashboard", "Charts for a board meeting."),
        Page("activities:dates", "The town's dates", "What the state permit has the town do, and by when."),
        Page("noncompliance:list", "Noncompliance", "The list to publish in the newspaper.", needs="noncompliance"),
    ],
    "Records": [
        Page("places:people", "People", "Owners, tenants, contractors and businesses."),
        Page("places:properties", "Properties", "Each address, with its owner and cases."),
        Page("imports:history", "Imports", "Bring in GIS layers and spreadsheets.", Role.COORDINATOR),
        Page("exports:choose", "Exports", "Download records for Excel or GIS."),
    ],
}
SETTINGS = Page("towns:settings", "Settings", "How Outfall is set up for the town.")
