from outfall.law import Rulebook
from outfall.law.schema.letters import LetterRule


def by_topic(book: Rulebook, event: str | None = None) -> dict[str, list[tuple[str, LetterRule]]]:
    """All letters, or those that record ``event``, under their topics in the order of the list of all steps."""
    topics: dict[str, list[tuple[str, LetterRule]]] = {rule.topic: [] for rule in book.events.values()}
    for kind, rule in book.letters.items():
        if event in (None, rule.event):
            topics[book.events[rule.event].topic].append((kind, rule))
    return {topic: letters for topic, letters in topics.items() if letters}
