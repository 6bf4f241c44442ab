VALUES = {"costs": [{"dry bearing": 10}]}
