"""Dialogs, notices and cards that several panels use."""
