"""Faro, the banking card game of the American West."""
