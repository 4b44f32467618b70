# Faro's harsher city cousin. Only the payout is kept, not every custom of its tables.
# Any key of saloon.yaml may be added here.

like: saloon
split: all             # the bank takes the whole bet when both cards have one rank
