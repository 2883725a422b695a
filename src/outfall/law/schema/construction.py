"""The inspection of work under a permit, and the bond that secures it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from outfall.law.schema.basics import NOT_EMPTY, Many, Text
from outfall.law.schema.parts import Part, Selector
from outfall.readers.parts import Must, Use

if TYPE_CHECKING:
    from outfall.law.schema.rulebook import Rulebook

ARRANGED, INSPECTED = "inspection_arranged", "site_inspected"
NOTICED, CORRECTED, REFERRED = "deficiencies_noticed", "deficiencies_corrected", "deficiencies_referred"
REPORTED = "deficiencies_reported"
BOND_REQUIRED, POSTED = "performance_bond_required", "performance_bond_posted"
FORM_APPROVED, EXTENDED = "performance_bond_approved", "performance_bond_extended"
REDUCED, DRAWN = "performance_bond_reduced", "performance_bond_drawn"
RELEASED, REPLACED = "performance_bond_released", "performance_bond_replaced"
"""The events that the pages know by name."""

Short = Annotated[Text, Must(lambda text: len(text) <= 200, "Give at most 200 characters.")]


class SiteStandard(Part):
    label: Short
    cite: Text
    ask: Short
    """A question to which a site in order answers yes."""
    text: Text


class ConstructionRule(Part):
    """It changes no docket."""

    cite: Text
    qualified: Text
    """Who may inspect."""
    in_order: Many[str]
    """The kinds of inspection that every site has."""
    before_work: Many[str] = ()
    """The kinds at which the standards are not asked."""
    active: Selector
    """A step which shows that a site is being built on."""
    dates: Many[str] = ()
    """The clocks that are shown with the site."""
    approvals: Many[str] = ()
    """The events that allow what a standard otherwise forbids."""
    standards: Annotated[dict[str, SiteStandard], NOT_EMPTY]

    def uses(self, book: "Rulebook") -> Iterator[Use]:
        yield "event", [ARRANGED, INSPECTED, NOTICED, CORRECTED, REFERRED, *self.approvals], book.events
        yield "event", [BOND_REQUIRED, POSTED, FORM_APPROVED, EXTENDED, REDUCED, DRAWN, RELEASED, REPLACED], book.events
        yield "clock", self.dates, book.clocks
        fields = book.events[INSPECTED].fields
        yield "field", ["kind", "result", "inspector", "qualified", "findings", "met", "not_applicable"], fields
        yield "choice", [*self.in_order, *self.before_work], fields["kind"].choices
