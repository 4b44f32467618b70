# How an ordinary night begins. Amounts are dollars.

purse: 200       # what the player sits down with
bank: 5000       # the dealer's fortune; win it all to break the bank
rules: saloon    # the name of a file in the rules folder, without ".yaml"

# The punters who sit first, by the names of their files in the punters folder.
company:
  - pete
  - avery
  - professor
  - harlan
