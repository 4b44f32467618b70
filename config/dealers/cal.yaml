hands: flannel

says:
  new_deal:
    - en: Back in harness, all fifty-two of you.
      es: Al arnés, las cincuenta y dos.
      fr: Allez, les cinquante-deux, au harnais.
      de: Ins Geschirr, alle zweiundfünfzig.
    - en: Line up, girls. No biting.
      es: En fila, muchachas. Y sin morder.
      fr: En rang, mes belles. Et on ne mord pas.
      de: Aufstellen, Mädels. Und nicht beißen.
  quiet:
    - en: Giddap. No? Suit yourself.
      es: Arre. ¿No? Pues tú misma.
      fr: Hue. Non ? À ta guise, ma vieille.
      de: Hü. Nein? Dann eben nicht.
    - en: They’ve stopped to look at a thistle.
      es: Se pararon a mirar un cardo.
      fr: Elles ont vu un chardon. On attend.
      de: Sie haben eine Distel entdeckt.
    - en: Whoa, now. That was nearly a trot.
      es: So, so. Eso casi fue un trote.
      fr: Holà. C’était presque du trot.
      de: Brr. Das war ja beinahe Trab.
    - en: Never walk behind a pack of cards.
      es: Nunca pases por detrás de una baraja.
      fr: Ne passez jamais derrière un paquet.
      de: Geh nie hinten um ein Kartenspiel herum.
    - en: Who’s a good card? Not you.
      es: ¿Quién es una carta buena? Tú no.
      fr: Qui c’est, la bonne carte ? Pas toi.
      de: Wer ist eine brave Karte? Du nicht.
    - en: I hurried once. Didn’t care for it.
      es: Una vez tuve prisa. No me gustó.
      fr: Je me suis pressé, une fois. Bof.
      de: Hab mich mal beeilt. War nichts für mich.
    - en: The mule wants her blanket back by ten.
      es: La mula quiere su manta para las diez.
      fr: La mule veut sa couverture à dix heures.
      de: Um zehn will das Maultier die Decke zurück.
    - en: Ears back. That one’s sulking.
      es: Orejas gachas. Esa está de malas.
      fr: Oreilles couchées. Elle boude, celle-là.
      de: Ohren angelegt. Die da schmollt.
    - en: Quit chewing the blanket, you.
      es: Tú, deja de mascar la manta.
      fr: Toi, arrête de brouter la couverture.
      de: Lass das Kauen an der Decke, du.
  you_win:
    - en: Well, now. She’s taken a shine to you.
      es: Vaya, vaya. Te agarró cariño.
      fr: Tiens donc. Elle vous a à la bonne.
      de: Na so was. Die hat dich gern.
    - en: Wrong barn, you fool card.
      es: Ese no es tu establo, carta boba.
      fr: Pas cette écurie-là, bourrique.
      de: Falscher Stall, du dumme Karte.
    - en: Have you been slipping them carrots?
      es: ¿Les andas dando zanahorias?
      fr: Vous leur donnez des carottes ?
      de: Steckst du denen Möhren zu?
    - en: No oats for you tonight, missy.
      es: Hoy te quedas sin avena, bonita.
      fr: Toi, ma belle, privée d’avoine.
      de: Heute kein Hafer für dich, Fräulein.
  you_lose:
    - en: She kicks. I should have said.
      es: Esa da coces. Debí avisar.
      fr: Elle rue. J’aurais dû prévenir.
      de: Die tritt aus. Hätt ich sagen sollen.
    - en: Drop it, girl. No, she’s swallowed it.
      es: Suelta, chica. Nada, ya se lo tragó.
      fr: Lâche ça, ma belle. Trop tard, c’est avalé.
      de: Aus, Mädchen. Nein, schon verschluckt.
    - en: Well, now. They do know the way home.
      es: Vaya, vaya. Se saben el camino al corral.
      fr: Tiens donc. Ça sent l’écurie, les jetons.
      de: Na so was. Die finden allein in den Stall.
    - en: Stood on your foot, did she?
      es: ¿Qué, te pisó con la pezuña?
      fr: Elle vous a marché sur le pied, hein ?
      de: Steht sie dir auf dem Fuß, ja?
  split:
    - en: A matched team. And both ornery.
      es: Buena yunta. Y tercas las dos.
      fr: Bel attelage. Aussi têtues l’une que l’autre.
      de: Ein Gespann. Und beide störrisch.
    - en: One at a time through the gate, girls.
      es: De una en una por el portón, muchachas.
      fr: Une à la fois à la barrière, les filles.
      de: Einzeln durchs Gatter, Mädels.
  last_turn:
    - en: Three stragglers. They smell the barn.
      es: Tres rezagadas. Ya huelen el establo.
      fr: Trois traînardes, et on dételle.
      de: Drei Nachzügler. Die riechen schon den Stall.
  big_win:
    - en: Whoa. Whoa! I said whoa!
      es: So. ¡So! ¡Que he dicho so!
      fr: Holà. Holà ! J’ai dit holà !
      de: Brr. Brr! Ich hab Brr gesagt!
  you_are_broke:
    - en: Thrown, eh? There’s beans on the fire.
      es: ¿Te tiró? Hay frijoles en la lumbre.
      fr: Les quatre fers en l’air ? J’ai des haricots.
      de: Abgeworfen? Auf dem Feuer stehen Bohnen.
  bank_broken:
    - en: Well, now. Who’ll tell the mule?
      es: Vaya, vaya. ¿Y quién se lo dice a la mula?
      fr: Tiens donc. Qui va l’annoncer à la mule ?
      de: Na so was. Wer sagt’s dem Maultier?
  unmasked:
    - en: Well, now. It was the mule’s idea.
      es: Vaya, vaya. Fue idea de la mula.
      fr: Tiens donc. C’était une idée de la mule.
      de: Na so was. Das war dem Maultier seine Idee.
