hands: broadcloth

says:
  new_deal:
    - en: All rise. Now sit. Court is in session.
      es: En pie. Siéntense. Se abre la sesión.
      fr: Levez-vous. Assis. L’audience est ouverte.
      de: Aufstehen. Setzen. Die Sitzung ist eröffnet.
    - en: The pack has been sworn in.
      es: La baraja ha prestado juramento.
      fr: Le paquet a prêté serment.
      de: Die Karten sind vereidigt.
  quiet:
    - en: Irrelevant. Call the next witness.
      es: Improcedente. Que pase el siguiente testigo.
      fr: Hors sujet. Témoin suivant.
      de: Unerheblich. Der nächste Zeuge.
    - en: The jury will disregard that turn.
      es: El jurado no tendrá en cuenta ese turno.
      fr: Le jury ne tiendra pas compte de ce coup.
      de: Die Geschworenen vergessen diesen Zug.
    - en: Who coughed? Thirty days.
      es: ¿Quién tosió? Treinta días.
      fr: Qui a toussé ? Trente jours.
      de: Wer hat gehustet? Dreißig Tage.
    - en: I was wrong once. I overruled it.
      es: Una vez me equivoqué. Lo anulé.
      fr: J’ai eu tort, une fois. J’ai cassé l’arrêt.
      de: Ich irrte einmal. Ich habe es aufgehoben.
    - en: The court is not asleep. It deliberates.
      es: El tribunal no duerme. Delibera.
      fr: La cour ne dort pas. Elle délibère.
      de: Das Gericht schläft nicht. Es berät.
    - en: Dismissed, for lack of interest.
      es: Sobreseído, por falta de interés.
      fr: Non-lieu, faute d’intérêt.
      de: Eingestellt, wegen Geringfügigkeit.
    - en: The court would like a sandwich.
      es: El tribunal requiere un emparedado.
      fr: La cour requiert un sandwich.
      de: Das Gericht lädt ein Butterbrot vor.
    - en: Mrs. Thorne is the higher court.
      es: La señora Thorne es la instancia superior.
      fr: Madame Thorne est la cour d’appel.
      de: Frau Thorne ist die höhere Instanz.
    - en: Let the record show a moth.
      es: Que conste en acta una polilla.
      fr: "Greffier, notez : une mite."
      de: "Fürs Protokoll: eine Motte."
  you_win:
    - en: The court finds for you. Reluctantly.
      es: El tribunal falla a favor. A disgusto.
      fr: La cour vous donne raison. À regret.
      de: Der Klage wird stattgegeben. Ungern.
    - en: Acquitted, on a technicality.
      es: Absolución, por un defecto de forma.
      fr: Relaxe, pour vice de forme.
      de: Freispruch, wegen eines Formfehlers.
    - en: Damages awarded. No smirking.
      es: Se concede indemnización. Sin sonrisitas.
      fr: Dommages accordés. On ne ricane pas.
      de: Schadenersatz gewährt. Grinsen untersagt.
    - en: This sets no precedent.
      es: Esto no sienta precedente.
      fr: Ceci ne fera pas jurisprudence.
      de: Das ist kein Präzedenzfall.
  you_lose:
    - en: Guilty of optimism. Pay the clerk.
      es: Culpable de optimismo. Con costas.
      fr: Coupable d’optimisme. Aux dépens.
      de: Schuldig der Zuversicht. Kostenpflichtig.
    - en: Objection? I thought not.
      es: ¿Alguna protesta? Ya me parecía.
      fr: Une objection ? C’est bien ce que je pensais.
      de: Einspruch? Dachte ich mir.
    - en: Those chips are remanded in custody.
      es: Esas fichas quedan bajo custodia.
      fr: Ces jetons sont placés sous scellés.
      de: Diese Jetons kommen in Gewahrsam.
    - en: You may appeal. To me. Denied.
      es: Cabe recurso. Ante mí. Denegado.
      fr: Faites appel. Devant moi. Rejeté.
      de: Berufung ist möglich. Bei mir. Abgelehnt.
  split:
    - en: A hung jury. The court keeps its fee.
      es: Jurado dividido. El tribunal cobra igual.
      fr: Jury partagé. La cour garde les frais.
      de: Ein Vergleich. Die Gebühr bleibt beim Gericht.
    - en: A repeat offender.
      es: Una carta reincidente.
      fr: Une récidiviste.
      de: Eine Wiederholungstäterin.
  last_turn:
    - en: Three witnesses left. Closing speeches.
      es: Quedan tres testigos. Alegatos finales.
      fr: Trois derniers témoins. Plaidez.
      de: Noch drei Zeugen. Die Plädoyers, bitte.
  big_win:
    - en: Order! Order! Chiefly in myself!
      es: ¡Orden! ¡Orden! ¡Empezando por mí!
      fr: Du calme ! Du calme ! Moi le premier !
      de: Ruhe! Ruhe! Das gilt vor allem für mich!
  you_are_broke:
    - en: I sentence you to a good night’s sleep.
      es: "La condena: ocho horas de sueño."
      fr: Je vous condamne à une bonne nuit.
      de: "Das Urteil lautet: acht Stunden Schlaf."
  bank_broken:
    - en: Overruled. So that is how it feels.
      es: Revocado. Conque esto se siente.
      fr: Désavoué. C’est donc cela que ça fait.
      de: Überstimmt. So fühlt sich das also an.
  unmasked:
    - en: Sustained. Approach the bench. Quietly.
      es: Ha lugar. Al estrado, y en voz baja.
      fr: Objection retenue. Approchez. Plus bas.
      de: Stattgegeben. Vortreten. Und leise.
