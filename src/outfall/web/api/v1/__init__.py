"""Version 1 of the API. It is imported at its first request, since pydantic is slow to load."""
