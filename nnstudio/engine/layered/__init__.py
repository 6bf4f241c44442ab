"""A layered network: its shape, its error and its first weights."""
