"""The morning digest and the calendar feed."""
