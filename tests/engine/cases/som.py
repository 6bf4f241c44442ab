SAMPLE = "som-unfolding"
SAMPLES = {"width": "som-letters"}
VALUES = {
    "weights": [{"W": [[unit / 64, 0.5] for unit in range(64)]}],
    "width": ["none", 4],
}
CONTEXTS = {"topology": {"map_height": "auto"}}
