"""The faro table: its state, its painters, and the scene that joins them to a host."""
