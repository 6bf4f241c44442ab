VALUES = {"costs": [{"a": 5}], "max_units": [2], "design": ["exact"]}
