"""Runoff and routing for a site's drainage model. These names are its public surface."""

from outfall.hydrology.model import Model
from outfall.hydrology.reading import read_model
from outfall.hydrology.results import Result
from outfall.hydrology.routing import route

__all__ = ["Model", "Result", "read_model", "route"]
