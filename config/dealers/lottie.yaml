hands: gloves

says:
  new_deal:
    - en: Curtain up! Hats off in the front row.
      es: ¡Arriba el telón! Fuera esos sombreros.
      fr: Rideau ! Chapeaux bas, au premier rang.
      de: Vorhang auf! Hüte ab in der ersten Reihe.
    - en: Pick a card! No, don’t. Old habit.
      es: ¡Elige una carta! No, deja. La costumbre.
      fr: Prenez une carte ! Non. Vieille habitude.
      de: Zieh eine Karte! Nein, lass. Gewohnheit.
  quiet:
    - en: Ta-da! No, nothing. I just like to.
      es: ¡Tachán! No, nada. Me gusta decirlo.
      fr: Et hop ! Non, rien. J’aime le dire.
      de: Tada! Nein, nichts. Ich sag’s nur gern.
    - en: Is this your card? No? Thank goodness.
      es: ¿Es esta tu carta? ¿No? Menos mal.
      fr: C’est votre carte ? Non ? Tant mieux.
      de: Ist das deine Karte? Nein? Ein Glück.
    - en: Ignore the cooing. It’s my hat.
      es: Si algo arrulla, es mi sombrero.
      fr: Ça roucoule ? C’est mon chapeau.
      de: Wenn’s gurrt, ist das nur mein Hut.
    - en: The rabbit got the better reviews.
      es: El conejo tenía mejores críticas.
      fr: Le lapin avait de meilleures critiques.
      de: Das Kaninchen hatte die besseren Kritiken.
    - en: I’ve played colder houses. In Alaska.
      es: Tuve un público más frío. En Alaska.
      fr: J’ai connu salle plus froide. En Alaska.
      de: Ich hatte schon kühleres Publikum. Alaska.
    - en: Sawn in half nightly, and never late.
      es: Serruchada cada noche, y siempre puntual.
      fr: Sciée tous les soirs, et jamais en retard.
      de: Jeden Abend zersägt, und nie zu spät.
    - en: This is where the drum used to roll.
      es: Aquí es donde iba el redoble.
      fr: Ici, il y avait un roulement de tambour.
      de: Hier kam früher der Trommelwirbel.
    - en: Abraca… no, it’s gone.
      es: Abraca… nada, se me olvidó.
      fr: Abraca… non, ça m’échappe.
      de: Simsala… nein, vergessen.
    - en: Need a hanky? I have forty, knotted.
      es: ¿Un pañuelo? Tengo cuarenta, anudados.
      fr: Un mouchoir ? J’en ai quarante, noués.
      de: Taschentuch? Ich hab vierzig, verknotet.
  you_win:
    - en: A hand for our volunteer, folks!
      es: ¡Un aplauso para la primera fila!
      fr: On applaudit bien fort notre volontaire !
      de: Applaus für die erste Reihe!
    - en: Upstaged, in my own act.
      es: Me roban la escena, y en mi función.
      fr: On me vole la vedette, en plein numéro.
      de: Du stiehlst mir die Schau, Herzchen.
    - en: Presto! I used to pay in paper roses.
      es: ¡Alehop! Antes pagaba con rosas de papel.
      fr: Et voilà ! Avant, c’était des roses en papier.
      de: Hokuspokus! Früher gab’s nur Papierrosen.
    - en: Lovely. Now smile for the balcony.
      es: Divino. Ahora sonríe al gallinero.
      fr: Ravissant. Un sourire pour le balcon.
      de: Reizend. Und jetzt zum Rang hin lächeln.
  you_lose:
    - en: Now you see it. Well, you did.
      es: Ahora lo ves. Bueno, lo veías.
      fr: Vous le voyez ? Vous ne le voyez plus.
      de: "Eben noch da, und schon: ach je."
    - en: No, ducky, it’s not behind your ear.
      es: No, tesoro, no está detrás de tu oreja.
      fr: Non, trésor, rien derrière votre oreille.
      de: Nein, Herzchen, nicht hinter deinem Ohr.
    - en: I never learned the bringing-back part.
      es: Lo de reaparecerlo nunca lo aprendí.
      fr: Faire réapparaître, je n’ai jamais su.
      de: Das Zurückzaubern hab ich nie gelernt.
    - en: Exit chips, stage left.
      es: Las fichas hacen mutis por el foro.
      fr: Les jetons sortent, côté jardin.
      de: "Jetons: Abgang nach links."
  split:
    - en: A double act! They never last.
      es: ¡Un dúo cómico! Nunca duran.
      fr: Des duettistes ! Ça ne dure jamais.
      de: Eine Doppelnummer! Die halten nie lange.
    - en: That’s how it began with the rabbits.
      es: Así empezó lo de los conejos.
      fr: Ça a commencé comme ça, les lapins.
      de: So fing das mit den Kaninchen auch an.
  last_turn:
    - en: And now, the grand finale!
      es: ¡Y ahora, el gran número final!
      fr: Et maintenant, le clou du spectacle !
      de: Und nun das große Finale!
  big_win:
    - en: Oh! You’ve startled the doves.
      es: ¡Ay! Me espantaste las palomas.
      fr: Oh ! Vous avez affolé mes colombes.
      de: Huch! Du hast die Tauben erschreckt.
  you_are_broke:
    - en: Show’s over, ducky. You were lovely.
      es: Fin de la función, tesoro. Te luciste.
      fr: Rideau, trésor. Vous avez eu du panache.
      de: Vorhang, Herzchen. Du warst bezaubernd.
  bank_broken:
    - en: A whole bank, vanished. My best yet.
      es: Una banca entera, esfumada. Mi obra cumbre.
      fr: Toute une banque, disparue. Mon triomphe.
      de: Eine ganze Bank, weg. Meine beste Nummer.
  unmasked:
    - en: Fancy! It’s all coming back to me.
      es: ¡Anda! Pues no lo había olvidado.
      fr: Tiens ! Voilà que ça me revient.
      de: Na, so was! Ich kann’s ja doch noch.
