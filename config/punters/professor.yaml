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
  answers_win:
    - en: A sample of one, {name}.
      es: Un solo caso, {name}.
      fr: Un cas isolé, {name}.
      de: Ein Einzelfall, {name}.
    - en: Right answer. Now show your working.
      es: Resultado correcto. Falta el razonamiento.
      fr: Résultat juste. Et le raisonnement ?
      de: Ergebnis richtig. Und der Rechenweg?
    - en: A tossed coin does as well, quietly.
      es: Una moneda logra lo mismo, y en silencio.
      fr: Une pièce en fait autant, et sans bruit.
      de: Eine Münze kann das auch, und zwar leise.
  answers_loss:
    - en: See chapter four, {name}.
      es: Véase el capítulo cuatro, {name}.
      fr: Voir chapitre quatre, {name}.
      de: Siehe Kapitel vier, {name}.
    - en: Groaning has no effect. I measured.
      es: Quejarse no influye. Lo he medido.
      fr: Gémir est sans effet. J'ai mesuré.
      de: Stöhnen wirkt nicht. Ich habe nachgemessen.
    - en: My sympathy. May I use you as a graph?
      es: Lo siento. ¿Me permite hacerle una gráfica?
      fr: Navré. Puis-je faire de vous une courbe ?
      de: Bedaure. Darf ich Sie als Kurve verwenden?
  your_streak:
    - en: Runs occur. They promise nothing.
      es: Las rachas existen. No prometen nada.
      fr: Les séries existent. Sans rien promettre.
      de: Serien kommen vor. Sie versprechen nichts.
    - en: You are bending my lovely curve.
      es: Me está torciendo una curva preciosa.
      fr: Vous déformez ma jolie courbe.
      de: Sie verbiegen mir meine schöne Kurve.
  your_slump:
    - en: No, you are not due. Nobody ever is.
      es: No, no le toca ya. Nunca le toca a nadie.
      fr: Non, la chance ne vous doit rien.
      de: Nein, Sie sind nicht dran. Das ist man nie.
    - en: There is no shame in recess.
      es: Salir al recreo no es deshonra.
      fr: Il n'y a pas de honte à la récréation.
      de: Eine große Pause ist keine Schande.
