"""What residents reach with no account: reporting a discharge, following the report, and asking the rulebook."""
