"""The default for a table: a committee of layered networks, unless one small network is as good."""
