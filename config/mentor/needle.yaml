title:
  en: The needle tell
  es: La aguja delatora
  fr: L’aiguille indicatrice
  de: Die verräterische Nadel
pack: 5D  4C 8H  KD 7S  3C 9H  JH 2D
steps:
  - say:
      en: Every box has a little pin in its right side. Keep an eye on mine, and deal.
      es: Toda caja tiene una agujita en el lado derecho. No pierdas de vista la mía, y tira.
      fr: Toute boîte a une petite aiguille sur le côté droit. Gardez l’œil sur la mienne, et tirez.
      de: Jeder Kasten hat rechts eine kleine Nadel. Behalt meine im Auge und zieh.
    do: deal
  - say:
      en: There, it's crept out. That means the next loser is a Jack, Queen or King. Press the pin.
      es: Ahí, ya asomó. Eso es que la próxima perdedora es jota, reina o rey. Pulsa la aguja.
      fr: Là, elle pointe. La prochaine perdante est donc un valet, une dame ou un roi. Appuyez sur l’aiguille.
      de: Da, sie schaut heraus. Also verliert als Nächstes Bube, Dame oder König. Drück auf die Nadel.
    show: box
  - plunge: quill bets 10 on J-Q-K coppered
    say:
      en: Mr. Quill knows it too. That's why he is always right about the courts. Deal.
      es: El señor Quill también lo sabe. Por eso acierta siempre con las figuras. Tira.
      fr: M. Quill le sait aussi. Voilà pourquoi il ne se trompe jamais sur les figures. Tirez.
      de: Herr Quill weiß das auch. Darum irrt er sich bei den Bildern nie. Zieh.
    do: deal
  - say:
      en: The King lost, and the pin is back in. No pin, no bet. Deal.
      es: Perdió el rey, y la aguja se escondió. Sin aguja no hay apuesta. Tira.
      fr: Le roi a perdu, et l’aiguille est rentrée. Pas d’aiguille, pas de mise. Tirez.
      de: Der König verlor, und die Nadel ist wieder drin. Keine Nadel, kein Einsatz. Zieh.
    do: deal
  - say:
      en: It's out again. Put $50 just below the Queen, where it covers all three courts.
      es: Otra vez asoma. Pon $50 justo debajo de la reina, donde cubre las tres figuras.
      fr: La revoilà. Posez $50 juste sous la dame, pour couvrir les trois figures.
      de: Da ist sie wieder. Leg $50 knapp unter die Dame, das deckt alle drei Bilder.
    do: bet 50 on J-Q-K
  - say:
      en: They're going to lose, so copper it.
      es: Van a perder, así que ponle el cobre.
      fr: Elles vont perdre, alors posez le cuivre.
      de: Sie werden verlieren, also Kupfer darauf.
    do: copper J-Q-K
  - say:
      en: Deal.
      es: Tira.
      fr: Tirez.
      de: Zieh.
    do: deal
closing:
  en: Then press Clear, and wait for the pin. A loose pin moves for no reason, so test it first.
  es: Luego pulsa Retirar y espera a la aguja. Una aguja floja se mueve sin motivo, así que compruébala antes.
  fr: "Ensuite, appuyez sur Retirer et guettez l’aiguille. Mal fixée, elle bouge sans raison : vérifiez d’abord."
  de: Dann drück auf Abräumen und warte auf die Nadel. Eine lockere wackelt ohne Grund, also prüf sie erst.
