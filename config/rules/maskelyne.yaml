# The deal as J. N. Maskelyne gives it in "Sharps and Flats" (1894).
# Any key of saloon.yaml may be added here.

like: saloon
first_card: wins       # the card laid beside the box wins, and the one left in it loses
