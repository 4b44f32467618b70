title:
  en: A very thin edge
  es: Una ventaja muy pequeña
  fr: Un avantage bien mince
  de: Ein hauchdünner Vorteil
picture: odds
description:
  en: >-
    A brass balance, almost level. One pan holds stacks of chips. The other holds a pair of
    Eights, and hangs a little lower.
  es: >-
    Una balanza de latón, casi nivelada. En un platillo hay pilas de fichas. El otro, con un par
    de ochos, cuelga un poco más bajo.
  fr: >-
    Une balance de laiton, presque à l’équilibre. Un plateau porte des piles de jetons. L’autre,
    avec une paire de huit, pend un peu plus bas.
  de: >-
    Eine Messingwaage, fast im Gleichgewicht. In einer Schale liegen Stapel von Jetons. Die
    andere hält zwei Achten und hängt ein wenig tiefer.
text:
  en: >-
    A card is as likely to win as to lose, and pays even money. So how does the bank live? On
    splits: when both cards of a turn match, it takes half of each bet on them. That happens
    about three times in two deals. It also gains when players call the last turn, paying 4 to 1
    where 5 to 1 would be fair.
  es: >-
    Una carta tiene igual probabilidad de ganar que de perder, y paga a la par. ¿De qué vive la
    banca? De los dobletes: si las dos cartas del turno coinciden, se lleva media apuesta.
    Ocurre unas tres veces cada dos tallas. También gana cuando se canta el último turno: paga 4
    contra 1, y lo justo sería 5 contra 1.
  fr: >-
    Une carte a autant de chances de gagner que de perdre, et paie à égalité. De quoi vit la
    banque ? Des doublets : quand les deux cartes d’un coup sont pareilles, elle prend la moitié
    des mises. Cela arrive environ trois fois en deux tailles. Et elle paie l’annonce du dernier
    coup 4 contre 1, au lieu de 5.
  de: >-
    Eine Karte gewinnt so oft, wie sie verliert, und zahlt eins zu eins. Wovon lebt also die
    Bank? Vom Doublet: Sind beide Karten eines Zugs gleich, nimmt sie den halben Einsatz. Das
    geschieht etwa dreimal in zwei Taillen. Und für die Ansage des letzten Zugs zahlt sie 4 zu
    1, wo 5 zu 1 fair wäre.
source: >-
  Foster, Complete Hoyle (1914)
