# An older bank's advantage. Only the payout is kept, not every custom of such tables.
# Any key of saloon.yaml may be added here.

like: saloon
hock: bank             # a bet on the last card in the box goes to the bank
