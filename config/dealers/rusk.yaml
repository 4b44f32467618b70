hands: uniform

says:
  new_deal:
    - en: Cast off! Fifty-two hands aboard.
      es: ¡Suelten amarras! Cincuenta y dos a bordo.
      fr: Larguez tout ! Cinquante-deux à bord.
      de: Leinen los! Zweiundfünfzig an Bord.
    - en: All hands on deck. My hands, this deck.
      es: Zarpamos. Es mi única carta de navegar.
      fr: On appareille. Je ne lis que ces cartes-là.
      de: Wir legen ab. Andere Karten les ich nicht.
  quiet:
    - en: Flat calm. Steady as she goes.
      es: Calma chicha. Mantengan el rumbo.
      fr: Calme plat. Gardez le cap.
      de: Flaute. Kurs halten.
    - en: That bump was nothing. A small island.
      es: Ese golpe no fue nada. Una islita.
      fr: Ce choc ? Rien. Une petite île.
      de: Der Rums war nichts. Eine kleine Insel.
    - en: Who’s steering? A fair question.
      es: ¿Que quién lleva el timón? Buena pregunta.
      fr: Qui tient la barre ? Bonne question.
      de: Wer steuert? Berechtigte Frage.
    - en: Thirty years at sea. Well, at lake.
      es: Treinta años de mar. Bueno, de lago.
      fr: Trente ans de mer. Enfin, de lac.
      de: Dreißig Jahre auf See. Na ja, auf dem See.
    - en: It’s a lake. We can’t get very lost.
      es: Es un lago. Mucho no podemos perdernos.
      fr: C’est un lac. On ne se perdra pas loin.
      de: Es ist ein See. Weit verirrt man sich nicht.
    - en: We’ve passed that pine three times.
      es: Ya pasamos tres veces ante ese pino.
      fr: Trois fois qu’on double ce sapin.
      de: An der Kiefer waren wir schon dreimal.
    - en: Left, Mister Mate! The other left!
      es: ¡A babor, segundo! ¡Al otro babor!
      fr: À bâbord, second ! L’autre bâbord !
      de: Backbord, Maat! Das andere Backbord!
    - en: Damp feet are quite usual aboard.
      es: Los pies mojados son lo normal a bordo.
      fr: Les pieds mouillés, à bord, c’est normal.
      de: Nasse Füße sind an Bord ganz üblich.
    - en: I once rode out the wake of a duck.
      es: Una vez capeé la estela de un pato.
      fr: J’ai essuyé, jadis, le sillage d’un canard.
      de: Ich trotzte einst der Bugwelle einer Ente.
  you_win:
    - en: Piracy! On a lake!
      es: ¡Piratería! ¡En un lago!
      fr: De la piraterie ! Sur un lac !
      de: Piraterie! Auf einem Binnensee!
    - en: Stow it amidships, or we’ll list.
      es: Eso al centro, que escoramos.
      fr: Arrimez ça au milieu, on va gîter.
      de: Mittschiffs stauen, sonst krängen wir.
    - en: A small leak in the bank. Pumps!
      es: Vía de agua en la banca. ¡A las bombas!
      fr: Voie d’eau dans la banque. Aux pompes !
      de: Kleines Leck in der Bank. An die Pumpen!
    - en: Salvage. I’ll put it in the log.
      es: Buena pesca. Irá a la bitácora.
      fr: Belle prise. Ce sera au journal de bord.
      de: Guter Fang. Kommt ins Logbuch.
  you_lose:
    - en: Chips overboard!
      es: ¡Fichas al agua!
      fr: Des jetons à la mer !
      de: Jetons über Bord!
    - en: Sunk. And it’s a very deep lake.
      es: A pique. Y el lago es muy hondo.
      fr: Coulé. Et le lac est très profond.
      de: Gesunken. Und der See ist sehr tief.
    - en: I’ll take that on as ballast.
      es: Me lo quedo de lastre.
      fr: J’embarque ça comme lest.
      de: Das nehme ich als Ballast.
    - en: Complaints are heard ashore. Six miles.
      es: Las quejas, en tierra. A diez kilómetros.
      fr: Réclamations à terre. Dix kilomètres.
      de: Beschwerden an Land. Zehn Kilometer.
  split:
    - en: Sister ships! Sound the whistle.
      es: ¡Buques gemelos! Toquen la sirena.
      fr: Navires jumeaux ! Un coup de sifflet.
      de: Schwesterschiffe! Dampfpfeife, bitte.
    - en: A collision. For once, not ours.
      es: Un abordaje. Por una vez, no fuimos nosotros.
      fr: Une collision. Pour une fois, pas nous.
      de: Eine Kollision. Ausnahmsweise ohne uns.
  last_turn:
    - en: Land ho! Three cards off the bow.
      es: ¡Tierra! Tres cartas a proa.
      fr: Terre ! Trois cartes droit devant.
      de: Land in Sicht! Drei Karten voraus.
  big_win:
    - en: Holed below the waterline!
      es: ¡Nos dieron bajo la línea de flotación!
      fr: Touché sous la ligne de flottaison !
      de: Treffer unter der Wasserlinie!
  you_are_broke:
    - en: Aground? There’s cocoa in the galley.
      es: ¿En seco? Hay chocolate en la cocina.
      fr: À sec ? Il y a du cacao à la cambuse.
      de: Auf Grund? In der Kombüse gibt’s Kakao.
  bank_broken:
    - en: Abandon table! Captains first!
      es: ¡Abandonen la mesa! ¡El capitán primero!
      fr: Abandonnez la table ! Le capitaine d’abord !
      de: Alle von Bord! Kapitäne zuerst!
  unmasked:
    - en: Mutiny! Accurate, but mutiny!
      es: ¡Motín! Con razón, ¡pero motín!
      fr: Mutinerie ! Fondée, mais mutinerie !
      de: Meuterei! Zutreffend, aber Meuterei!
