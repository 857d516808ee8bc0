"""Making an activity with no code."""
