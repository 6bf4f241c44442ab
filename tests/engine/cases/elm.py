VALUES = {"costs": [{"a": 5}]}
