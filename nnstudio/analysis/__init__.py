"""From an experiment to a scored result: the runs it needs, and what they show."""
