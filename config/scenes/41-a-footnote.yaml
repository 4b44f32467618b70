when: morning
house: steamer

lines:
  - who: professor
    says:
      en: I have proved, in four hundred pages, that nobody can win at faro. You are a great inconvenience to me.
      es: He demostrado, en cuatrocientas páginas, que nadie puede ganar al faro. Usted me resulta una gran molestia.
      fr: J’ai démontré, en quatre cents pages, que nul ne peut gagner au faro. Vous me dérangez beaucoup.
      de: Ich habe auf vierhundert Seiten bewiesen, dass niemand beim Faro gewinnen kann. Sie kommen mir sehr ungelegen.
  - says:
      en: You explain about the boxes. He is silent for about a mile.
      es: Le explicas lo de las cajas. Guarda silencio durante un par de kilómetros.
      fr: Vous lui expliquez les boîtes. Il se tait pendant près de deux kilomètres.
      de: Du erklärst ihm die Sache mit den Kästen. Er schweigt etwa zwei Kilometer lang.
  - who: professor
    says:
      en: Then it can be beaten only when it is crooked. Why, that is a footnote! I am saved! The book lacks nothing but $200 for the printer.
      es: Luego solo se le gana cuando hay trampa. ¡Pero si eso es una nota al pie! ¡Estoy salvado! Al libro solo le faltan $200 para la imprenta.
      fr: On ne le bat donc que s’il est truqué. Mais c’est une note de bas de page ! Je suis sauvé ! Il ne manque au livre que $200 pour l’imprimeur.
      de: Es ist also nur zu schlagen, wenn betrogen wird. Das ist ja eine Fußnote! Ich bin gerettet! Dem Buch fehlen nur noch $200 für den Drucker.
  - who: beaumont
    says:
      en: Why pay to be in a book? I’ll pay you $300 to sign mine. “Faro Made Easy, by One Who Began with Five Dollars.”
      es: "¿Pagar por salir en un libro? Yo le doy $300 por firmar el mío: «El faro es fácil, por alguien que empezó con cinco dólares»."
      fr: "Payer pour figurer dans un livre ? Je vous offre $300 pour signer le mien : « Le Faro sans peine, ou la fortune avec cinq dollars »."
      de: "Wozu zahlen, um in ein Buch zu kommen? Ich gebe Ihnen $300, wenn Sie meins unterschreiben: „Faro leicht gemacht. Mit fünf Dollar zum Reichtum“."

choices:
  - label:
      en: Pay the Professor’s printer
      es: Pagar la imprenta del Profesor
      fr: Payer l’imprimeur du Professeur
      de: Den Drucker des Professors bezahlen
    costs: 200
    gives: [spectacles]
    lines:
      - who: professor
        says:
          en: Take my spectacles. I sat eleven inches from that box for years and saw nothing, so they are as good as new.
          es: Tenga mis anteojos. Pasé años a un palmo de esa caja sin ver nada, así que están como nuevos.
          fr: "Prenez mes lunettes. J’ai passé des années le nez sur cette boîte sans rien voir : elles sont comme neuves."
          de: Nehmen Sie meine Brille. Ich saß jahrelang vor diesem Kasten und habe nichts gesehen, sie ist also wie neu.
  - label:
      en: Sign Mr. Beaumont’s book
      es: Firmar el libro del Sr. Beaumont
      fr: Signer le livre de M. Beaumont
      de: Herrn Beaumonts Buch unterschreiben
    pays: 300
    gives: [pamphlet]
    lines:
      - who: beaumont
        says:
          en: No need to read it. The last page is our timetable.
          es: No hace falta que lo lea. La última página es nuestro horario de salidas.
          fr: Inutile de le lire. La dernière page, ce sont nos horaires.
          de: Lesen müssen Sie es nicht. Die letzte Seite ist unser Fahrplan.
  - label:
      en: Look at the lake
      es: Mirar el lago
      fr: Regarder le lac
      de: Auf den See schauen
    lines:
      - says:
          en: It is very blue, and it wants nothing from you.
          es: Es muy azul y no te pide nada.
          fr: Il est très bleu, et il ne vous demande rien.
          de: Er ist sehr blau und will nichts von dir.
