"""Scripts that build and check the game, and are not shipped with it."""
