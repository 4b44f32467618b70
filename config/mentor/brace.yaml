title:
  en: The brace box
  es: La caja trucada
  fr: La boîte truquée
  de: Der präparierte Kasten
pack: 2D  4C 9H  KD 5S  8C 2H  3C JD
steps:
  - plunge: pete bets 40 on 9
    say:
      en: Pete has $40 on the Nine, the heaviest bet here. Deal, and watch the card that I draw.
      es: Pete lleva $40 al nueve, la mayor apuesta de la mesa. Pulsa Tirar y mira la carta que saco.
      fr: Pete a $40 sur le neuf, la plus grosse mise ici. Appuyez sur Tirer, et regardez la carte que je sors.
      de: Pete hat $40 auf der Neun, den höchsten Einsatz hier. Drück auf Ziehen und achte auf meine Karte.
    do: deal
  - say:
      en: He should have won. But I let two cards out as one. See the second edge? Press that card.
      es: Debía ganar. Pero solté dos cartas como una. ¿Ves el segundo borde? Pulsa esa carta.
      fr: Il aurait dû gagner. Mais j’ai lâché deux cartes pour une. Vous voyez le second bord ? Appuyez sur cette carte.
      de: Er hätte gewonnen. Aber ich habe zwei Karten als eine gezogen. Siehst du die zweite Kante? Drück auf die Karte.
    show: loser-pile
  - plunge: pete bets 40 on J
    say:
      en: The box robs the heaviest bet, so bet less, against it. Put $25 on Pete's Jack.
      es: La caja roba a la mayor apuesta, así que apuesta menos, y en contra. Pon $25 en la jota de Pete.
      fr: "La boîte vole la plus grosse mise : misez moins, et contre elle. Posez $25 sur le valet de Pete."
      de: Der Kasten bestiehlt den höchsten Einsatz, also setz weniger, und dagegen. Leg $25 auf Petes Buben.
    do: bet 25 on J
  - say:
      en: Now copper it, so that you win when he loses. A right-click on your chip does it too.
      es: Ahora ponle el cobre, para ganar cuando él pierda. También vale un clic derecho en tu ficha.
      fr: Posez le cuivre, pour gagner quand il perd. Un clic droit sur votre jeton le fait aussi.
      de: Nun das Kupfer darauf, damit du gewinnst, wenn er verliert. Ein Rechtsklick auf deinen Jeton tut es auch.
    do: copper J
  - say:
      en: Deal until a Jack comes.
      es: Tira hasta que salga una jota.
      fr: Tirez jusqu’à ce qu’un valet sorte.
      de: Zieh, bis ein Bube kommt.
    do: deal
  - say:
      en: Not yet. Deal.
      es: Todavía no. Tira.
      fr: Pas encore. Tirez.
      de: Noch nicht. Zieh.
    do: deal
  - say:
      en: Patience. Deal.
      es: Paciencia. Tira.
      fr: Patience. Tirez.
      de: Geduld. Zieh.
    do: deal
  - say:
      en: I robbed Pete, and had to pay you. But it won't work every time, so never stake over a quarter of your purse.
      es: Le robé a Pete y tuve que pagarte. Pero no sale siempre, así que nunca apuestes más de un cuarto de tu bolsa.
      fr: "J’ai volé Pete, et j’ai dû vous payer. Mais cela rate parfois : jamais plus d’un quart de votre bourse."
      de: Ich habe Pete bestohlen und musste dich bezahlen. Das klappt nicht immer, also setz höchstens ein Viertel.
closing:
  en: Not every box is crooked, and honest dealers fidget. Catch two or three signs before you trust them.
  es: No toda caja está trucada, y los honrados también tienen tics. Pesca dos o tres señales antes de fiarte.
  fr: Toutes les boîtes ne sont pas truquées, et les honnêtes gens ont des tics. Attendez deux ou trois signes.
  de: Nicht jeder Kasten ist präpariert, und auch Ehrliche zappeln. Trau der Sache erst nach zwei, drei Zeichen.
