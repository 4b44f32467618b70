"""Whole stories played by model players, to show that skill pays."""
