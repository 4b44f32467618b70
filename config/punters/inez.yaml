name: Inez Valdez
portrait: cardsharp
purse: 400
picks: {system: favourite, spots: [high-card]}
stakes: {system: flat, amount: 10}
habits: {coppers: 60%, bars: 30%, calls: always}
leaves: {ahead: 250}

story:
  en: >-
    Inez dealt faro on the riverboats, and knows every trick that a box can hide. She
    plays the high card, watches the dealer's hands, and bars her bet whenever he looks
    too cheerful.
  es: >-
    Inez tallaba faro en los vapores del río, y conoce cada truco que esconde una caja.
    Juega a la carta alta, vigila las manos del tallador y aparta su apuesta si lo ve
    muy contento.
  fr: >-
    Inez tenait le faro sur les bateaux à aubes, et connaît tous les tours d'une boîte.
    Elle joue la carte haute, surveille les mains du banquier, et suspend sa mise s'il
    sourit trop.
  de: >-
    Inez gab Faro auf den Flussdampfern und kennt jeden Trick, den ein Kasten verbirgt.
    Sie spielt die hohe Karte, achtet auf die Hände des Gebers und setzt aus, wenn er zu
    fröhlich schaut.

says:
  sits_down:
    - en: Sleeves up, dealer. I know the trade.
      es: Arriba las mangas. Conozco el oficio.
      fr: Relevez vos manches. Je suis du métier.
      de: Ärmel hoch, Geber. Ich bin vom Fach.
  wins:
    - en: An honest box. How refreshing.
      es: Una caja honrada. Qué novedad.
      fr: Une boîte honnête. Ça change.
      de: Ein ehrlicher Kasten. Wie erfrischend.
    - en: Smooth as the river.
      es: Suave como el río.
      fr: Tranquille comme le fleuve.
      de: Glatt wie der Fluss.
  loses:
    - en: Slower, please. I like to watch.
      es: Más despacio. Me gusta mirar.
      fr: Moins vite. J'aime regarder.
      de: Langsamer, bitte. Ich sehe gern zu.
    - en: Neatly done. Fairly, too.
      es: Bien hecho. Y sin trampa.
      fr: Joli. Et sans tricher.
      de: Sauber gemacht. Und ehrlich dazu.
  split:
    - en: A split. I'm counting those, dealer.
      es: Un doblete. Los voy contando.
      fr: Un doublet. Je les compte, banquier.
      de: Ein Doublet. Ich zähle mit, Geber.
  whipsawed:
    - en: Whipsawed. I used to do that to others.
      es: Las dos. Antes se lo hacía yo a otros.
      fr: Les deux. Jadis, je le faisais aux autres.
      de: Beide weg. Früher tat ich das anderen an.
  right_call:
    - en: And I never touched the pack.
      es: Y sin tocar la baraja.
      fr: Et sans toucher au paquet.
      de: Und ich habe die Karten nie berührt.
  your_big_win:
    - en: Nice hands. Who taught you?
      es: Buenas manos. ¿Quién le enseñó?
      fr: Jolie main. Qui vous a appris ?
      de: Gutes Händchen. Von wem gelernt?
  goes_broke:
    - en: I liked it better on that side of the table.
      es: Me gustaba más aquel lado de la mesa.
      fr: Je préférais l'autre côté de la table.
      de: Auf der anderen Tischseite war es schöner.
  leaves_ahead:
    - en: My boat leaves at dawn.
      es: Mi barco sale al alba.
      fr: Mon bateau part à l'aube.
      de: Mein Dampfer geht im Morgengrauen.
  answers_win:
    - en: Your face is showing, {name}.
      es: Se le nota todo, {name}.
      fr: Votre visage parle, {name}.
      de: Man sieht Ihnen alles an, {name}.
    - en: As a dealer, I lived on that noise.
      es: Cuando yo tallaba, vivía de esos gritos.
      fr: Quand je taillais, je vivais de ces cris.
      de: Von solchem Jubel habe ich früher gelebt.
    - en: Count it first. Then sing.
      es: Primero se cuenta. Luego se canta.
      fr: On compte d'abord. On chante ensuite.
      de: Erst zählen. Dann singen.
  answers_loss:
    - en: Never let them see it, {name}.
      es: Que no se le note, {name}.
      fr: N'en montrez rien, {name}.
      de: Nie anmerken lassen, {name}.
    - en: I've heard that from here to Louisiana.
      es: Eso lo oí de aquí a Nueva Orleans.
      fr: J'ai entendu ça jusqu'en Louisiane.
      de: Das hörte ich bis hinunter nach New Orleans.
    - en: The river keeps what falls in.
      es: Lo que cae al río, del río es.
      fr: Le fleuve garde ce qui y tombe.
      de: Was in den Fluss fällt, behält er.
  your_streak:
    - en: Now I'm watching your hands.
      es: Ahora le miro las manos a usted.
      fr: À présent, ce sont vos mains que je regarde.
      de: Jetzt achte ich auf Ihre Hände.
    - en: Fast water. Mind the sandbar.
      es: Buena corriente. Ojo con los bajíos.
      fr: Bon courant. Gare au banc de sable.
      de: Gute Strömung. Achtung, Sandbank.
  your_slump:
    - en: In fog, a good pilot ties up.
      es: Con niebla, el buen piloto amarra.
      fr: Par brouillard, un bon pilote s'amarre.
      de: Bei Nebel legt ein guter Lotse an.
    - en: The box owes you nothing. I've asked.
      es: La caja no le debe nada. Ya pregunté.
      fr: La boîte ne vous doit rien. J'ai demandé.
      de: Der Kasten schuldet Ihnen nichts. Nie.
