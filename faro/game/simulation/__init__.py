"""Many nights with no display, summed up."""
