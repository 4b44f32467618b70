# The mentor's first lesson. These files are written as those in the lessons folder are, and each
# of the others is named after the trick that its table has.

title:
  en: Faro, for matchsticks
  es: Faro, por cerillas
  fr: Le faro, pour des allumettes
  de: Faro um Streichhölzer
pack: 7D  5H QD  QC 3D  9H KC  6D 2C
steps:
  - say:
      en: This is practice money. Put a $5 chip on the Queen. Suits don't matter.
      es: Este dinero es de práctica. Pon una ficha de $5 en la reina. El palo no importa.
      fr: Cet argent est pour de faux. Posez un jeton de $5 sur la dame. La couleur ne compte pas.
      de: Das ist Übungsgeld. Leg einen $5-Jeton auf die Dame. Die Farbe ist egal.
    do: bet 5 on Q
  - say:
      en: "Press Deal. I draw two cards: the first loses, and the second wins."
      es: "Pulsa Tirar. Saco dos cartas: la primera pierde y la segunda gana."
      fr: "Appuyez sur Tirer. Je sors deux cartes : la première perd, la seconde gagne."
      de: "Drück auf Ziehen. Ich ziehe zwei Karten: Die erste verliert, die zweite gewinnt."
    do: deal
  - say:
      en: A Queen came second, so you win $5. Your bet stays until you move it. Deal again.
      es: "La reina salió segunda: ganas $5. Tu apuesta sigue ahí hasta que la muevas. Tira otra vez."
      fr: "Une dame en second : vous gagnez $5. Votre mise reste tant que vous n’y touchez pas. Tirez encore."
      de: Eine Dame kam als zweite, du gewinnst $5. Dein Einsatz bleibt, bis du ihn wegnimmst. Zieh noch mal.
    do: deal
  - say:
      en: A Queen came first, so I take it. That's the whole game. Now $5 on the Nine.
      es: "La reina salió primera: me lo quedo. Ese es todo el juego. Ahora, $5 al nueve."
      fr: "Une dame en premier : je ramasse. Voilà tout le jeu. Maintenant, $5 sur le neuf."
      de: Eine Dame kam als erste, also kassiere ich. Das ist das ganze Spiel. Jetzt $5 auf die Neun.
    do: bet 5 on 9
  - say:
      en: The copper turns a bet round, so it wins if the card loses. Put it on your chip.
      es: "El cobre invierte la apuesta: gana si la carta pierde. Ponlo en tu ficha."
      fr: "Le cuivre inverse la mise : elle gagne si la carte perd. Posez-le sur votre jeton."
      de: "Das Kupfer dreht die Wette um: Sie gewinnt, wenn die Karte verliert. Leg es auf deinen Jeton."
    do: copper 9
  - say:
      en: Deal, and hope the Nine comes first.
      es: Tira, y ojalá el nueve salga primero.
      fr: Tirez, et espérez que le neuf sorte en premier.
      de: Drück auf Ziehen und hoff, dass die Neun zuerst kommt.
    do: deal
  - say:
      en: It lost, so you won. A chip between cards plays them all. Put $5 amid the 6, 7 and 8.
      es: Perdió, así que ganaste. Una ficha entre cartas juega a todas. Pon $5 entre el 6, el 7 y el 8.
      fr: Il perd, donc vous gagnez. Un jeton entre des cartes les joue toutes. Posez $5 entre le 6, le 7 et le 8.
      de: Sie verlor, also gewinnst du. Ein Jeton zwischen Karten gilt für alle. Leg $5 zwischen 6, 7 und 8.
    do: bet 5 on 6-7-8
  - say:
      en: Deal.
      es: Tira.
      fr: Tirez.
      de: Zieh.
    do: deal
closing:
  en: You win as often as you lose, and no system changes that. Now I'll show you a crooked game.
  es: Se gana tanto como se pierde, y no hay sistema que lo cambie. Ahora te enseño un juego con trampa.
  fr: On gagne aussi souvent qu’on perd, et aucun système n’y change rien. Maintenant, voyons un jeu truqué.
  de: Du gewinnst so oft, wie du verlierst, und kein System ändert das. Jetzt zeige ich dir ein falsches Spiel.
