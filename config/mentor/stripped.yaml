title:
  en: The stripped pack
  es: La baraja recortada
  fr: Le paquet biseauté
  de: Die beschnittenen Karten
pack: 5D  4C KH  9D 7S  JC 2H  3H AD  10C 8D
steps:
  - say:
      en: An honest dealer lifts half the pack off the top, like this.
      es: Un tallador honrado levanta la mitad de arriba, así.
      fr: Un banquier honnête soulève la moitié du paquet, comme ceci.
      de: Ein ehrlicher Geber hebt die obere Hälfte ab, so.
    show: square-shuffle
  - say:
      en: But trimmed cards can be pulled out lengthwise. That's a stripped pack.
      es: Pero unas cartas afeitadas se pueden sacar a lo largo. Eso es una baraja recortada.
      fr: Mais des cartes rognées se tirent en long. C’est un paquet biseauté.
      de: Aber mit schrägem Rand lassen sie sich längs herausziehen. Das sind beschnittene Karten.
    show: shuffle
  - say:
      en: The cards with studs are called the ends. In this pack they mostly win, or mostly lose. Deal, and see.
      es: Las cartas con tachuelas son los extremos. En esta baraja casi siempre ganan, o casi siempre pierden. Tira y verás.
      fr: Les cartes cloutées sont les bouts. Dans ce jeu, elles gagnent presque toutes, ou perdent. Tirez, et voyez.
      de: Die Karten mit Nieten heißen die Enden. In diesem Spiel gewinnen sie meist, oder sie verlieren meist. Zieh.
    do: deal
  - say:
      en: The King is an end, and it won. Once more.
      es: El rey es un extremo, y ganó. Otra vez.
      fr: Le roi est un bout, et il a gagné. Encore.
      de: Der König gehört zu den Enden und hat gewonnen. Noch einmal.
    do: deal
  - say:
      en: So did the Seven. This deal, the ends are winning. Put $50 amid the A, 2, Q and K.
      es: El siete también. En esta talla ganan los extremos. Pon $50 entre A, 2, Q y K.
      fr: Le sept aussi. Dans cette taille, les bouts gagnent. Posez $50 entre A, 2, Q et K.
      de: Die Sieben auch. In dieser Taille gewinnen die Enden. Leg $50 zwischen A, 2, Q und K.
    do: bet 50 on A-2-Q-K
  - say:
      en: This trick doesn't care who bets most, so bet heavily. Another $50 amid the 6, 7 and 8.
      es: A este truco le da igual quién apuesta más, así que apuesta fuerte. Otros $50 entre el 6, el 7 y el 8.
      fr: Ce truc se moque de qui mise le plus, alors misez gros. Encore $50 entre le 6, le 7 et le 8.
      de: Diesem Trick ist egal, wer am meisten setzt, also setz hoch. Noch mal $50 zwischen 6, 7 und 8.
    do: bet 50 on 6-7-8
  - say:
      en: Deal.
      es: Tira.
      fr: Tirez.
      de: Zieh.
    do: deal
  - say:
      en: And again.
      es: Y otra vez.
      fr: Et encore.
      de: Und noch mal.
    do: deal
closing:
  en: If the ends are losing, copper them. But be sure. A brace box eats a heavy bet alive.
  es: Si los extremos pierden, ponles el cobre. Pero asegúrate. Una caja trucada se come viva una apuesta fuerte.
  fr: Si les bouts perdent, posez le cuivre. Mais vérifiez. Une boîte truquée ne fait qu’une bouchée d’une grosse mise.
  de: Verlieren die Enden, nimm das Kupfer. Aber sei dir sicher. Ein präparierter Kasten frisst hohe Einsätze roh.
