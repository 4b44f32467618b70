when: arriving
house: hotel
needs: [told_mother]

lines:
  - says:
      en: In Carson City the clerk hands you a letter at arm’s length. Even the address looks cross.
      es: En Carson City, el conserje te tiende una carta con la punta de los dedos. Hasta la dirección parece enojada.
      fr: À Carson City, le portier vous tend une lettre du bout des doigts. Même l’adresse a l’air fâchée.
      de: In Carson City reicht dir der Portier mit spitzen Fingern einen Brief. Schon die Anschrift sieht böse aus.
  - says:
      en: "“Five dollars! I pawned it twice myself, and never took less than seven. Fetch it back. I enclose a reference, should you think of working.”"
      es: "«¡Cinco dólares! Yo lo empeñé dos veces y nunca acepté menos de siete. Recupéralo. Adjunto una recomendación, por si te da por trabajar»."
      fr: "« Cinq dollars ! Je l’ai engagée deux fois, et jamais à moins de sept. Va la chercher. Ci-joint une recommandation, si l’idée te venait de travailler. »"
      de: "„Fünf Dollar! Ich habe ihn selbst zweimal versetzt, und nie unter sieben. Hol ihn zurück. Anbei ein Zeugnis, falls du ans Arbeiten denkst.“"
  - says:
      en: "“To any employer: my child tells the truth, eventually. Pay well, or I shall come and ask why.”"
      es: "«A quien corresponda: mi criatura dice la verdad, tarde o temprano. Páguele bien, o iré a preguntar por qué no»."
      fr: "« À tout employeur : mon enfant dit la vérité, tôt ou tard. Payez bien, ou je viendrai demander pourquoi. »"
      de: "„An jeden Dienstherrn: Mein Kind sagt die Wahrheit, früher oder später. Zahlen Sie gut, sonst komme ich und frage nach.“"
  - who: nan
    says:
      en: I’d like to meet that woman. From behind something.
      es: Me gustaría conocer a esa mujer. Desde detrás de algo.
      fr: J’aimerais rencontrer cette femme. De derrière un meuble.
      de: Die Frau würde ich gern kennenlernen. Aus sicherer Deckung.

gives: [letter]
