"""Comparing methods: the networks and their rivals, each tuned and tested on the same folds."""
