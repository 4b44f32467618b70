hands: gloves

says:
  new_deal:
    - en: One deal nearer my own front door.
      es: Una talla más cerca de mi propia puerta.
      fr: Une taille de moins avant mes propres clés.
      de: Eine Taille näher an der eigenen Haustür.
    - en: This deal, I’m working on the stairs.
      es: Con esta talla voy por la escalera.
      fr: Cette taille-ci, c’est pour l’escalier.
      de: Diese Taille ist für die Treppe.
  quiet:
    - en: Yellow curtains, do you think?
      es: ¿Cortinas amarillas, qué te parece?
      fr: Des rideaux jaunes, qu’en dites-vous ?
      de: Gelbe Vorhänge, was meinst du?
    - en: So far I own a doorknob.
      es: De momento tengo el picaporte.
      fr: Pour l’instant, j’ai le bouton de porte.
      de: Die Türklinke habe ich schon.
    - en: Not a nail in that one.
      es: Ese turno no da ni para un clavo.
      fr: Pas de quoi acheter un clou.
      de: Das reicht nicht mal für einen Nagel.
    - en: My place will have a clock. And windows.
      es: Mi local tendrá reloj. Y ventanas.
      fr: Chez moi, il y aura l’heure. Et des fenêtres.
      de: Mein Haus kriegt eine Uhr. Und Fenster.
    - en: Hold still. You’re one door wide.
      es: No te muevas. Mides justo una puerta.
      fr: Ne bougez pas. Vous faites juste une porte.
      de: Halt still. Du bist genau eine Tür breit.
    - en: I’ve measured Jake’s chandelier.
      es: Ya le tomé medidas a la lámpara de Jake.
      fr: J’ai déjà mesuré le lustre de Jake.
      de: Jakes Kronleuchter hab ich schon vermessen.
    - en: Do you know what lumber costs?
      es: ¿Tú sabes a cuánto está la madera?
      fr: Vous savez ce que coûte une planche ?
      de: Weißt du, was Bauholz kostet?
    - en: The sign’s painted. It’s under my bed.
      es: El letrero ya está. Debajo de mi cama.
      fr: L’enseigne est peinte. Elle est sous mon lit.
      de: Das Schild ist fertig. Liegt unterm Bett.
    - en: No tigers in mine. A cat, perhaps.
      es: En mi casa, nada de tigres. Un gato, quizá.
      fr: Pas de tigre chez moi. Un chat, peut-être.
      de: Bei mir gibt’s keine Tiger. Höchstens Katzen.
  you_win:
    - en: That was my porch.
      es: Eso era mi porche.
      fr: C’était ma véranda.
      de: Das war meine Veranda.
    - en: Fine. Who needs a chimney?
      es: Bueno. ¿Quién necesita chimenea?
      fr: Soit. Qui a besoin d’une cheminée ?
      de: Schön. Wer braucht schon einen Kamin?
    - en: You’re holding my bathtub.
      es: Tienes mi bañera en la mano.
      fr: Vous tenez ma baignoire, là.
      de: Du hältst da meine Badewanne.
    - en: Four walls is showing off, anyway.
      es: Cuatro paredes ya era presumir.
      fr: Quatre murs, c’était de la vanité.
      de: Vier Wände wären eh Angeberei.
  you_lose:
    - en: Thank you. That’s a window.
      es: Gracias. Eso es una ventana.
      fr: Merci. Ça me fait une fenêtre.
      de: Danke. Das wird ein Fenster.
    - en: I’ll name a floorboard after you.
      es: Le pondré tu nombre a una tabla del piso.
      fr: Une latte du parquet portera votre nom.
      de: Ich benenne eine Diele nach dir.
    - en: Shingles! You shouldn’t have.
      es: ¡Tejas! No tenías que molestarte.
      fr: Des tuiles ! Il ne fallait pas.
      de: Dachschindeln! Wär doch nicht nötig gewesen.
    - en: You must come and see your banister.
      es: Tienes que venir a ver tu barandilla.
      fr: Vous viendrez voir votre rampe d’escalier.
      de: Du musst dein Geländer mal besuchen.
  split:
    - en: Double doors. I hadn’t thought of that.
      es: Puerta doble. No se me había ocurrido.
      fr: Une double porte. Je n’y avais pas pensé.
      de: Flügeltüren. Darauf war ich nicht gekommen.
    - en: A matching pair. For the mantel.
      es: Hacen juego. Para mi repisa.
      fr: La paire. Parfait pour ma cheminée.
      de: Ein Pärchen. Für meinen Kaminsims.
  last_turn:
    - en: Three left. That’s just the attic.
      es: Quedan tres. Ya vamos por el desván.
      fr: Plus que trois. On en est au grenier.
      de: Noch drei. Wir sind schon beim Dachboden.
  big_win:
    - en: There goes the whole upstairs!
      es: ¡Adiós a todo el piso de arriba!
      fr: Et voilà tout l’étage qui s’en va !
      de: Da geht das ganze Obergeschoss!
  you_are_broke:
    - en: Go home, sugar. Be glad you have one.
      es: Vete a casa, corazón. Tú que tienes.
      fr: Rentrez chez vous. Vous, vous pouvez.
      de: Geh heim, Liebes. Sei froh, dass du’s kannst.
  bank_broken:
    - en: Well. I still have the doorknob.
      es: En fin. Me queda el picaporte.
      fr: Bon. Il me reste le bouton de porte.
      de: Tja. Die Türklinke bleibt mir.
  unmasked:
    - en: Sharp eyes. Want a job when I open?
      es: Buen ojo. ¿Quieres empleo cuando abra?
      fr: Quel œil. Je vous embauche à l’ouverture ?
      de: Scharfe Augen. Willst du bei mir anfangen?
