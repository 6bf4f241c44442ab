"""Tables from arrays: those of Python, and of MATLAB and NumPy files."""
