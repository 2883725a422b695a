"""The shapes of pipes and channels."""

import numpy as np

from outfall.hydrology.model import Section
from outfall.hydrology.tables import Array


def full_depth_ft(section: Section) -> float:
    return section.depth_ft or (section.diameter_in or 0) / 12


def wetted(section: Section, depth_ft: Array) -> tuple[Array, Array]:
    """The area of the water, and its hydraulic radius."""
    if section.diameter_in:
        return wetted_circle(section.diameter_in / 12, depth_ft)
    area = depth_ft * (section.bottom_width_ft + section.side_slope * depth_ft)
    perimeter = section.bottom_width_ft + 2 * depth_ft * np.hypot(1, section.side_slope)
    return area, area / np.maximum(perimeter, 1e-12)


def wetted_circle(diameter_ft: float, depth_ft: Array) -> tuple[Array, Array]:
    angle = 2 * np.arccos(1 - 2 * np.clip(depth_ft / diameter_ft, 0, 1))
    area = diameter_ft**2 / 8 * (angle - np.sin(angle))
    return area, area / np.maximum(angle * diameter_ft / 2, 1e-12)
