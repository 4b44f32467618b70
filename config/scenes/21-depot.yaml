when: arriving
house: depot

lines:
  - who: tibbs
    says:
      en: "The 4:10 is expected on Thursday. Passengers may lose their fares in the waiting room."
      es: "El tren de las 4:10 se espera el jueves. Los señores viajeros pueden perder el pasaje en la sala de espera."
      fr: Le train de 4 h 10 est attendu jeudi. Messieurs les voyageurs peuvent perdre le prix du billet en salle d’attente.
      de: Der Zug um 4 Uhr 10 wird Donnerstag erwartet. Reisende können ihr Fahrgeld im Wartesaal verlieren.
  - says:
      en: On the platform a large man is down on one knee, offering your mother’s ring to a mail sack.
      es: En el andén, un hombretón con la rodilla en tierra le ofrece el anillo de tu madre a una saca de correo.
      fr: Sur le quai, un gros homme, genou à terre, offre la bague de votre mère à un sac postal.
      de: Auf dem Bahnsteig kniet ein stattlicher Mann und hält einem Postsack den Ring deiner Mutter hin.
  - who: harlan
    says:
      en: I am rehearsing! This is for Miss Belle Fontaine, of Carson City. Sell it? I never discuss a sum under $125. It upsets the horse.
      es: ¡Estoy ensayando! Es para la señorita Belle Fontaine, de Carson City. ¿Venderlo? Nunca hablo de menos de $125. Se me ofende el caballo.
      fr: Je répète ! Elle est pour Mlle Belle Fontaine, de Carson City. La vendre ? Je ne discute jamais en dessous de $125. Ça vexe mon cheval.
      de: Ich probe! Der ist für Fräulein Belle Fontaine in Carson City. Verkaufen? Über Summen unter $125 rede ich nicht. Das kränkt das Pferd.
  - who: nan
    says:
      en: Then we’ll get $125. See how they stroke the ends of the pack here? Nobody is that fond of cards.
      es: Pues conseguiremos $125. ¿Ves cómo acarician aquí las puntas de la baraja? Nadie quiere tanto a unos naipes.
      fr: Alors nous trouverons $125. Voyez comme on caresse les bouts du paquet, ici. Personne n’aime les cartes à ce point.
      de: Dann holen wir eben $125. Siehst du, wie man hier die Enden der Karten streichelt? So lieb hat keiner seine Karten.
  - who: nan
    says:
      en: Some of those packs have had a shave. Pull up a trunk, and I’ll show you how to read one.
      es: A alguna de esas barajas la han afeitado. Arrima un baúl y te enseño a leerla.
      fr: Certains de ces paquets sortent de chez le barbier. Approchez une malle, je vous apprends à les lire.
      de: Ein paar von denen waren beim Barbier. Zieh dir einen Koffer heran, ich zeige dir, wie man sie liest.
