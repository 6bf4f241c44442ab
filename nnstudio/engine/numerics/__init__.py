"""What the rules are made of: compiled kernels, transfer functions, random numbers and weight layouts."""
