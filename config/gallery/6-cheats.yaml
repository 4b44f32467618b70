title:
  en: The cheats
  es: Los tramposos
  fr: Les tricheurs
  de: Die Falschspieler
picture: cheats
description:
  en: >-
    A Queen slides from a metal dealing box, and a magnifying glass shows a second card hidden
    under it. Nearby, a thread is tied to the copper on a stack of chips.
  es: >-
    Una reina sale de una caja metálica, y una lupa muestra una segunda carta oculta debajo. Al
    lado, un hilo está atado al cobre de una pila de fichas.
  fr: >-
    Une dame sort d’une boîte de métal, et une loupe révèle une seconde carte cachée dessous. À
    côté, un fil est attaché au cuivre posé sur une pile de jetons.
  de: >-
    Eine Dame gleitet aus einem Metallkasten, und eine Lupe zeigt eine zweite Karte darunter.
    Daneben hängt ein Faden am Kupfer auf einem Stapel Jetons.
text:
  en: >-
    Honest faro earned so little that many banks cheated. A “brace” box let two cards out as
    one, changing the winner, while the case-keeper secretly mended the count. A stacked pack
    gave four or five splits a deal. Chicago suppliers listed crooked boxes at $13 to $100.
    Players cheated too, whisking a copper off a bet with a horsehair.
  es: >-
    El faro honrado rendía tan poco que muchas bancas hacían trampa. Una caja trucada soltaba
    dos cartas como una y cambiaba la ganadora, mientras un cómplice corregía el contador. Una
    baraja preparada daba cuatro o cinco dobletes por talla. En Chicago se vendían cajas
    trucadas de $13 a $100. También había jugadores que retiraban el cobre con una crin.
  fr: >-
    Le faro honnête rapportait si peu que bien des banques trichaient. Une boîte truquée lâchait
    deux cartes pour une et changeait la gagnante, tandis qu’un complice corrigeait le boulier.
    Un paquet préparé donnait quatre ou cinq doublets par taille. À Chicago, ces boîtes
    coûtaient de $13 à $100. Des joueurs trichaient aussi, escamotant leur cuivre avec un crin.
  de: >-
    Ehrliches Faro brachte so wenig ein, dass viele Banken betrogen. Ein präparierter Kasten
    ließ zwei Karten als eine heraus, während ein Komplize heimlich die Zählung berichtigte.
    Gelegte Karten ergaben vier oder fünf Doublets je Taille. Händler in Chicago boten solche
    Kästen für $13 bis $100 an. Auch Spieler mogelten und zogen ihr Kupfer an einem Rosshaar
    weg.
source: >-
  Foster, Complete Hoyle (1914); Quinn, Fools of Fortune (1890); Maskelyne, Sharps and Flats
  (1894)
