"""What a site's practices remove and retain. These names are its public surface."""

from outfall.hydrology.treatment.credits import Credit, Estimate
from outfall.hydrology.treatment.practices import Practice
from outfall.hydrology.treatment.site import Treatment, treat
from outfall.hydrology.treatment.tables import Tables

__all__ = ["Credit", "Estimate", "Practice", "Tables", "Treatment", "treat"]
