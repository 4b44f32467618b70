"""Presentation without pygame: gestures, playback and the picture as plain data."""
