# A punter of your own. "company" in kiosk.yaml gives him his seat, by the name of this file.
# Only name, purse, picks and stakes are needed. A text may be given once, or for each language.

name: Silver Sam       # up to 14 letters fit
portrait: stranger     # or a picture beside this file, as in: sam.png
purse: 150
picks:
  system: favourite    # or random, cases, follow and more
  spots: queen, 7
stakes:
  system: flat
  amount: 5

story:
  en: Sam has backed the same two cards since the day he came to town.
  es: Sam apuesta a las mismas dos cartas desde que llegó al pueblo.
  fr: Sam mise sur les deux mêmes cartes depuis son arrivée en ville.
  de: Seit er in der Stadt ist, setzt Sam auf dieselben zwei Karten.

says:
  wins:
    - en: I knew it would come.
      es: Sabía que saldría.
      fr: Je savais qu’elle sortirait.
      de: Ich wusste, dass sie kommt.
