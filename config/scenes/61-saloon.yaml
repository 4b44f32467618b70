when: arriving
house: saloon

lines:
  - says:
      en: Virginia City. The Golden Tiger has six chandeliers, and under the farthest, very small, something gleams on a little finger.
      es: Virginia City. El Tigre de Oro tiene seis arañas de cristal, y bajo la última, muy pequeño, algo brilla en un meñique.
      fr: Virginia City. Le Tigre d’or a six lustres, et sous le dernier, tout petit, quelque chose brille à un auriculaire.
      de: Virginia City. Der Goldene Tiger hat sechs Kronleuchter, und unter dem hintersten blinkt, ganz klein, etwas an einem kleinen Finger.
  - who: malone
    says:
      en: Welcome. Mr. Jake’s bank is $86,000, and you are invited to admire it. The old lady, I regret, is barred.
      es: Adelante. La banca del señor Jake es de $86,000, y se permite admirarla. La señora, lo lamento, tiene prohibida la entrada.
      fr: Bienvenue. La banque de M. Jake est de $86,000 ; vous êtes libre de l’admirer. La vieille dame, hélas, n’entre pas.
      de: Willkommen. Herrn Jakes Bank beträgt $86,000 und darf bewundert werden. Die alte Dame hat leider Hausverbot.
  - who: josie
    says:
      en: She’s with me. So are twelve mules. It’s her or them.
      es: Viene conmigo. Doce mulas también. O entra ella o entran ellas.
      fr: Elle est avec moi. Douze mules aussi. C’est elle qui entre, ou c’est elles.
      de: Sie gehört zu mir. Zwölf Maultiere auch. Entweder sie kommt rein oder die.
  - who: malone
    needs: [coat]
    says:
      en: A chair for the lady! And take away that old coat, somebody has left it standing in the… I beg your pardon.
      es: ¡Una silla para la señora! Y llévense ese abrigo viejo, que alguien lo ha dejado de pie en la… Usted perdone.
      fr: Une chaise pour madame ! Et qu’on enlève ce vieux manteau, quelqu’un l’a laissé debout dans le… Oh, pardon.
      de: Einen Stuhl für die Dame! Und weg mit dem alten Mantel, den hat jemand mitten im Weg stehen… Verzeihung.
  - who: malone
    unless: [coat]
    says:
      en: A chair for the lady!
      es: ¡Una silla para la señora!
      fr: Une chaise pour madame !
      de: Einen Stuhl für die Dame!
  - who: nan
    says:
      en: Same ceiling. Now listen. Nobody in this town would lend Jake a match, so whatever you take from his bank stays taken.
      es: "El mismo techo. Escucha: en esta ciudad nadie le prestaría a Jake ni un fósforo, así que lo que le quites a su banca, quitado queda."
      fr: "Le même plafond. Écoutez : personne ici ne prêterait une allumette à Jake. Ce que vous prenez à sa banque reste donc pris."
      de: "Dieselbe Decke. Hör zu: Keiner in dieser Stadt würde Jake ein Streichholz leihen. Was du seiner Bank abnimmst, bleibt also weg."
  - who: nan
    says:
      en: It needn’t all be tonight. Warm your hands at the other tables, if you like. He’ll keep. I have.
      es: No tiene que ser todo esta noche. Calienta las manos en las otras mesas, si quieres. Jake puede esperar. Yo he podido.
      fr: Rien n’oblige à tout faire ce soir. Chauffez-vous les mains aux autres tables, si vous voulez. Il attendra. J’ai bien attendu, moi.
      de: Es muss nicht alles heute sein. Wärm dir die Finger an den anderen Tischen, wenn du magst. Er kann warten. Ich konnte es auch.
