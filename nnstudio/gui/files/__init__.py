"""Opening, making, saving and exporting."""
