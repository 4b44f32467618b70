when: arriving
house: hotel

lines:
  - says:
      en: The Juniper Hotel has a carpet, a fern and Belle Fontaine. Her hands are lovely, and there is no ring on either.
      es: El hotel Juniper tiene una alfombra, un helecho y a Belle Fontaine. Sus manos son preciosas, y en ninguna hay un anillo.
      fr: L’hôtel Juniper possède un tapis, une fougère et Belle Fontaine. Elle a des mains ravissantes, et de bague à aucune.
      de: Das Hotel Juniper hat einen Teppich, einen Farn und Belle Fontaine. Ihre Hände sind reizend, und an keiner steckt ein Ring.
  - who: belle
    needs: [watch]
    says:
      en: A lion in battle? Two cannons? Oh dear. I marry a hero twice nightly, and I had so hoped for a change.
      es: ¿Un león en la batalla? ¿Dos cañones? Ay. Me caso con un héroe dos veces por noche, y tenía tantas ganas de variar.
      fr: Un lion au combat ? Deux canons ? Hélas. J’épouse un héros deux fois par soir, j’espérais tant changer un peu.
      de: Ein Löwe im Feld? Zwei Kanonen? Ach je. Ich heirate zweimal pro Abend einen Helden und hatte so auf Abwechslung gehofft.
  - who: belle
    needs: [harlan_true]
    says:
      en: "“Good with calves.” I have had sonnets, you know, and never believed a word. I must sit down."
      es: "«Se me dan bien los terneros». A mí me han escrito sonetos, ¿sabe?, y nunca creí una palabra. Tengo que sentarme."
      fr: "« Je sais m’y prendre avec les veaux. » On m’a écrit des sonnets, vous savez, et je n’en ai jamais cru un mot. Il faut que je m’assoie."
      de: "„Gut mit Kälbern.“ Ich habe Sonette bekommen, wissen Sie, und nie ein Wort geglaubt. Ich muss mich setzen."
  - who: belle
    says:
      en: That sweet little ring? I only bet as the others did, darling, and now Madame is keeping it, and my trunk, until somebody pays her $600.
      es: ¿Aquel anillito? Yo solo aposté como los demás, tesoro, y ahora Madame se lo queda, con mi baúl, hasta que alguien le pague $600.
      fr: Cette jolie petite bague ? J’ai seulement misé comme les autres, mon chou, et Madame la garde, avec ma malle, jusqu’à ce qu’on lui verse $600.
      de: Der süße kleine Ring? Ich habe nur gesetzt wie die anderen, Schätzchen, und nun behält Madame ihn samt meinem Koffer, bis ihr jemand $600 zahlt.
  - says:
      en: At the faro table sits Silas Quill, in a new hat. He has not been wrong about a jack, queen or king all evening.
      es: En la mesa de faro está Silas Quill, con sombrero nuevo. No ha fallado una sola figura en toda la noche.
      fr: À la table de faro trône Silas Quill, en chapeau neuf. De toute la soirée, il ne s’est pas trompé sur une seule figure.
      de: Am Farotisch sitzt Silas Quill, mit neuem Hut. Den ganzen Abend hat er sich bei keinem Buben, keiner Dame und keinem König geirrt.
  - who: quill
    says:
      en: Won again! And I a simple shopkeeper! Anyone can do it, ladies and gentlemen. Do sit down.
      es: ¡Otra vez gano! ¡Yo, un simple tendero! Cualquiera puede, damas y caballeros. Siéntense, siéntense.
      fr: Encore gagné ! Moi, un simple boutiquier ! C’est à la portée de tous, mesdames et messieurs. Prenez donc place.
      de: Schon wieder gewonnen! Ich, ein einfacher Krämer! Das kann jeder, meine Herrschaften. Nehmen Sie doch Platz.
  - who: nan
    says:
      en: "He’s a capper: the house pays him to win. That box is talking to him. Come behind the fern, and I’ll teach you the language."
      es: "Es un gancho: la casa le paga por ganar. Esa caja le habla. Ven detrás del helecho y te enseño el idioma."
      fr: "C’est un compère : la maison le paie pour gagner. Cette boîte lui parle. Venez derrière la fougère, je vous apprends la langue."
      de: "Er ist ein Lockvogel: Das Haus bezahlt ihn fürs Gewinnen. Der Kasten redet mit ihm. Komm hinter den Farn, ich bringe dir die Sprache bei."
