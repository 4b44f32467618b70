"""The ways of playing, one to a folder, and what they share."""
