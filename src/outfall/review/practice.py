"""The keys of a practice that siting needs. ``hydrology.treatment.Practice`` takes its place."""

from outfall.hydrology.model import Amount, Name
from outfall.readers.parts import Part


class Practice(Part):
    id: Name
    kind: Name
    impervious_sqft: Amount | None = None
    storage_cuft: Amount | None = None
    infiltration_in_hr: Amount | None = None
    serves_parking: bool | None = None
    basement_distance_ft: Amount | None = None
    well_distance_ft: Amount | None = None
    groundwater_separation_ft: float | None = None

    @property
    def infiltrates(self) -> bool:
        return self.kind.startswith("infiltration")
