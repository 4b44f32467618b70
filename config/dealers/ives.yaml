hands: garters

says:
  new_deal:
    - en: A clean cut. It will hardly scar.
      es: Un corte limpio. No dejará cicatriz.
      fr: Une coupe nette. Pas de cicatrice.
      de: Sauber abgehoben. Das gibt keine Narbe.
    - en: The doctor will see you now.
      es: Se abre la consulta.
      fr: La consultation est ouverte.
      de: Die Sprechstunde ist eröffnet.
  quiet:
    - en: No change. Keep the patient warm.
      es: Sin cambios. Reposo y una manta.
      fr: État stationnaire. Restez au chaud.
      de: Unverändert. Weiter warm halten.
    - en: Was that a cough? No? Pity.
      es: ¿Eso fue una tos? ¿No? Lástima.
      fr: On a toussé ? Non ? Dommage.
      de: War das ein Husten? Nein? Schade.
    - en: This town is disgustingly well.
      es: Este pueblo está sano que da rabia.
      fr: Cette ville se porte odieusement bien.
      de: Diese Stadt ist widerlich gesund.
    - en: Say ah. Thank you. I miss it.
      es: A ver, un aaa. Gracias. Lo extrañaba.
      fr: Dites trente-trois. Merci. Ça me manquait.
      de: Einmal Aaah, bitte. Danke. Das fehlte mir.
    - en: I had a patient once. Wrong door.
      es: Tuve un paciente. Venía por las revistas.
      fr: J’ai eu un patient. Il s’abritait de la pluie.
      de: Ich hatte mal einen Patienten. Falsche Tür.
    - en: You didn’t feel a thing, did you?
      es: ¿A que no dolió nada?
      fr: Vous n’avez rien senti, n’est-ce pas ?
      de: Hat gar nicht wehgetan, oder?
    - en: Is anyone using their tonsils?
      es: ¿A alguien le sobran las amígdalas?
      fr: Quelqu’un a des amygdales en trop ?
      de: Braucht hier jeder seine Mandeln?
    - en: I blame the apples.
      es: La culpa de mi ruina es de las manzanas.
      fr: Ce sont les pommes qui m’ont ruiné.
      de: Ich gebe den Äpfeln die Schuld.
    - en: Even a splinter would be something.
      es: Me conformaría con una astilla.
      fr: Je me contenterais d’une écharde.
      de: Ein Splitter wäre ja schon etwas.
  you_win:
    - en: Some swelling of the purse. It passes.
      es: Bolsa algo hinchada. Se pasa sola.
      fr: La bourse enfle un peu. Ça passera.
      de: Leichte Schwellung am Beutel. Das vergeht.
    - en: Take these with water.
      es: Tómense con un vaso de agua.
      fr: À prendre avec un verre d’eau.
      de: Mit etwas Wasser einzunehmen.
    - en: Colour’s back. Another one cured.
      es: Vuelve el color. Otro cliente que pierdo.
      fr: Les couleurs reviennent. Encore une guérison.
      de: Die Farbe kehrt zurück. Wieder kein Patient.
    - en: Ouch. So that’s what it’s like.
      es: Ay. Conque esto era el pinchacito.
      fr: Aïe. C’est donc ça, la petite piqûre.
      de: Autsch. Das ist also der kleine Piks.
  you_lose:
    - en: This may sting. Ah, it already has.
      es: Esto va a escocer. Ah, ya escoció.
      fr: Ça va piquer. Ah, c’est déjà fait.
      de: Das brennt gleich. Ah, schon passiert.
    - en: It had to come out.
      es: Había que extirparlo.
      fr: Il fallait l’enlever.
      de: Das musste raus.
    - en: Feeling faint? Oh, do say yes.
      es: ¿Un mareo, quizá? Ojalá que sí.
      fr: Un malaise ? Oh, dites oui.
      de: Schwindelig? Ach, bitte, ein bisschen.
    - en: Very brave. Have a peppermint.
      es: Qué valiente. Aquí va un caramelo.
      fr: Quel courage. Tenez, une pastille.
      de: Sehr tapfer. Dafür gibt’s ein Bonbon.
  split:
    - en: Congratulations. It’s twins.
      es: Enhorabuena. Son gemelos.
      fr: Félicitations. Ce sont des jumeaux.
      de: Glückwunsch. Es sind Zwillinge.
    - en: Seeing double? At last, a symptom!
      es: ¿Visión doble? ¡Por fin un síntoma!
      fr: On voit double ? Enfin un symptôme !
      de: Doppelbilder? Endlich ein Symptom!
  last_turn:
    - en: Three more stitches, and we close.
      es: Tres puntos más, y cerramos.
      fr: Encore trois points, et on referme.
      de: Noch drei Stiche, dann sind wir fertig.
  big_win:
    - en: Is there a doctor in the… oh.
      es: ¿Hay algún médico en la…? Ah.
      fr: Y a-t-il un médecin dans la… ah.
      de: Ist ein Arzt im… ach so.
  you_are_broke:
    - en: I prescribe fresh air, and no cards.
      es: Receto aire libre, y nada de naipes.
      fr: Je prescris du grand air, et pas de cartes.
      de: Ich verordne frische Luft und keine Karten.
  bank_broken:
    - en: The bank has fainted. A patient!
      es: La banca se desmayó. ¡Una paciente!
      fr: La banque s’évanouit. Une patiente !
      de: Die Bank ist ohnmächtig. Eine Patientin!
  unmasked:
    - en: A correct diagnosis. How I hate them.
      es: Diagnóstico correcto. Qué desagradable.
      fr: Diagnostic exact. C’est vexant.
      de: Korrekte Diagnose. Wie unangenehm.
