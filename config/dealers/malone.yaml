hands: velvet

says:
  new_deal:
    - en: The second-finest shuffle in Nevada.
      es: El segundo mejor barajeo de Nevada.
      fr: Le deuxième plus beau mélange du Nevada.
      de: So mischt der Zweitbeste von Nevada.
    - en: Yes, Jake’s over there. I’m over here.
      es: Sí, Jake está allá. Yo estoy aquí.
      fr: Oui, Jake est là-bas. Moi, je suis ici.
      de: Ja, Jake sitzt da drüben. Ich sitze hier.
  quiet:
    - en: When Jake does that, people clap.
      es: Cuando lo hace Jake, aplauden.
      fr: Quand Jake fait ça, on applaudit.
      de: Wenn Jake das macht, wird geklatscht.
    - en: Malone. M, A, L… never mind.
      es: Malone. Eme, a, ele… da igual.
      fr: Malone. M, A, L… laissez tomber.
      de: Malone. M, A, L… ach, egal.
    - en: No, I can’t get you his autograph.
      es: No, no consigo autógrafos de Jake.
      fr: Non, je n’ai pas son autographe.
      de: Nein, ich besorge kein Autogramm von ihm.
    - en: I’m taller than he is. Nobody says so.
      es: Soy más alto que él. Nadie lo comenta.
      fr: Je suis plus grand que lui. Nul n’en parle.
      de: Ich bin größer als er. Sagt bloß keiner.
    - en: I’m a twin. Guess who came second.
      es: Soy gemelo. Nací el segundo, claro.
      fr: J’ai un jumeau. Devinez qui est l’aîné.
      de: Ich bin Zwilling. Der zweite, natürlich.
    - en: His chandelier has more candles.
      es: La lámpara de él tiene más velas.
      fr: Son lustre à lui a plus de bougies.
      de: Sein Kronleuchter hat mehr Kerzen.
    - en: I haven’t thought of him all turn.
      es: Llevo todo un turno sin pensar en él.
      fr: Tout un coup sans penser à lui.
      de: Einen ganzen Zug nicht an ihn gedacht.
    - en: Even Mother asks how Jake is.
      es: Hasta mi madre pregunta por Jake.
      fr: Même ma mère demande des nouvelles de Jake.
      de: Sogar Mutter fragt, wie es Jake geht.
    - en: Silver is a perfectly good medal.
      es: La plata es una medalla muy digna.
      fr: L’argent, c’est une très belle médaille.
      de: Silber ist eine sehr ordentliche Medaille.
  you_win:
    - en: I come second again.
      es: Otra vez quedo segundo.
      fr: Me voilà encore deuxième.
      de: Schon wieder Zweiter.
    - en: Does Jake pay so gracefully? He doesn’t.
      es: ¿Paga Jake con esta gracia? Pues no.
      fr: Jake paie-t-il avec cette grâce ? Non.
      de: Zahlt Jake so elegant? Eben nicht.
    - en: Quietly, please. He’s looking.
      es: Bajito, por favor. Que él está mirando.
      fr: Moins fort, de grâce. Il regarde.
      de: Leise, bitte. Er schaut her.
    - en: Go on. Say he’d have won that.
      es: Ya sé, ya sé. A él no le pasa.
      fr: Allez, dites-le. Lui aurait gagné.
      de: Ja, ja. Ihm wäre das nicht passiert.
  you_lose:
    - en: Did he see that? He never sees.
      es: ¿Lo vio él? Nunca lo ve.
      fr: Il a vu ça ? Il ne voit jamais rien.
      de: Hat er das gesehen? Nie sieht er’s.
    - en: Do tell people it was Malone.
      es: Que se sepa que fue con Malone.
      fr: Dites bien que c’était chez Malone.
      de: "Bitte weitersagen: Das war Malone."
    - en: Second place. One gets used to it.
      es: Segundo puesto. Uno se acostumbra.
      fr: Deuxième place. On s’y fait. Paraît-il.
      de: Zweiter Platz. Man gewöhnt sich. Angeblich.
    - en: I win it, and Jake gets it.
      es: Lo gano yo, y se lo queda Jake.
      fr: Je gagne, et c’est Jake qui empoche.
      de: Ich gewinne es, und Jake bekommt es.
  split:
    - en: Just as good, and it came second.
      es: Igual de buena, y salió segunda.
      fr: Tout aussi bonne, et sortie deuxième.
      de: Genauso gut, und doch nur Zweite.
    - en: Equals. Imagine that, Jake.
      es: De igual a igual. Imagínate, Jake.
      fr: À égalité. Tu imagines, Jake ?
      de: Ebenbürtig. Stell dir das vor, Jake.
  last_turn:
    - en: Three left. I feel for the second.
      es: Quedan tres. Yo voy con la segunda.
      fr: Plus que trois. Je plains la deuxième.
      de: Noch drei. Ich fühle mit der zweiten.
  big_win:
    - en: Oh, now he looks over.
      es: Claro, ahora sí mira.
      fr: Et là, bien sûr, il regarde.
      de: Natürlich, jetzt schaut er her.
  you_are_broke:
    - en: Take heart. I’m not Jake either.
      es: Calma. Yo tampoco soy Jake.
      fr: Courage. Moi non plus, je ne suis pas Jake.
      de: Nur Mut. Ich bin auch nicht Jake.
  bank_broken:
    - en: Broken before Jake! First at last!
      es: ¡Quebré antes que Jake! ¡Primero al fin!
      fr: Ruiné avant Jake ! Enfin premier !
      de: Vor Jake gesprengt! Endlich Erster!
  unmasked:
    - en: You noticed me! Nobody notices me.
      es: ¡Alguien se fijó en mí! Por fin.
      fr: Vous m’avez remarqué ! Moi ! Enfin !
      de: Jemand hat auf mich geachtet! Auf mich!
