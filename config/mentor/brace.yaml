title:
  en: The brace box
pack: 2D  4C 9H  KD 5S  8C 2H  3C JD
steps:
  - plunge: pete bets 40 on 9
    say:
      en: Pete has $40 on the Nine, the heaviest bet here. Deal, and watch the card that I draw.
    do: deal
  - say:
      en: He should have won. But I let two cards out as one. See the second edge? Press that card.
    show: loser-pile
  - plunge: pete bets 40 on J
    say:
      en: The box robs the heaviest bet, so bet less, against it. Put $25 on Pete's Jack.
    do: bet 25 on J
  - say:
      en: Now copper it, so that you win when he loses. A right-click on your chip does it too.
    do: copper J
  - say:
      en: Deal until a Jack comes.
    do: deal
  - say:
      en: Not yet. Deal.
    do: deal
  - say:
      en: Patience. Deal.
    do: deal
closing:
  en: The dealer robbed Pete, and had to pay you. Not every box is crooked, so watch before you bet.
