"""From a table and its roles to a network's numbers: splits, coding and scaling."""
