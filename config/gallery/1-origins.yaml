title:
  en: From France to the frontier
  es: De Francia a la frontera
  fr: De la France au Far West
  de: Von Frankreich in den Westen
picture: origins
description:
  en: >-
    An engraving of a red and white paddle steamer on a river, under a sun that bears the French
    lily. A Jack, a Queen and a King are fanned in the corner.
  es: >-
    Grabado de un vapor de ruedas rojo y blanco en un río, bajo un sol con la flor de lis. En la
    esquina hay tres figuras de la baraja en abanico.
  fr: >-
    Gravure d’un vapeur à aubes rouge et blanc sur un fleuve, sous un soleil à fleur de lis.
    Dans un coin, un valet, une dame et un roi en éventail.
  de: >-
    Stich eines rot-weißen Raddampfers auf einem Fluss, unter einer Sonne mit der französischen
    Lilie. In der Ecke liegen Bube, Dame und König im Fächer.
text:
  en: >-
    Under Louis XIV, the fashionable game was pharaon. It reached America through New Orleans,
    and by 1894 faro was almost the national game. One house in Pueblo ran six tables and never
    closed. And the name? Tradition says that a French playing card once pictured a pharaoh, but
    that is only hearsay.
  es: >-
    Con Luis XIV, el juego de moda era el faraón. Llegó a América por Nueva Orleans, y en 1894
    el faro era casi el juego nacional. Una casa de Pueblo tenía seis mesas y nunca cerraba. ¿Y
    el nombre? Según la tradición, un naipe francés mostraba a un faraón, pero solo se sabe de
    oídas.
  fr: >-
    Sous Louis XIV, le jeu à la mode était le pharaon. Il gagna l’Amérique par La
    Nouvelle-Orléans et, en 1894, le faro y était presque le jeu national. À Pueblo, une maison
    tenait six tables sans jamais fermer. Et le nom ? Une carte française aurait montré un
    pharaon, mais ce n’est qu’un ouï-dire.
  de: >-
    Unter Ludwig XIV. war Pharaon das Modespiel. Über New Orleans kam es nach Amerika, und 1894
    war Faro dort fast das Nationalspiel. Ein Haus in Pueblo betrieb sechs Tische und schloss
    nie. Und der Name? Eine französische Spielkarte soll einst einen Pharao gezeigt haben, doch
    das ist nur Hörensagen.
source: >-
  Foster, Complete Hoyle (1914); Maskelyne, Sharps and Flats (1894); Quinn, Fools of Fortune
  (1890)
