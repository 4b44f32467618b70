"""A toolkit of pictures, controls, pages and themes, which knows nothing of faro."""
