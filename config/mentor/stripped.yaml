title:
  en: The stripped pack
pack: 5D  4C KH  9D 7S  JC 2H  3H AD  10C 8D
steps:
  - say:
      en: An honest dealer lifts half the pack off the top, like this.
    show: square-shuffle
  - say:
      en: But trimmed cards can be drawn out by the ends. That's a stripped pack.
    show: shuffle
  - say:
      en: It sorts the ends of the layout, A 2 Q K and 6 7 8, from the middle cards. Deal, and see.
    do: deal
  - say:
      en: The King is an end, and it won. Once more.
    do: deal
  - say:
      en: So did the Seven. This deal, the ends are winning. Put $50 amid the A, 2, Q and K.
    do: bet 50 on A-2-Q-K
  - say:
      en: This trick doesn't care who bets most, so bet heavily. Another $50 amid the 6, 7 and 8.
    do: bet 50 on 6-7-8
  - say:
      en: Deal.
    do: deal
  - say:
      en: And again.
    do: deal
closing:
  en: If the ends are losing, copper them. But be sure. A brace box eats a heavy bet alive.
