"""The kinds of report, in the words of someone at the curb."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Service:
    code: str
    """Stored with each report and given to other programs, so it never changes."""
    name: str
    description: str
    keywords: tuple[str, ...] = ()


SERVICES = {
    one.code: one
    for one in (
        Service("dumping", "Someone dumping", "Pouring something into a drain", ("dumping", "grease")),
        Service("oil", "Oil or fuel", "A rainbow sheen, or a smell of gasoline", ("oil", "fuel", "sheen")),
        Service("sewage", "Sewage", "Its smell, gray water or toilet paper", ("sewage", "septic", "odor")),
        Service("color", "Suds or odd color", "Foam, paint, or milky water", ("foam", "soap", "paint")),
        Service("mud", "Muddy runoff", "Soil washing off a building site", ("sediment", "erosion", "construction")),
        Service("flow", "Flow in dry weather", "A pipe or hose running with no rain", ("pipe", "hose", "pool")),
        Service("trash", "Trash or yard waste", "Left in a drain, ditch or stream", ("trash", "leaves", "debris")),
        Service("other", "Something else", "Or you are not sure"),
    )
}
