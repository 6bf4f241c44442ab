"""The Python interface. `nnstudio` itself offers its names."""
