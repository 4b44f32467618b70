# The customs in J. P. Quinn's "Fools of Fortune" (1890).
# Any key of saloon.yaml may be added here.

like: saloon
bar: until_lifted      # a barred stack sits out until its owner says otherwise
case_limit: 25         # a smaller limit on the last card of a rank, where the bank has no edge
parlays: unlimited     # the running limit still holds
