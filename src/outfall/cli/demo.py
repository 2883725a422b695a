"""``outfall demo``."""

import sys
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from outfall.cli.site import HOST
from outfall.cli.terminal import plain_errors, say
from outfall.readers.errors import InputError


def demo(port: int) -> None:
    """Serve three made-up towns from a temporary folder, which is removed when the demo stops."""
    import secrets
    import signal
    from tempfile import TemporaryDirectory

    from outfall.web import site

    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with plain_errors(), TemporaryDirectory(prefix="outfall-demo-", ignore_cleanup_errors=True) as home:
        say(["Making up three towns, with their cases and letters. This takes a little while."])
        site.start(Path(home))

        from django.conf import settings
        from django.db import connections

        from outfall.web.backups import locks, shelf
        from outfall.web.demo.build import build_demo

        settings.DEMO = True
        password = f"demo-{secrets.token_hex(4)}"

        def build(address: str) -> None:
            """Once the port is known, since the letters carry links to it."""
            settings.DEMO_URL = address
            (email, _), *others = build_demo(datetime.now(UTC), password)
            with locks.held(locks.SHELF), suppress(InputError):  # A disk too full for a backup still shows the demo.
                shelf.take(shelf.NIGHTLY, datetime.now(UTC))
            lines = [
                "",
                f"The Outfall demo is at {address}/",
                "",
                f"  E-mail:   {email}",
                f"  Password: {password}",
                "",
            ]
            lines += ["That account sees all three towns. These have the same password:"]
            lines += [f"  {other:32}{what}" for other, what in others]
            say([*lines, "", "Nothing you enter is kept. Press Ctrl+C to stop."])

        site.serve(HOST, port, build)
        connections.close_all()  # Windows deletes no file that is open.
