"""The Gold Ring: its houses, its scenes, each night's lots, and the player's way through it."""
