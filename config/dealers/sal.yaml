hands: calico

says:
  new_deal:
    - en: Fresh load. Everybody in the tub.
      es: Otra colada. Todas a la tina.
      fr: Nouvelle lessive. Tout le monde au baquet.
      de: Neue Wäsche. Alles in den Zuber.
    - en: Reds and blacks together. It pains me.
      es: Rojas y negras juntas. Van a desteñir.
      fr: Le rouge avec le noir. Ça va déteindre.
      de: Rot und Schwarz zusammen. Das färbt doch ab.
  quiet:
    - en: Let it soak.
      es: Déjalo en remojo.
      fr: Laissez tremper.
      de: Lass es einweichen.
    - en: Is that gravy on your cuff?
      es: ¿Eso del puño es salsa?
      fr: C’est de la sauce, sur votre manche ?
      de: Ist das Soße an deinem Ärmel?
    - en: Forty miners. Thirty-nine shirts.
      es: Cuarenta mineros. Treinta y nueve camisas.
      fr: Quarante mineurs. Trente-neuf chemises.
      de: Vierzig Bergleute. Neununddreißig Hemden.
    - en: Elbows off. I just washed that.
      es: Esos codos. Lo acabo de lavar.
      fr: Les coudes. Je viens de laver ça.
      de: Ellbogen runter. Das ist frisch gewaschen.
    - en: I know this whole camp by its socks.
      es: Conozco a todos por los calcetines.
      fr: Je connais tout le camp par ses chaussettes.
      de: Ich kenne das ganze Lager an den Socken.
    - en: Found a frog in a pocket today.
      es: Hoy me salió una rana de un bolsillo.
      fr: Ce matin, une grenouille dans une poche.
      de: Heute war ein Frosch in einer Hosentasche.
    - en: Dry Gulch. And I took up laundry.
      es: Ni gota de agua, y yo, lavandera.
      fr: Pas une goutte d’eau, et je fais la lessive.
      de: Kein Wasser weit und breit, und ich wasche.
    - en: Was that rain? I’ve sheets out.
      es: ¿Eso es lluvia? Tengo sábanas tendidas.
      fr: Il pleut ? J’ai des draps dehors.
      de: Regnet das? Ich hab Laken draußen.
    - en: One shirt walked to the tub by itself.
      es: Una camisa vino sola hasta la tina.
      fr: Une chemise est venue au baquet toute seule.
      de: Ein Hemd kam heute allein zum Zuber.
  you_win:
    - en: Take it. Buy soap.
      es: Toma. Cómprate jabón.
      fr: Tenez. Achetez du savon.
      de: Nimm. Kauf dir Seife.
    - en: That’s six collars I scrubbed for you.
      es: Seis cuellos fregué para pagarte eso.
      fr: Six cols, que j’ai frottés pour ça.
      de: Dafür hab ich sechs Kragen geschrubbt.
    - en: Don’t leave it in your pocket Monday.
      es: No lo dejes en el bolsillo el lunes.
      fr: Videz vos poches avant lundi.
      de: Lass es am Montag nicht in der Tasche.
    - en: Yours. Sorry it’s damp.
      es: Tuyo. Perdona, sigue húmedo.
      fr: À vous. C’est encore un peu humide.
      de: Deins. Ist noch etwas klamm.
  you_lose:
    - en: Shrank in the wash, love.
      es: Encogió al lavarlo, cielo.
      fr: Ça a rétréci au lavage, mon chou.
      de: Beim Waschen eingelaufen, Schatz.
    - en: Gone where the odd socks go.
      es: Se fue con los calcetines sueltos.
      fr: Parti avec les chaussettes seules.
      de: Das ist jetzt bei den einzelnen Socken.
    - en: Through the wringer. Mind your fingers.
      es: Al escurridor. Cuidado con los dedos.
      fr: À l’essorage. Gare aux doigts.
      de: Durch die Mangel. Finger weg.
    - en: Cold water and salt. Takes out grief.
      es: Agua fría y sal. Quita los disgustos.
      fr: Eau froide et sel. Ça ôte le chagrin.
      de: Kaltes Wasser und Salz. Löst auch Kummer.
  split:
    - en: A pair! Never happens with socks.
      es: ¡Un par! Con los calcetines, jamás.
      fr: Une paire ! Jamais vu ça en chaussettes.
      de: Ein Paar! Bei Socken passiert mir das nie.
    - en: Split, right down the seam.
      es: Doblete. Y ni lo tuve que doblar.
      fr: Un doublet. Avec doublure, même.
      de: Doublet. Doppelt genäht hält besser.
  last_turn:
    - en: Three left on the line.
      es: Quedan tres en el tendedero.
      fr: Plus que trois sur la corde à linge.
      de: Noch drei auf der Leine.
  big_win:
    - en: Well, starch my bonnet!
      es: ¡Que me almidonen la cofia!
      fr: Ça alors, j’en suis tout amidonnée !
      de: Da bin ich platt wie gebügelt!
  you_are_broke:
    - en: Keep your shirt. I’d only wash it.
      es: Quédate la camisa. Me tocaría lavarla.
      fr: Gardez la chemise. Il faudrait la laver.
      de: Behalt dein Hemd. Ich müsste es nur waschen.
  bank_broken:
    - en: Cleaned out. And I know clean.
      es: Me dejaste limpia. Y de eso entiendo.
      fr: Lessivée. Et je m’y connais.
      de: Blitzblank. Und davon versteh ich was.
  unmasked:
    - en: Well, that stain won’t come out.
      es: Vaya, esa mancha no sale.
      fr: Cette tache-là ne partira pas.
      de: Tja, der Fleck geht nicht mehr raus.
