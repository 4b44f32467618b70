# The saloon game, as dealt in the American West. Every other set of rules starts from this
# one, so a change here reaches them all. Amounts are dollars: 0.25 is a quarter.

minimum: 1             # the smallest stack
limit: 50              # the most that one punter may have on one rank
case_limit: none       # or an amount: the limit on a rank with one card left
parlays: 2             # how often winnings may be added to a stack; or unlimited
running_limit: 200     # the most that parlays may bring onto one rank

first_card: loses      # or wins: the card laid beside the box wins, and the one left in it loses
split: half            # or all: what the bank takes when both cards have one rank
high_card_pair: split  # or push: a pair costs a bet on the high card nothing
bar: one_turn          # or until_lifted: how long a barred stack sits out
hock: returned         # or bank: who gets a bet on the last card in the box
soda: yes              # or no: the pack lies face down; 26 turns, no hock and no calls

call_pays: 4 to 1      # for naming the order of the last turn
cat_hop_pays: 2 to 1   # the same, when the last three cards hold a pair or are all alike
