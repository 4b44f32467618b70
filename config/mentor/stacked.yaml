title:
  en: The stacked pack
  es: La baraja preparada
  fr: Le paquet préparé
  de: Die gelegten Karten
pack: 5D  9C 9H  4D 2S  KC KH
steps:
  - say:
      en: An honest riffle is ragged. The cards fall in twos and threes.
      es: Una mezcla honrada es desigual. Las cartas caen de dos en dos y de tres en tres.
      fr: Un mélange honnête est inégal. Les cartes tombent par deux ou par trois.
      de: Ehrliches Mischen ist unordentlich. Die Karten fallen zu zweit und zu dritt.
    show: square-shuffle
  - say:
      en: This one is perfect, one card from each side. Nobody honest is that good.
      es: Esta es perfecta, una carta de cada lado. Nadie honrado baraja tan bien.
      fr: Celui-ci est parfait, une carte de chaque côté. Personne d’honnête n’est aussi doué.
      de: Das hier ist perfekt, je eine Karte von jeder Seite. So gut ist kein ehrlicher Mensch.
    show: shuffle
  - say:
      en: See what it's for. Put $50 on the Nine.
      es: Mira para qué sirve. Pon $50 en el nueve.
      fr: Voyez à quoi ça sert. Posez $50 sur le neuf.
      de: Sieh, wozu das gut ist. Leg $50 auf die Neun.
    do: bet 50 on 9
  - say:
      en: Deal.
      es: Tira.
      fr: Tirez.
      de: Zieh.
    do: deal
  - say:
      en: Two of a rank make a split, and the bank takes half, copper or no copper. Deal.
      es: Dos del mismo valor son un doblete, y la banca se lleva la mitad, con cobre o sin él. Tira.
      fr: Deux de même valeur font un doublet, et la banque prend la moitié, cuivre ou pas. Tirez.
      de: Zwei gleiche Werte sind ein Doublet, und die Bank nimmt die Hälfte, Kupfer hin oder her. Zieh.
    do: deal
  - say:
      en: An honest pack splits once or twice in a deal. Go on.
      es: Una baraja honrada da uno o dos dobletes por talla. Sigue.
      fr: Un paquet honnête donne un ou deux doublets par taille. Continuez.
      de: Ehrliche Karten bringen ein, zwei Doublets je Taille. Weiter.
    do: deal
closing:
  en: Another! You can't turn this one. Press Call it and name it, and they'll pay you to hush.
  es: "¡Otro! A esta no se le saca partido. Pulsa Veredicto y di cuál es: te pagarán por callar."
  fr: "Encore un ! Ce truc-là ne se retourne pas. Appuyez sur Verdict et nommez-le : on paiera votre silence."
  de: Noch eins! Das kannst du nicht nutzen. Drück auf Urteil und nenn den Trick, dann gibt es Schweigegeld.
