name:
  en: The Professor
  es: El Profesor
  fr: Le Professeur
  de: Der Professor
portrait: professor
purse: 200
picks: {system: cases}
stakes: {system: flat, amount: 5}
leaves: {ahead: 100}

story:
  en: >-
    He taught arithmetic back East, and has never stopped. He sits with folded hands until
    a rank is down to its last card, where no split can come. The dealer thinks it bad
    manners.
  es: >-
    Enseñaba aritmética en el Este, y nunca ha parado. Espera de brazos cruzados hasta que
    de un valor queda una sola carta, y ya no cabe doblete. Al tallador le parece de mala
    educación.
  fr: >-
    Il enseignait le calcul dans l'Est, et n'a jamais cessé. Il attend, mains jointes,
    qu'il ne reste qu'une carte d'un rang : plus de doublet possible. Le banquier trouve
    cela impoli.
  de: >-
    Er lehrte im Osten Rechnen und hat nie damit aufgehört. Er wartet mit gefalteten
    Händen auf die letzte Karte eines Werts, denn da droht kein Doublet. Der Geber findet
    das ungehörig.

says:
  sits_down:
    - en: Do go on. I am only counting.
      es: Sigan, sigan. Yo solo cuento.
      fr: Continuez. Je ne fais que compter.
      de: Nur weiter. Ich zähle bloß.
  wins:
    - en: An even chance, and it fell my way.
      es: Mitad y mitad, y me tocó a mí.
      fr: Une chance sur deux, et la voici.
      de: Halb und halb, und diesmal für mich.
    - en: Luck, I assure you. Merely fair luck.
      es: Suerte, se lo aseguro. Pura suerte.
      fr: Le hasard, je vous assure. Rien de plus.
      de: Zufall, glauben Sie mir. Reiner Zufall.
  loses:
    - en: A fair bet may still be lost.
      es: Una apuesta justa también se pierde.
      fr: Un pari équitable se perd aussi.
      de: Auch eine faire Wette kann man verlieren.
    - en: The cards have no memory. Alas, I do.
      es: Las cartas no tienen memoria. Yo sí.
      fr: Les cartes n'ont pas de mémoire. Moi, si.
      de: Karten haben kein Gedächtnis. Ich leider schon.
  split:
    - en: Three splits in two deals, as a rule.
      es: Tres dobletes cada dos tallas, por lo general.
      fr: Trois doublets en deux tailles, en moyenne.
      de: Drei Doublets auf zwei Spiele, im Schnitt.
  whipsawed:
    - en: Whipsawed. Unlikely, but not impossible.
      es: Las dos perdidas. Raro, pero no imposible.
      fr: Deux d'un coup. Rare, mais pas impossible.
      de: Zwei auf einmal. Selten, aber nicht unmöglich.
  right_call:
    - en: Correct, though I could not have known.
      es: Correcto, aunque no podía saberlo.
      fr: Exact, bien que je n'aie pu le savoir.
      de: Richtig, obwohl ich es nicht wissen konnte.
  your_big_win:
    - en: Well done. Do not mistake it for skill.
      es: Muy bien. No lo confunda con habilidad.
      fr: Bravo. N'y voyez pas du talent.
      de: Bravo. Halten Sie es nicht für Können.
  goes_broke:
    - en: The theory was sound. The purse was not.
      es: La teoría era sólida. La bolsa, no.
      fr: La théorie tenait. Pas la bourse.
      de: Die Theorie hielt. Der Beutel nicht.
  leaves_ahead:
    - en: Here ends the lesson.
      es: Aquí termina la lección.
      fr: La leçon est terminée.
      de: Damit ist die Stunde beendet.
