"""What `tools.bake_sounds` makes its effects, room tones and tunes from."""
