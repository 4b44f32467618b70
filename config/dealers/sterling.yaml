hands: lace

says:
  new_deal:
    - en: Shuffling. So good for the shoulders.
      es: Barajar. Buenísimo para los hombros.
      fr: Battre. Excellent pour les épaules.
      de: Mischen. So gut für die Schultern.
    - en: Backs straight! Twenty-five of these.
      es: ¡Espalda recta! Veinticinco repeticiones.
      fr: Le dos droit ! Une série de vingt-cinq.
      de: Rücken gerade! Fünfundzwanzig Wiederholungen.
  quiet:
    - en: And stretch. And draw. And rest.
      es: Y estiro. Y saco. Y descanso.
      fr: Et j’étire. Et je tire. Et je souffle.
      de: Und strecken. Und ziehen. Und locker.
    - en: I bought the second mine to match.
      es: La segunda mina la compré para hacer juego.
      fr: J’ai pris la seconde mine pour assortir.
      de: Die zweite Mine kaufte ich passend dazu.
    - en: My doctor said to lift something.
      es: Mi médico me mandó levantar algo.
      fr: Mon médecin m’a dit de soulever des choses.
      de: Mein Arzt sagt, ich soll etwas heben.
    - en: That rumble? Just me, getting richer.
      es: ¿Ese temblor? Yo, haciéndome más rica.
      fr: Ce grondement ? C’est moi qui m’enrichis.
      de: Das Grollen? Ich werde nur gerade reicher.
    - en: I dug a rose bed. Silver again.
      es: Quise plantar rosas. Otra vez plata.
      fr: J’ai voulu planter des roses. Encore un filon.
      de: Ich wollte Rosen pflanzen. Wieder Silber.
    - en: I tried walking. One has people for it.
      es: Probé a caminar. Para eso hay personal.
      fr: J’ai essayé la marche. On a des gens pour ça.
      de: Spazieren? Dafür hat man Personal.
    - en: Do I own this building? Somebody ask.
      es: ¿Este edificio es mío? Que lo pregunten.
      fr: Ces murs sont à moi ? Qu’on se renseigne.
      de: Gehört mir das Haus? Man frage mal nach.
    - en: There was a hill there. I had it sold.
      es: Ahí había un cerro. Lo mandé vender.
      fr: Il y avait une colline. Je l’ai fait vendre.
      de: Da stand ein Berg. Ich ließ ihn verkaufen.
    - en: Goodness, I am almost warm.
      es: Cielos, casi entro en calor.
      fr: Ciel, j’ai presque chaud.
      de: Himmel, mir wird beinahe warm.
  you_win:
    - en: Do take it. It keeps coming up.
      es: Por favor. Si no para de salir del suelo.
      fr: Prenez donc. Il en sort sans arrêt.
      de: Nur zu. Es kommt ja ständig aus dem Boden.
    - en: Paying out works the other arm.
      es: Pagar trabaja el otro brazo.
      fr: Payer fait travailler l’autre bras.
      de: Auszahlen kräftigt den anderen Arm.
    - en: How sweet. Is that a lot?
      es: Qué ternura. ¿Eso es mucho?
      fr: C’est mignon. Est-ce beaucoup ?
      de: Wie niedlich. Ist das viel?
    - en: There. The mine has made it back.
      es: Listo. La mina ya lo repuso.
      fr: Voilà. La mine l’a déjà regagné.
      de: So. Die Mine hat es schon wieder drin.
  you_lose:
    - en: Oh, bother. More money.
      es: Qué fastidio. Más dinero.
      fr: Allons bon. Encore de l’argent.
      de: Ach, wie lästig. Noch mehr Geld.
    - en: And rake. So like rowing.
      es: Y recojo. Igualito que remar.
      fr: Et je ratisse. Tout à fait l’aviron.
      de: Und einziehen. Ganz wie Rudern.
    - en: Wherever shall I put it?
      es: ¿Y ahora dónde meto yo esto?
      fr: Mais où vais-je bien mettre cela ?
      de: Wo soll ich das nur wieder hintun?
    - en: Have you thought of owning a mine?
      es: Lo mejor es tener una mina. Lo aconsejo.
      fr: Avez-vous songé à posséder une mine ?
      de: Ich rate ja immer zu einer eigenen Mine.
  split:
    - en: Two the same, like my mines.
      es: Dos iguales, como mis minas.
      fr: Deux pareilles, comme mes mines.
      de: Zwei gleiche, wie meine Minen.
    - en: The splits! And at my age.
      es: Doblete. Yo me doblo cada mañana.
      fr: Un doublet. Un pour chaque biceps.
      de: Ein Doublet. Eins für jeden Bizeps.
  last_turn:
    - en: Three more, and then my cold bath.
      es: Tres más, y a mi baño frío.
      fr: Encore trois, puis mon bain froid.
      de: Noch drei, dann mein kaltes Bad.
  big_win:
    - en: At last, something heavy to lift!
      es: ¡Por fin algo pesado que levantar!
      fr: Enfin quelque chose de lourd à soulever !
      de: Endlich etwas Schweres zum Heben!
  you_are_broke:
    - en: None at all? Take my carriage home.
      es: ¿Nada de nada? Presto uno de mis coches.
      fr: Plus rien ? Prenez une de mes calèches.
      de: Gar nichts mehr? Ich leihe eine Kutsche.
  bank_broken:
    - en: All gone? I feel ten pounds lighter.
      es: ¿Se acabó? Me siento cinco kilos más ligera.
      fr: Plus un sou ? Je me sens toute légère.
      de: Alles weg? Ich fühle mich zehn Pfund leichter.
  unmasked:
    - en: Well, it exercises more fingers.
      es: Es que así se ejercitan más dedos.
      fr: Cela fait travailler plus de doigts.
      de: Nun, es trainiert eben mehr Finger.
