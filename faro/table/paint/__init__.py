"""Turning the table's state into a picture."""
