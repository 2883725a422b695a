"""Typesets in a process of its own. typst keeps what it has laid out, which for long tables is tens of megabytes."""

import json
import subprocess
import sys
from datetime import date

from outfall.documents.pdf import render_alone


def render_apart(name: str, inputs: dict[str, str], day: date, *, machine: bool) -> bytes:
    """As ``render_alone``."""
    asked = json.dumps([name, inputs, day.isoformat(), machine]).encode()
    done = subprocess.run([sys.executable, "-P", "-m", __name__], input=asked, capture_output=True, check=False)
    if done.returncode:
        raise RuntimeError(f"The PDF could not be made.\n{done.stderr.decode(errors='replace')}")
    return done.stdout


if __name__ == "__main__":
    template, given, dated, with_machine = json.load(sys.stdin.buffer)
    sys.stdout.buffer.write(render_alone(template, given, date.fromisoformat(dated), machine=with_machine))
