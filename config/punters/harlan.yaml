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
  answers_win:
    - en: A medal for {name}!
      es: ¡Una medalla para {name}!
      fr: Une médaille pour {name} !
      de: Einen Orden für {name}!
    - en: Just how I won at… at that battle.
      es: Así gané yo en… en aquella batalla.
      fr: C'est ainsi que j'ai vaincu à… là-bas.
      de: Genau so siegte ich bei… bei der Schlacht.
    - en: Well bellowed! I've a bull like that.
      es: ¡Buen bramido! Tengo un toro igual.
      fr: Bien beuglé ! J'ai un taureau tout pareil.
      de: Gut gebrüllt! Ich habe so einen Bullen.
  answers_loss:
    - en: Steady in the ranks, {name}!
      es: ¡Firmes, {name}!
      fr: Du cran, {name} !
      de: Haltung, {name}!
    - en: There, there. It works on calves.
      es: Ea, ea. Con los terneros funciona.
      fr: Là, là. Ça marche avec les veaux.
      de: Ruhig, ruhig. Bei Kälbern hilft das.
    - en: I saw worse in the war. In a picture.
      es: Vi cosas peores en la guerra. En un cuadro.
      fr: J'ai vu pire à la guerre. En peinture.
      de: Im Krieg sah ich Schlimmeres. Auf Bildern.
  your_streak:
    - en: A stampede, by thunder!
      es: ¡Una estampida, por todos los rayos!
      fr: Quelle charge, mille tonnerres !
      de: Eine Stampede, Donnerwetter!
    - en: I'd promote you, if I knew how.
      es: Le daría un ascenso, si supiera cómo.
      fr: Je vous donnerais du galon, si je savais.
      de: Ich würde Sie befördern, wenn ich wüsste, wie.
  your_slump:
    - en: Retreat is a manoeuvre. So I've read.
      es: Retirarse es una maniobra. Lo he leído.
      fr: La retraite est une manœuvre. Je l'ai lu.
      de: Rückzug ist auch ein Manöver. Las ich mal.
    - en: There's a hole in your fence, friend.
      es: Tiene usted un agujero en la cerca.
      fr: Il y a un trou dans votre clôture.
      de: Sie haben ein Loch im Weidezaun.
