title:
  en: The needle tell
pack: 5D  4C 8H  KD 7S  3C 9H  JH 2D
steps:
  - say:
      en: Every box has a little pin in its right side. Keep an eye on mine, and deal.
    do: deal
  - say:
      en: There, it's crept out. That means the next loser is a Jack, Queen or King. Press the pin.
    show: box
  - plunge: quill bets 10 on J-Q-K coppered
    say:
      en: Mr. Quill knows it too. That's why he is always right about the courts. Deal.
    do: deal
  - say:
      en: The King lost, and the pin is back in. No pin, no bet. Deal.
    do: deal
  - say:
      en: It's out again. Put $50 just below the Queen, where it covers all three courts.
    do: bet 50 on J-Q-K
  - say:
      en: They're going to lose, so copper it.
    do: copper J-Q-K
  - say:
      en: Deal.
    do: deal
closing:
  en: Then press Clear, and wait for the pin. A loose pin moves for no reason, so test it first.
