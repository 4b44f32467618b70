"""The signs that give a crooked dealer away, each drawn at a strength from 0 (honest) to 1."""
