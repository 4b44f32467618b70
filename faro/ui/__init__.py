"""The window, the painters and the scenes: the only package that uses pygame."""
