"""Makes every picture in the manual from the running game."""
