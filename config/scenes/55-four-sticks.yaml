when: leaving
house: club

lines:
  - says:
      en: Josie Kettle has offered you a lift to Virginia City, because everybody told her not to. A black buggy draws up beside the mules.
      es: Josie Kettle se ofrece a llevarte a Virginia City, porque todos le dijeron que no lo hiciera. Un coche negro se detiene junto a las mulas.
      fr: Josie Kettle vous emmène à Virginia City, parce que tout le monde le lui a déconseillé. Un cabriolet noir s’arrête près des mules.
      de: Josie Kettle nimmt euch mit nach Virginia City, weil ihr alle abgeraten haben. Neben den Maultieren hält ein schwarzer Einspänner.
  - who: jake
    says:
      en: Nan still carries my old case-keeper about, with one bead out. People ask her why. I dislike being explained. Eighteen hundred dollars.
      es: Nan sigue paseando aquel contador con una cuenta sin correr. La gente le pregunta por qué. No me gusta que me expliquen. Mil ochocientos dólares.
      fr: Nan promène toujours ce vieux boulier, avec sa boule de travers. On lui demande pourquoi. Je n’aime pas qu’on m’explique. Dix-huit cents dollars.
      de: Nan trägt noch immer den alten Zählrahmen herum, mit der einen Perle. Man fragt sie, warum. Ich werde ungern erklärt. Achtzehnhundert Dollar.
  - who: nan
    says:
      en: It’s four sticks and some wire, and you need every cent. Sell it.
      es: Son cuatro palos y un poco de alambre, y te hace falta cada centavo. Véndelo.
      fr: C’est quatre bouts de bois et du fil de fer, et il vous faut chaque sou. Vendez.
      de: Das sind vier Latten und etwas Draht, und du brauchst jeden Cent. Verkauf ihn.
  - says:
      en: She holds it out to you. She has dusted it every morning for nine years, and she does not quite let go.
      es: Te lo tiende. Le ha quitado el polvo cada mañana durante nueve años, y no acaba de soltarlo.
      fr: Elle vous le tend. Elle l’a épousseté chaque matin pendant neuf ans, et ne le lâche pas tout à fait.
      de: Sie hält ihn dir hin. Neun Jahre lang hat sie ihn jeden Morgen abgestaubt, und sie lässt nicht ganz los.

choices:
  - label:
      en: Do as she says, and sell it
      es: Hacerle caso y venderlo
      fr: L’écouter, et le vendre
      de: Auf sie hören und verkaufen
    pays: 1800
    gives: [sold_frame]
    lines:
      - who: nan
        says:
          en: Good. That’s sense. We’ll beat him with his own money.
          es: Bien. Eso es tener cabeza. Le ganaremos con su propio dinero.
          fr: Bien. C’est raisonnable. On le battra avec son propre argent.
          de: Gut. Das ist vernünftig. Wir schlagen ihn mit seinem eigenen Geld.
      - says:
          en: Next morning she takes out her duster, looks at it, and puts it back.
          es: A la mañana siguiente saca el trapo del polvo, lo mira y lo vuelve a guardar.
          fr: Le lendemain matin, elle sort son chiffon, le regarde, et le range.
          de: Am nächsten Morgen holt sie das Staubtuch heraus, sieht es an und steckt es wieder ein.
  - label:
      en: Put it back in her bag
      es: Volver a meterlo en su bolso
      fr: Le remettre dans son sac
      de: Ihn zurück in ihre Tasche legen
    gives: [bead]
    lines:
      - who: nan
        says:
          en: Eighteen hundred dollars! I have taught you nothing. Here, have the spare bead. And don’t look at me. It’s a dusty road.
          es: ¡Mil ochocientos dólares! No te he enseñado nada. Toma, la cuenta de repuesto. Y no me mires, que hay mucho polvo en este camino.
          fr: "Dix-huit cents dollars ! Je ne vous ai donc rien appris. Tenez, la boule de rechange. Et ne me regardez pas : cette route est pleine de poussière."
          de: Achtzehnhundert Dollar! Nichts habe ich dir beigebracht. Da, nimm die Ersatzperle. Und sieh mich nicht an. Die Straße staubt.
