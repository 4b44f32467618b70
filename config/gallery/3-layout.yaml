title:
  en: The layout
  es: El tapete
  fr: Le tableau
  de: Das Tableau
picture: layout
description:
  en: >-
    Thirteen spades on green cloth, seen from above. Ace to Six run leftwards along the far row,
    the Seven stands alone at the end, and Eight to King come back along the near row. Chips lie
    on cards and between them.
  es: >-
    Trece picas sobre un tapete verde, vistas desde arriba. Del as al seis van hacia la
    izquierda por la fila del fondo, el siete queda solo en el extremo, y del ocho al rey
    vuelven por la fila cercana. Hay fichas sobre las cartas y entre ellas.
  fr: >-
    Treize piques sur un tapis vert, vus de dessus. De l’as au six, la rangée du fond va vers la
    gauche ; le sept est seul au bout ; du huit au roi, la rangée de devant revient. Des jetons
    sont posés sur les cartes et entre elles.
  de: >-
    Dreizehn Pikkarten auf grünem Tuch, von oben gesehen. Ass bis Sechs laufen in der hinteren
    Reihe nach links, die Sieben liegt allein am Ende, Acht bis König laufen vorn zurück. Jetons
    liegen auf und zwischen den Karten.
text:
  en: >-
    Thirteen cards lie on the cloth, one of each rank. Where a chip rests is the whole bet: on
    one card, between two, or on a corner. Chips were white, red and blue, and a red was worth
    five whites. To back a card to lose, a player topped the stack with a copper cent. Later a
    checker or button did the job.
  es: >-
    Sobre el paño hay trece cartas, una de cada valor. El lugar de la ficha lo dice todo: en una
    carta, entre dos o en una esquina. Había fichas blancas, rojas y azules; una roja valía
    cinco blancas. Para apostar a que una carta perdía, se ponía encima un centavo de cobre.
    Después se usó una pieza de damas o un botón.
  fr: >-
    Treize cartes figurent sur le tapis, une par valeur. La place du jeton dit toute la mise :
    sur une carte, entre deux ou sur un coin. Les jetons étaient blancs, rouges et bleus ; un
    rouge valait cinq blancs. Pour jouer une carte perdante, on coiffait sa pile d’un cent de
    cuivre, plus tard d’un pion ou d’un bouton.
  de: >-
    Dreizehn Karten liegen auf dem Tuch, von jedem Wert eine. Der Platz des Jetons bestimmt die
    Wette: auf einer Karte, zwischen zweien oder auf einer Ecke. Jetons waren weiß, rot und
    blau; ein roter galt fünf weiße. Wer auf Verlieren setzte, legte einen Kupfercent obenauf,
    später einen Damestein oder Knopf.
source: >-
  Foster, Complete Hoyle (1914); Matsell, Vocabulum (1859)
