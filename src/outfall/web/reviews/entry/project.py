from typing import Annotated

from outfall.hydrology.model import Amount
from outfall.readers.parts import Must
from outfall.web.reviews.entry.keyed import LAND_USES, YES_NO, Choice, Figure, KeyedForm
from outfall.web.ui.fields import LineField

Units = Annotated[int, Must(lambda value: value >= 0, "This cannot be below zero.")]
KINDS = {"new": "New development", "redevelopment": "Redevelopment", "roadway_maintenance": "Roadway maintenance"}


class FactsForm(KeyedForm):
    def lay_out(self) -> None:
        self.group("Who and where")
        self.add("project.name", "Name on the plan", LineField())
        self.add("project.address", "Address", LineField())
        self.add("project.applicant", "Applicant", LineField())
        self.add("project.engineer", "Applicant's engineer", LineField())
        self.add("project.revision", "Revision or date on the plan", LineField())
        self.group("The work", "These decide whether a permit is required, and which standards apply.")
        self.add("project.kind", "Kind of project", Choice(KINDS))
        self.add("project.land_use", "Land use", Choice(LAND_USES))
        self.add("project.dwelling_units", "Dwelling units", Figure(Units))
        self.add("project.disturbed_sqft", "Land disturbed (sq ft)", Figure(Amount, "sqft"))
        self.add("project.impervious_existing_sqft", "Existing impervious area (sq ft)", Figure(Amount, "sqft"))
        self.add("project.impervious_proposed_sqft", "Proposed impervious area (sq ft)", Figure(Amount, "sqft"))
        self.group("Proposed impervious area by soil", "By the hydrologic soil group that it covers, for recharge.")
        self.row(style="figures")
        for soil in "abcd":
            label = f"On soil {soil.upper()} (sq ft)"
            self.add(f"project.impervious_by_soil_sqft.{soil}", label, Figure(Amount, "sqft"))
        self.group("The site")
        self.add("project.hazardous_chemicals", "Hazardous chemicals stored or used", Choice(YES_NO))
        self.add("project.higher_load_use", "Land use with higher pollutant loads", Choice(YES_NO))
        self.add("project.critical_area", "Critical area or wellhead protection area", Choice(YES_NO))
        self.group("Larger common plan", "Only where the project is part of a larger plan of development.")
        net = Figure(float, "sqft", signed=True)
        self.add("project.common_plan.net_impervious_sqft", "Whole plan's added impervious area (sq ft)", net)
        self.add("project.common_plan.disturbed_sqft", "Whole plan's land disturbed (sq ft)", Figure(Amount, "sqft"))
