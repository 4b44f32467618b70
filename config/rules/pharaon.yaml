# Faro's European ancestor. Only the payouts are kept, not every custom of its tables.
# Any key of saloon.yaml may be added here.

like: saloon
soda: no               # 26 turns from a face-down pack; the bank pays nothing on the last
