# The mentor's first lesson. These files are written as those in the lessons folder are, and each
# of the others is named after the trick that its table has.

title:
  en: Faro, for matchsticks
pack: 7D  5H QD  QC 3D  9H KC  6D 2C
steps:
  - say:
      en: This is practice money. Drag a $5 chip onto the Queen. Suits don't matter.
    do: bet 5 on Q
  - say:
      en: "Press Deal. I draw two cards: the first loses, and the second wins."
    do: deal
  - say:
      en: A Queen came second, so you win $5. Your bet stays until you move it. Deal again.
    do: deal
  - say:
      en: A Queen came first, so I take it. That's the whole game. Now $5 on the Nine.
    do: bet 5 on 9
  - say:
      en: The copper turns a bet round, so it wins if the card loses. Drag it onto your chip.
    do: copper 9
  - say:
      en: Deal, and hope the Nine comes first.
    do: deal
  - say:
      en: It lost, so you won. A chip between cards plays them all. Put $5 amid the 6, 7 and 8.
    do: bet 5 on 6-7-8
  - say:
      en: Deal.
    do: deal
closing:
  en: You win as often as you lose, and no system changes that. Now I'll show you a crooked game.
