"""The parts of the window. Each reads the session and changes it, and none knows another."""
