hands: uniform

says:
  new_deal:
    - en: All aboard. This deal calls everywhere.
      es: Viajeros al tren. Para en todas.
      fr: En voiture. Cette taille est omnibus.
      de: Einsteigen. Diese Taille hält überall.
    - en: We depart eleven seconds late.
      es: Salimos con once segundos de retraso.
      fr: Départ avec onze secondes de retard.
      de: Abfahrt mit elf Sekunden Verspätung.
  quiet:
    - en: That card does not stop here.
      es: Esa carta no tiene parada aquí.
      fr: Cette carte ne dessert pas notre gare.
      de: Diese Karte hält hier nicht.
    - en: Nothing happened, and on time.
      es: No pasó nada, y a su hora.
      fr: Rien n’est arrivé, et à l’heure.
      de: Nichts passiert, und das pünktlich.
    - en: The delay is due to a cow.
      es: El retraso se debe a una vaca.
      fr: Ce retard est dû à une vache.
      de: Grund der Verzögerung ist eine Kuh.
    - en: Do not alight while I am dealing.
      es: Prohibido apearse con la talla en marcha.
      fr: Ne pas descendre avant l’arrêt des cartes.
      de: Nicht aussteigen, bevor die Taille hält.
    - en: The noon train? Which noon?
      es: ¿El tren de mediodía? ¿De qué día?
      fr: Le train de midi ? De quel jour ?
      de: Der Mittagszug? Von welchem Mittag?
    - en: The sun is four minutes slow.
      es: El sol lleva cuatro minutos de retraso.
      fr: Le soleil retarde de quatre minutes.
      de: Die Sonne geht vier Minuten nach.
    - en: "Conversation is scheduled for 9:15."
      es: "La charla está prevista para las 9:15."
      fr: La conversation est prévue à 9 h 15.
      de: Geplaudert wird planmäßig um 9 Uhr 15.
    - en: Freight only. Stand well back.
      es: Solo mercancías. Despejen el andén.
      fr: Marchandises. Éloignez-vous du quai.
      de: Güterzug. Bitte zurücktreten.
    - en: I saw a train once. Most disruptive.
      es: Una vez vino un tren. Qué trastorno.
      fr: Un train est venu, un jour. Quel désordre.
      de: Einmal kam ein Zug. Sehr störend.
  you_win:
    - en: Winnings now arriving, platform one.
      es: Ganancias, entrando por la vía uno.
      fr: Vos gains entrent en gare, voie un.
      de: "Auf Gleis eins fährt ein: ein Gewinn."
    - en: That was not in the timetable.
      es: Eso no figuraba en el horario.
      fr: Ceci ne figurait pas à l’horaire.
      de: Das stand nicht im Fahrplan.
    - en: A refund. Sign here, here and here.
      es: Un reembolso. Firma aquí, aquí y aquí.
      fr: Remboursement. Signez ici, ici et là.
      de: Eine Erstattung. Bitte dreifach quittieren.
    - en: The railroad pays, under protest.
      es: El ferrocarril paga, bajo protesta.
      fr: La Compagnie paie, sous toutes réserves.
      de: Die Bahn zahlt, unter Vorbehalt.
  you_lose:
    - en: Your chips have gone on to Omaha.
      es: Esas fichas siguen viaje a Omaha.
      fr: Vos jetons continuent jusqu’à Omaha.
      de: Die Jetons fahren weiter bis Omaha.
    - en: Try Lost Property. It is closed.
      es: Eso es en Objetos Perdidos. Está cerrado.
      fr: Voyez aux objets trouvés. C’est fermé.
      de: Zuständig ist das Fundbüro. Es hat zu.
    - en: That was a one-way ticket.
      es: Ese billete era solo de ida.
      fr: C’était un aller simple.
      de: Das war eine einfache Fahrt.
    - en: The railroad regrets. I do not have to.
      es: La compañía lo lamenta. Yo solo lo anuncio.
      fr: La Compagnie regrette. Moi, j’annonce.
      de: Die Bahn bedauert. Ich sage es nur durch.
  split:
    - en: None all day, then two at once.
      es: Ninguno en todo el día, y llegan dos.
      fr: Rien de la journée, puis deux à la fois.
      de: Erst kommt keiner, dann zwei auf einmal.
    - en: Two on one track. There will be forms.
      es: Dos en la misma vía. Habrá papeleo.
      fr: Deux sur la même voie. Il faut un rapport.
      de: Zwei auf einem Gleis. Das gibt Formulare.
  last_turn:
    - en: End of the line. Gather your hats.
      es: Fin de trayecto. No olviden el sombrero.
      fr: Terminus. N’oubliez pas vos chapeaux.
      de: Endstation. Bitte an die Hüte denken.
  big_win:
    - en: That will have to go as freight.
      es: Eso tendrá que ir como carga.
      fr: Il faudra l’enregistrer aux bagages.
      de: Das muss als Frachtgut reisen.
  you_are_broke:
    - en: The bench is free until Thursday.
      es: El banco del andén es gratis hasta el jueves.
      fr: La banquette est gratuite jusqu’à jeudi.
      de: Der Wartesaal ist bis Donnerstag gratis.
  bank_broken:
    - en: All services are cancelled.
      es: Quedan suspendidos todos los servicios.
      fr: Le trafic est interrompu sur toute la ligne.
      de: Der Betrieb ist bis auf Weiteres eingestellt.
  unmasked:
    - en: I appear to have gone off the rails.
      es: Al parecer, he descarrilado.
      fr: Il semble que j’aie déraillé.
      de: Ich bin wohl etwas entgleist.
