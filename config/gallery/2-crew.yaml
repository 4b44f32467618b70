title:
  en: The table and its crew
  es: La mesa y su personal
  fr: La table et son équipe
  de: Der Tisch und seine Leute
picture: crew
description:
  en: >-
    Four silhouettes at a green table under a lamp. The dealer sits behind his box, between a
    man on a high chair and a woman in a plumed hat. In front, a bearded man works a frame of
    beads.
  es: >-
    Cuatro siluetas en una mesa verde, bajo una lámpara. El tallador está tras su caja, entre un
    hombre en una silla alta y una mujer con sombrero de plumas. Delante, un hombre con barba
    maneja un ábaco.
  fr: >-
    Quatre silhouettes à une table verte, sous une lampe. Le banquier est derrière sa boîte,
    entre un homme sur une chaise haute et une femme au chapeau à plumes. Devant, un barbu tient
    un boulier.
  de: >-
    Vier Schattenrisse an einem grünen Tisch unter einer Lampe. Der Geber sitzt hinter seinem
    Kasten, zwischen einem Mann auf einem hohen Stuhl und einer Frau mit Federhut. Vorn bedient
    ein Bärtiger einen Rahmen mit Perlen.
text:
  en: >-
    It took three to run a faro table. The dealer drew the cards from the box, took the losing
    bets and paid the winners. At his right sat the lookout, watching the play. Across the
    table, the case-keeper counted every card that came out. The players, called punters, all
    bet against the bank.
  es: >-
    Una mesa de faro necesitaba tres personas. El tallador sacaba las cartas de la caja, cobraba
    las apuestas perdidas y pagaba las ganadas. A su derecha, el vigilante observaba el juego.
    Enfrente, el encargado del contador anotaba cada carta que salía. Los jugadores, llamados
    puntos, apostaban todos contra la banca.
  fr: >-
    Il fallait trois personnes pour tenir une table de faro. Le banquier tirait les cartes de la
    boîte, ramassait les mises perdantes et payait les gagnantes. À sa droite, le guetteur
    surveillait le jeu. En face, le teneur du boulier comptait chaque carte sortie. Les joueurs,
    ou pontes, misaient tous contre la banque.
  de: >-
    Für einen Farotisch brauchte es drei Leute. Der Geber zog die Karten aus dem Kasten, strich
    verlorene Einsätze ein und zahlte die Gewinner aus. Zu seiner Rechten wachte der Aufpasser
    über das Spiel. Gegenüber zählte ein Dritter am Zählrahmen jede Karte mit. Alle Spieler
    setzten gegen die Bank.
source: >-
  Foster, Complete Hoyle (1914); Quinn, Fools of Fortune (1890)
