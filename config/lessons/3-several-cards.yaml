title:
  en: One chip, several cards
  es: Una ficha, varias cartas
  fr: Un jeton, plusieurs cartes
  de: Ein Jeton, mehrere Karten
about:
  en: Bets between cards, on corners, and with the marker.
  es: Apuestas entre cartas, en las esquinas y con la marca.
  fr: Les mises entre les cartes, sur les coins et avec la marque.
  de: Einsätze zwischen Karten, auf Ecken und mit der Marke.
pack: 7D  3H KD  QH KC  5D 6H  2C 9D
steps:
  - say:
      en: A chip between two cards backs both. Put $5 between the Queen and the King.
      es: Una ficha entre dos cartas juega a ambas. Pon $5 entre la reina y el rey.
      fr: Un jeton entre deux cartes les joue toutes deux. Posez $5 entre la dame et le roi.
      de: Ein Jeton zwischen zwei Karten gilt für beide. Leg $5 zwischen Dame und König.
    do: bet 5 on Q-K
  - say:
      en: Whichever of the two comes first decides the bet. Press Deal.
      es: La primera de las dos que salga decide la apuesta. Pulsa Tirar.
      fr: La première des deux qui sort décide de la mise. Appuyez sur Tirer.
      de: Die erste der beiden, die kommt, entscheidet. Drück auf Ziehen.
    do: deal
  - say:
      en: The King won, and so did you. Press Deal again.
      es: Ganó el rey, y tú también. Pulsa Tirar otra vez.
      fr: Le roi gagne, et vous aussi. Appuyez encore sur Tirer.
      de: Der König gewinnt, und du mit ihm. Drück wieder auf Ziehen.
    do: deal
  - say:
      en: >-
        One card lost and one won: a stand-off. Now drag your chip to the top right corner of
        the Six.
      es: >-
        Una perdió y otra ganó: empate. Ahora arrastra tu ficha a la esquina superior derecha
        del seis.
      fr: >-
        L’une perd, l’autre gagne : coup nul. Posez le jeton sur le coin en haut à
        droite du six.
      de: >-
        Eine verliert, eine gewinnt: unentschieden. Zieh deinen Jeton auf die rechte obere Ecke
        der Sechs.
    do: move Q-K to 4-6
  - say:
      en: >-
        An outer corner skips a card: you back the Six and the Four, but not the Five. Press
        Deal.
      es: >-
        Una esquina exterior salta una carta: juegas al seis y al cuatro, no al cinco. Pulsa
        Tirar.
      fr: >-
        Un coin extérieur saute une carte : vous jouez le six et le quatre, pas le cinq. Appuyez
        sur Tirer.
      de: >-
        Eine äußere Ecke überspringt eine Karte: Du spielst Sechs und Vier, nicht die Fünf.
        Drück auf Ziehen.
    do: deal
  - say:
      en: The Six won. Cards that lie far apart need the marker. First put $5 on the Ace.
      es: Ganó el seis. Para cartas alejadas se usa la marca. Primero pon $5 en el as.
      fr: Le six gagne. Pour des cartes éloignées, il faut la marque. Posez d’abord $5 sur l’as.
      de: >-
        Die Sechs gewinnt. Für weit entfernte Karten gibt es die Marke. Leg zuerst $5 auf das
        Ass.
    do: bet 5 on A
  - say:
      en: Put the marker on the Nine. Your one chip then backs the Ace and the Nine.
      es: Pon la marca en el nueve. Tu ficha jugará al as y al nueve.
      fr: Posez la marque sur le neuf. Votre jeton jouera l’as et le neuf.
      de: Leg die Marke auf die Neun. Dein Jeton gilt dann für Ass und Neun.
    do: move A to A-9
  - say:
      en: Press Deal.
      es: Pulsa Tirar.
      fr: Appuyez sur Tirer.
      de: Drück auf Ziehen.
    do: deal
closing:
  en: The Nine won. More cards decide a bet sooner, but it still pays even money.
  es: Ganó el nueve. Con más cartas la apuesta se decide antes, pero paga lo mismo.
  fr: Le neuf gagne. Avec plus de cartes, la mise se décide plus vite, mais rapporte autant.
  de: Die Neun gewinnt. Mehr Karten entscheiden schneller, der Gewinn bleibt eins zu eins.
