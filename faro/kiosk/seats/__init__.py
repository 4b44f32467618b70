"""A table that up to four visitors share, each from a rail of their own."""
