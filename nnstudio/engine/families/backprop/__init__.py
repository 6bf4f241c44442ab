"""The multilayer network trained by back-propagation."""
