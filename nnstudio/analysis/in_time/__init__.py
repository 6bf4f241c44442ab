"""A result along time: the record with its predictions, the response to a pulse, and scenarios."""
