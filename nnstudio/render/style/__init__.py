"""The colours and type of figures."""
