"""``python -m outfall``, for a machine whose PATH lacks the folder that pip put the command in."""

from outfall.cli import main

main()
