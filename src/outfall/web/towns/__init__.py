"""Towns, their staff and their log, and the one way in which anything is changed."""
