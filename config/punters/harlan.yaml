name: Col. Harlan
portrait: cattleman
purse: 800
picks: {system: random}
stakes: {system: parlay, amount: 20}
habits: {coppers: 25%, calls: 50%}
leaves: {ahead: 500}

story:
  en: >-
    The Colonel sold two thousand head of cattle this morning, and nobody knows which army
    made him a colonel. He plunges on any card that takes his eye, and lets his winnings
    ride.
  es: >-
    El Coronel vendió dos mil reses esta mañana, y nadie sabe qué ejército lo hizo
    coronel. Apuesta fuerte a cualquier carta que le guste, y deja correr las ganancias.
  fr: >-
    Le Colonel a vendu deux mille bêtes ce matin, et nul ne sait quelle armée l'a fait
    colonel. Il mise gros sur la première carte venue, et laisse courir ses gains.
  de: >-
    Der Colonel hat heute früh zweitausend Rinder verkauft, und niemand weiß, welche Armee
    ihn befördert hat. Er setzt hoch auf jede Karte, die ihm gefällt, und lässt Gewinne
    stehen.

says:
  sits_down:
    - en: I have come to buck the tiger!
      es: ¡Vengo a domar al tigre!
      fr: Je viens dompter le tigre !
      de: Ich will den Tiger reiten!
  wins:
    - en: Round them up and drive them here!
      es: ¡Júntelas y arréelas para acá!
      fr: Rassemblez-moi ce troupeau de jetons !
      de: Treibt sie nur zu mir herüber!
    - en: Ha! Now I'm playing on velvet.
      es: ¡Ja! Así da gusto jugar.
      fr: Ha ! Je joue sur du velours.
      de: Ha! So lasse ich mir das gefallen.
  loses:
    - en: One steer, more or less.
      es: Un novillo más o menos.
      fr: Un bœuf de plus ou de moins.
      de: Ein Ochse mehr oder weniger.
    - en: Thunder and lightning!
      es: ¡Rayos y truenos!
      fr: Mille tonnerres !
      de: Blitz und Donner!
  split:
    - en: A split? That's cattle rustling, sir!
      es: ¿Un doblete? ¡Eso es robar ganado!
      fr: Un doublet ? C'est du vol de bétail !
      de: Ein Doublet? Das ist Viehdiebstahl!
  whipsawed:
    - en: Caught on both horns!
      es: ¡Me pilló con los dos cuernos!
      fr: Pris par les deux cornes !
      de: Auf beide Hörner genommen!
  right_call:
    - en: Called the turn, by thunder!
      es: ¡Acerté el orden, por todos los rayos!
      fr: Annoncé dans l'ordre, tonnerre !
      de: Richtig angesagt, Donnerwetter!
  your_big_win:
    - en: That's the way to twist the tiger's tail!
      es: ¡Así se le tira de la cola al tigre!
      fr: Voilà comme on tire la queue du tigre !
      de: So zieht man den Tiger am Schwanz!
  goes_broke:
    - en: Well, I still have the horse.
      es: Bueno, todavía tengo el caballo.
      fr: Bah, il me reste le cheval.
      de: Nun, das Pferd habe ich noch.
  leaves_ahead:
    - en: Saddle up. I'm buying another ranch.
      es: A ensillar. Me compro otro rancho.
      fr: En selle. J'achète un autre ranch.
      de: Aufsatteln. Ich kaufe noch eine Ranch.
