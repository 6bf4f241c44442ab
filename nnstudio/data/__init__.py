"""Tables: reading them, and turning their columns into a network's numbers."""
