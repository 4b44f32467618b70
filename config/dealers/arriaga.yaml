hands: velvet

says:
  new_deal:
    - en: There. Wound up for another deal.
      es: Listo. Ya tiene cuerda para una talla.
      fr: Voilà. Remonté pour toute une taille.
      de: So. Aufgezogen für eine ganze Taille.
    - en: Fifty-two parts, and none left over.
      es: Cincuenta y dos piezas, y no sobra ninguna.
      fr: Cinquante-deux pièces, et pas une en trop.
      de: Zweiundfünfzig Teile, und keins bleibt übrig.
  quiet:
    - en: Tick. And, if we are patient, tock.
      es: Tic. Y, con paciencia, tac.
      fr: Tic. Et, avec de la patience, tac.
      de: Tick. Und, mit etwas Geduld, tack.
    - en: Someone here has a watch that limps.
      es: Aquí alguien lleva un reloj que cojea.
      fr: Quelqu’un ici a une montre qui boite.
      de: Hier hat jemand eine Uhr, die hinkt.
    - en: The hour hand also looks idle.
      es: La aguja de las horas también parece quieta.
      fr: La petite aiguille aussi a l’air oisive.
      de: Auch der Stundenzeiger wirkt untätig.
    - en: Nobody move. I dropped a screw in May.
      es: Quietos. En mayo se me cayó un tornillo.
      fr: Ne bougez pas. J’ai perdu une vis en mai.
      de: Nicht bewegen. Im Mai fiel mir ein Rädchen.
    - en: The hall clock and I do not speak.
      es: El reloj del vestíbulo y yo no nos hablamos.
      fr: L’horloge du hall et moi sommes en froid.
      de: Die Standuhr und ich reden nicht mehr.
    - en: Dust. The whole state is made of it.
      es: Polvo. Un estado entero contra mis relojes.
      fr: La poussière. Tout un État contre mes montres.
      de: Staub. Ein ganzer Staat gegen meine Uhren.
    - en: I knew a cuckoo with more to say.
      es: Conocí un cucú con más conversación.
      fr: J’ai connu un coucou plus bavard.
      de: Ich kannte einen Kuckuck, der mehr sagte.
    - en: Four seconds. A pretty little turn.
      es: Cuatro segundos. Un turno precioso.
      fr: Quatre secondes. Un joli petit coup.
      de: Vier Sekunden. Ein hübscher kleiner Zug.
    - en: People! No way to open the back.
      es: ¡La gente! No hay por dónde abrirle la tapa.
      fr: Les gens ! Pas moyen d’ouvrir le boîtier.
      de: Menschen! Man kriegt den Deckel nicht auf.
  you_win:
    - en: You are gaining. It can be repaired.
      es: Esa bolsa adelanta. Tiene arreglo.
      fr: Vous avancez. Cela se répare.
      de: Der Beutel geht vor. Das lässt sich richten.
    - en: Your luck has chimed. Once.
      es: Sonó la hora buena. Una campanada.
      fr: La chance sonne. Un seul coup.
      de: Die Glücksstunde schlägt. Genau einmal.
    - en: Paid, to the last little tooth.
      es: Pagado, hasta el último dientecito.
      fr: Payé, au rouage près.
      de: Bezahlt, bis aufs letzte Zähnchen.
    - en: Swiss, that bet. My compliments.
      es: Suiza, esa apuesta. Mis respetos.
      fr: Suisse, cette mise. Mes compliments.
      de: Schweizer Arbeit, dieser Einsatz.
  you_lose:
    - en: Right card, wrong second.
      es: Buena carta, en mal segundo.
      fr: Bonne carte, mauvaise seconde.
      de: Richtige Karte, falsche Sekunde.
    - en: The pendulum has two sides, alas.
      es: El péndulo tiene dos lados, por desgracia.
      fr: Le balancier a deux côtés, hélas.
      de: Das Pendel hat leider zwei Seiten.
    - en: I shall keep these in for cleaning.
      es: Estas se quedan en el taller.
      fr: Je garde ceux-ci pour révision.
      de: Die behalte ich zum Reinigen hier.
    - en: No, the hands do not turn back.
      es: No, las agujas no van hacia atrás.
      fr: Non, les aiguilles ne reculent pas.
      de: Nein, die Zeiger gehen nicht rückwärts.
  split:
    - en: Tick, tick. Where is my tock?
      es: Tic, tic. ¿Y mi tac?
      fr: Tic, tic. Où est passé mon tac ?
      de: Tick, tick. Wo bleibt mein Tack?
    - en: Both hands together, as at noon.
      es: Las dos agujas juntas, como a mediodía.
      fr: Deux aiguilles ensemble, comme à midi.
      de: Beide Zeiger aufeinander, wie um zwölf.
  last_turn:
    - en: Three minutes to midnight.
      es: Faltan tres para la medianoche.
      fr: Minuit moins trois.
      de: Drei vor zwölf.
  big_win:
    - en: Ay. There goes my mainspring.
      es: Ay. Se me saltó la cuerda.
      fr: Aïe. Mon grand ressort a lâché.
      de: Ay. Da springt mir die Feder.
  you_are_broke:
    - en: Run down. A good watch rests, too.
      es: Sin cuerda. Hasta un buen reloj descansa.
      fr: À l’arrêt. Une bonne montre se repose aussi.
      de: Abgelaufen. Auch gute Uhren ruhen mal.
  bank_broken:
    - en: Stopped. Someone note the time.
      es: Se paró. Que alguien anote la hora.
      fr: Arrêtée net. Que l’on note l’heure.
      de: Stehen geblieben. Man notiere die Uhrzeit.
  unmasked:
    - en: At last, someone notices the work!
      es: ¡Por fin alguien aprecia el mecanismo!
      fr: Enfin quelqu’un qui remarque l’ouvrage !
      de: Endlich würdigt jemand die Feinarbeit!
