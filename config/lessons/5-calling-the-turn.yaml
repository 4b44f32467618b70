title:
  en: Calling the turn
  es: Cantar el turno
  fr: Annoncer le coup
  de: Den Zug ansagen
about:
  en: Name the order of the last cards, at 4 to 1.
  es: Acierta el orden de las últimas cartas, a 4 contra 1.
  fr: Annoncez l’ordre des dernières cartes, à 4 contre 1.
  de: Nenne die Folge der letzten Karten, für 4 zu 1.
pack: >-
  3S JC 9D 4C 3D 8H 9C 2S 6S 10H AC JH 5H
  6D 9S 7H 3C QC 8C QD KH 5C 2H AD 7S QS
  7C JD 10D AS 8D JS 4H 7D 6H 4D KD 10C 10S
  3H 2C 5D 5S 8S AH KS QH 2D 6C 9H KC 4S
turns_before: 23
steps:
  - say:
      en: "The deal is nearly over: five cards are left. Press Deal."
      es: "La talla casi ha terminado: quedan cinco cartas. Pulsa Tirar."
      fr: "La taille s’achève : il reste cinq cartes. Appuyez sur Tirer."
      de: "Die Taille ist fast zu Ende: Fünf Karten sind übrig. Drück auf Ziehen."
    do: deal
  - say:
      en: "The beads tell you the last three: a Four, a Nine and a King. But in what order?"
      es: "Las cuentas revelan las tres últimas: un cuatro, un nueve y un rey. ¿En qué orden?"
      fr: "Les boules révèlent les trois dernières : un quatre, un neuf, un roi. Dans quel ordre ?"
      de: "Die Perlen verraten die letzten drei: Vier, Neun und König. Aber in welcher Folge?"
    show: case-keeper
  - say:
      en: "Call the turn for $5: press the Nine, and then the King."
      es: "Canta el turno por $5: pulsa el nueve y luego el rey."
      fr: "Annoncez le coup pour $5 : appuyez sur le neuf, puis sur le roi."
      de: "Sag den Zug für $5 an: Drück auf die Neun, dann auf den König."
    do: call 9 K for 5
  - say:
      en: If they come in just that order, you win 4 to 1. Press Deal.
      es: Si salen justo en ese orden, ganas 4 contra 1. Pulsa Tirar.
      fr: S’ils sortent dans cet ordre, vous gagnez 4 contre 1. Appuyez sur Tirer.
      de: Kommen sie genau so, gewinnst du 4 zu 1. Drück auf Ziehen.
    do: deal
  - say:
      en: You won $20! The card left in the box is the hock. It is shown, but never played.
      es: ¡Ganaste $20! La carta que queda en la caja es el hock. Se muestra, pero no juega.
      fr: >-
        Vous gagnez $20 ! La carte restée dans la boîte est le hock : on la montre sans la
        jouer.
      de: >-
        Du gewinnst $20! Die Karte im Kasten ist der Hock. Sie wird gezeigt, aber nicht
        gespielt.
    show: box
closing:
  en: Mind you, there are six orders, so fair odds would be 5 to 1. This pack was set for you.
  es: "Ojo: hay seis órdenes, así que lo justo sería 5 contra 1. Esta baraja estaba preparada."
  fr: "Attention : avec six ordres, la juste cote serait de 5 contre 1. Ce paquet était préparé."
  de: "Aber Vorsicht: Bei sechs Folgen wären 5 zu 1 fair. Diese Karten waren für dich gelegt."
