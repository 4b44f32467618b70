name: Belle Fontaine
portrait: singer
purse: 250
picks: {system: follow}
stakes: {system: flat, amount: 5}
habits: {parlays: 50%, calls: 50%}
leaves: {ahead: 200}

story:
  en: >-
    Belle sings twice nightly at the opera house, and plays between the shows. She has
    never troubled to learn a system. She watches who bets the most, and joins in on the
    chorus.
  es: >-
    Belle canta dos veces cada noche en la ópera, y juega entre funciones. Nunca se
    molestó en aprender un sistema. Mira quién apuesta más, y le hace los coros.
  fr: >-
    Belle chante deux fois par soir à l'opéra, et joue à l'entracte. Elle n'a jamais
    appris de système. Elle regarde qui mise le plus, et reprend le refrain.
  de: >-
    Belle singt jeden Abend zweimal im Opernhaus und spielt in der Pause. Ein System hat
    sie nie gelernt. Sie schaut, wer am meisten setzt, und stimmt mit ein.

says:
  sits_down:
    - en: You lead, and I'll take the harmony.
      es: Lleven la melodía, que yo hago la segunda voz.
      fr: À vous la mélodie, à moi la seconde voix.
      de: Singen Sie vor, ich nehme die zweite Stimme.
  wins:
    - en: Encore, encore!
      es: ¡Otra, otra!
      fr: Bis, bis !
      de: Zugabe, Zugabe!
    - en: Music to my ears.
      es: Música para mis oídos.
      fr: Quelle douce musique.
      de: Musik in meinen Ohren.
  loses:
    - en: Oh, a sour note.
      es: Ay, una nota falsa.
      fr: Oh, une fausse note.
      de: Oh, ein falscher Ton.
    - en: I followed the wrong conductor.
      es: Seguí al director equivocado.
      fr: J'ai suivi le mauvais chef.
      de: Ich bin dem falschen Dirigenten gefolgt.
  split:
    - en: A duet, and I must pay for it?
      es: ¿Un dúo, y lo pago yo?
      fr: Un duo, et c'est moi qui paie ?
      de: Ein Duett, und ich soll zahlen?
  whipsawed:
    - en: A tragedy in two acts!
      es: ¡Una tragedia en dos actos!
      fr: Une tragédie en deux actes !
      de: Eine Tragödie in zwei Akten!
  right_call:
    - en: Right on cue!
      es: ¡Justo a tiempo!
      fr: Pile sur la note !
      de: Genau aufs Stichwort!
  your_big_win:
    - en: Bravo! Take a bow!
      es: ¡Bravo! ¡Salude al público!
      fr: Bravo ! Saluez donc !
      de: Bravo! Verbeugen Sie sich!
  goes_broke:
    - en: Now I must sing for my supper.
      es: Ahora tendré que cantar por la cena.
      fr: Il me faudra chanter pour souper.
      de: Nun muss ich fürs Abendbrot singen.
  leaves_ahead:
    - en: Always leave them wanting more.
      es: Hay que irse entre aplausos.
      fr: Il faut sortir sous les bravos.
      de: Man geht, solange sie noch klatschen.
  answers_win:
    - en: From the diaphragm, {name}!
      es: ¡Con el diafragma, {name}!
      fr: Avec le diaphragme, {name} !
      de: Aus dem Zwerchfell, {name}!
    - en: A little sharp, but such feeling.
      es: Algo desafinado, pero qué sentimiento.
      fr: Un peu faux, mais quelle émotion.
      de: Etwas zu hoch, aber welch ein Gefühl.
    - en: I was just about to think of that.
      es: Justo eso iba a ocurrírseme a mí.
      fr: J'allais justement y penser.
      de: Darauf wollte ich auch gerade kommen.
  answers_loss:
    - en: Lovely groan, {name}. B flat.
      es: Bonito gemido, {name}. Si bemol.
      fr: Joli soupir, {name}. Si bémol.
      de: Schön gestöhnt, {name}. Ein Fis.
    - en: May I borrow that face for act three?
      es: ¿Me presta esa cara para el tercer acto?
      fr: Vous me prêtez cette mine pour l'acte trois ?
      de: Leihen Sie mir das Gesicht für Akt drei?
    - en: If you faint, darling, face the front.
      es: Si se desmaya, que sea de cara al público.
      fr: Si vous défaillez, faites-le face au public.
      de: Ohnmacht bitte immer zum Publikum hin.
  your_streak:
    - en: Darling, you have a solo!
      es: ¡Tesoro, esto ya es un solo!
      fr: Mais c'est un solo, mon cœur !
      de: Liebes, das ist ja ein Solo!
    - en: A high note. They do end, you know.
      es: Qué agudo. Pero todos se acaban.
      fr: Quel contre-ut. Il faudra bien respirer.
      de: Ein hohes C. Irgendwann muss man atmen.
  your_slump:
    - en: Even opera has an interval, darling.
      es: Hasta la ópera tiene entreacto, tesoro.
      fr: Même l'opéra a un entracte, mon cœur.
      de: Sogar die Oper hat eine Pause, Liebes.
    - en: So much woe, and not one aria.
      es: Tanta desgracia, y ni un aria.
      fr: Tant de malheurs, et pas un seul air.
      de: So viel Leid, und keine einzige Arie.
