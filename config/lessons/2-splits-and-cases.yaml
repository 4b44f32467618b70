title:
  en: Splits and the case-keeper
  es: Dobletes y el contador
  fr: Doublets et boulier
  de: Doublet und Zählrahmen
about:
  en: Where the bank gets its edge, and how to dodge it.
  es: De dónde saca la banca su ventaja, y cómo evitarla.
  fr: D’où vient l’avantage de la banque, et comment l’éviter.
  de: Woher die Bank ihren Vorteil hat und wie du ihm ausweichst.
pack: JD  JH JC  4D JS
steps:
  - say:
      en: Put a $5 chip on the Jack.
      es: Pon una ficha de $5 en la jota.
      fr: Posez un jeton de $5 sur le valet.
      de: Leg einen $5-Jeton auf den Buben.
    do: bet 5 on J
  - say:
      en: Press Deal, and watch both cards.
      es: Pulsa Tirar y mira las dos cartas.
      fr: Appuyez sur Tirer et regardez les deux cartes.
      de: Drück auf Ziehen und achte auf beide Karten.
    do: deal
  - say:
      en: "Two Jacks in one turn: a split. The bank takes half your bet, and that is its edge."
      es: "Dos jotas en un turno: un doblete. La banca se lleva media apuesta; esa es su ventaja."
      fr: >-
        Deux valets d’un coup : un doublet. La banque prend la moitié de la mise, c’est son
        avantage.
      de: >-
        Zwei Buben in einem Zug: ein Doublet. Die Bank nimmt den halben Einsatz, das ist ihr
        Vorteil.
    show: loser-pile
  - say:
      en: This card counter, the case-keeper, moves a bead for each card. Three Jacks are out.
      es: El contador corre una cuenta por cada carta que sale. Ya salieron tres jotas.
      fr: Le boulier déplace une boule par carte sortie. Trois valets sont sortis.
      de: Der Zählrahmen schiebt für jede gezeigte Karte eine Perle. Drei Buben sind heraus.
    show: beads J
  - say:
      en: "The last Jack is a “case”: it cannot split, so the bank has no edge. Add a $25 chip."
      es: "La jota que queda es la «última»: sin doblete, la banca no tiene ventaja. Añade $25."
      fr: >-
        Le valet restant est la « dernière » : sans doublet, la banque n’a plus d’avantage.
        Ajoutez $25.
      de: "Der übrige Bube ist die „Letzte“: kein Doublet, kein Vorteil für die Bank. Leg $25 dazu."
    do: bet 25 on J
  - say:
      en: It is an even chance now. Press Deal.
      es: Ahora las probabilidades son iguales. Pulsa Tirar.
      fr: Les chances sont maintenant égales. Appuyez sur Tirer.
      de: Jetzt stehen die Chancen gleich. Drück auf Ziehen.
    do: deal
  - say:
      en: You won. All four Jacks are out, so the card is dead and your stake came home.
      es: "Ganaste. Salieron las cuatro jotas: la carta está muerta y tu apuesta vuelve a ti."
      fr: "Gagné. Les quatre valets sont sortis : la carte est morte et votre mise vous revient."
      de: "Gewonnen. Alle vier Buben sind heraus: Die Karte ist tot, dein Einsatz kommt zurück."
    show: J
closing:
  en: Watch the beads, and you will always know what is left in the box.
  es: Mira las cuentas y siempre sabrás qué queda en la caja.
  fr: "Suivez les boules : vous saurez toujours ce qui reste dans la boîte."
  de: Achte auf die Perlen, dann weißt du immer, was noch im Kasten liegt.
