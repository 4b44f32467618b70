"""The table scene: what a gesture means, and the order in which events are shown."""
