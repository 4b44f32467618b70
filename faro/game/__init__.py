"""Running games: the dealing box, a night's play, scripts and replays."""
