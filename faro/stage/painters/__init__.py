"""Painters turn what is shown into items of the picture, each for one part of the table."""
