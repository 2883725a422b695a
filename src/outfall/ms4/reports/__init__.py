"""The annual report: each state's questions, and a year's answers as values, JSON and documents."""
