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
