"""Exact chances and edges, as fractions."""
