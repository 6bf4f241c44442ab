SAMPLE = "art1-letters"
CONTEXTS = {"choice": {"rule": "hagan"}}

VALUES = {"epochs": [1], "choice": [3]}
