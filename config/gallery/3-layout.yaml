title:
  en: The layout
  es: El tapete
  fr: Le tableau
  de: Das Tableau
picture: layout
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
