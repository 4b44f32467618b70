title:
  en: Bucking the tiger
  es: Desafiar al tigre
  fr: Défier le tigre
  de: Den Tiger reizen
picture: talk
description:
  en: >-
    A tiger prowls before a setting sun, baring its teeth. Below it lie two cards and stacks of
    chips, between silhouettes of a man and a woman.
  es: >-
    Un tigre ronda ante el sol poniente y enseña los dientes. Debajo hay dos cartas y pilas de
    fichas, entre las siluetas de un hombre y una mujer.
  fr: >-
    Un tigre rôde devant le soleil couchant en montrant les crocs. Dessous, deux cartes et des
    piles de jetons, entre les silhouettes d’un homme et d’une femme.
  de: >-
    Ein Tiger streift zähnefletschend vor der sinkenden Sonne. Darunter liegen zwei Karten und
    Stapel von Jetons, zwischen den Schattenrissen eines Mannes und einer Frau.
text:
  en: >-
    Faro had a language of its own. To play was to “buck the tiger”. Winnings were “velvet”.
    Lose two bets on one turn and you were “whipsawed”. A “piker” scattered small bets, while a
    “plunger” risked all or nothing. A crooked dealer was a “mechanic”, and the lucky stranger
    beside you might be a “capper”, playing for the house.
  es: >-
    El faro tenía su propia jerga. Jugar era «buck the tiger», desafiar al tigre. Las ganancias
    eran «velvet», terciopelo. Quien perdía dos apuestas en un turno quedaba «whipsawed»,
    aserrado. El «piker» repartía apuestas pequeñas; el «plunger» iba a todo o nada. El tallador
    tramposo era un «mechanic», y el afortunado de al lado podía ser un «capper», gancho de la
    casa.
  fr: >-
    Le faro avait son argot. Jouer, c’était « buck the tiger », défier le tigre. Les gains
    étaient du « velvet », du velours. Le « piker » semait de petites mises, le « plunger »
    jouait tout ou rien. Un banquier tricheur était un « mechanic », et votre heureux voisin
    pouvait être un « capper », compère de la maison.
  de: >-
    Faro hatte seine eigene Sprache. Spielen hieß „buck the tiger“, den Tiger reizen. Gewinne
    waren „velvet“, Samt. Wer zwei Einsätze in einem Zug verlor, war „whipsawed“, zersägt. Ein
    „piker“ streute kleine Einsätze, ein „plunger“ wagte alles. Ein falscher Geber hieß
    „mechanic“, und der Glückspilz neben dir war vielleicht ein „capper“, ein Lockvogel des
    Hauses.
source: >-
  Foster, Complete Hoyle (1914); Quinn, Fools of Fortune (1890); Matsell, Vocabulum (1859)
