title:
  en: The case-keeper
  es: El contador
  fr: Le boulier
  de: Der Zählrahmen
picture: case-keeper
description:
  en: >-
    A wooden frame like an abacus. Thirteen small cards run down its middle, each with a wire of
    four beads beside it. A hand points at the Queen’s beads.
  es: >-
    Un marco de madera como un ábaco. Por el centro bajan trece cartas pequeñas, cada una con un
    alambre de cuatro cuentas. Una mano señala las cuentas de la reina.
  fr: >-
    Un cadre de bois semblable à un boulier. Treize petites cartes en occupent le milieu,
    chacune avec sa tige de quatre boules. Une main montre celles de la dame.
  de: >-
    Ein Holzrahmen wie ein Abakus. In der Mitte stehen dreizehn kleine Karten, jede mit einem
    Draht mit vier Perlen. Eine Hand zeigt auf die Perlen der Dame.
text:
  en: >-
    At faro, the house counted the cards for you. This frame has thirteen wires of four beads,
    and a bead slides over as each card shows. The last card of a rank is a “case”. It cannot
    come in a pair, so the bank has no edge on it. Some players bet on nothing else, which was
    thought bad manners.
  es: >-
    En el faro, la casa contaba las cartas por ti. Este marco tiene trece alambres con cuatro
    cuentas, y se corre una por cada carta que sale. La «última» de un valor no puede salir en
    pareja, así que la banca no tiene ventaja sobre ella. Algunos no apostaban a otra cosa, lo
    que se consideraba de mala educación.
  fr: >-
    Au faro, la maison comptait les cartes pour vous. Ce cadre porte treize tiges de quatre
    boules, et une boule glisse à chaque carte sortie. La « dernière » d’une valeur ne peut
    former de paire : la banque n’a sur elle aucun avantage. Certains ne misaient sur rien
    d’autre, ce qui passait pour impoli.
  de: >-
    Beim Faro zählte das Haus die Karten für dich. Der Rahmen hat dreizehn Drähte mit je vier
    Perlen, und für jede gezeigte Karte rückt eine weiter. Die „Letzte“ eines Werts kann nicht
    als Paar kommen, also hat die Bank bei ihr keinen Vorteil. Manche setzten auf nichts
    anderes, was als unfein galt.
source: >-
  Foster, Complete Hoyle (1914); Quinn, Fools of Fortune (1890)
