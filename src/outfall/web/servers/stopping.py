"""Serving until told to stop, and then finishing what was begun."""

import logging
import signal
from time import monotonic
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer

GRACE_SECONDS = 30
# Windows sends SIGBREAK where others send SIGTERM.
_SIGNALS = [one for one in signal.Signals if one.name in ("SIGINT", "SIGTERM", "SIGBREAK")]

logger = logging.getLogger(__name__)


def run(sockets: dict[int, Any]) -> None:
    """``sockets`` is waitress's map. Its own loop would drop the answers that are under way. A second signal does."""
    servers = [one for one in sockets.values() if isinstance(one, BaseWSGIServer)]
    received: list[int] = []

    def note(number: int, frame: object) -> None:
        received.append(number)
        servers[0].pull_trigger()

    before = {one: signal.signal(one, note) for one in _SIGNALS if signal.getsignal(one) != signal.SIG_IGN}
    try:
        while not received:
            wasyncore.loop(timeout=1, map=sockets, count=1)
        logger.info("Stopping on %s.", signal.Signals(received[0]).name)
        for server in servers:
            wasyncore.dispatcher.close(server)  # Its own close would also end the trigger that sends answers.
        until = monotonic() + GRACE_SECONDS
        while len(received) == 1 and monotonic() < until and any(map(_is_busy, sockets.values())):
            wasyncore.loop(timeout=0.1, map=sockets, count=1)
    finally:
        for one, handler in before.items():
            signal.signal(one, handler)
    if cut_off := sum(map(_is_busy, sockets.values())):
        logger.warning("%d requests were cut off.", cut_off)


def _is_busy(channel: Any) -> bool:
    return isinstance(channel, HTTPChannel) and bool(channel.request or channel.requests or channel.total_outbufs_len)
