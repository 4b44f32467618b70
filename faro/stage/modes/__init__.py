"""Ways of playing. Each is a host for the one table scene."""
