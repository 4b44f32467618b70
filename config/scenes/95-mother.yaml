when: won

lines:
  - needs: [inez_witness]
    says:
      en: No house will seat Inez Valdez. On Sundays she plays dominoes with Nan, and they watch each other’s hands like hawks.
      es: Ninguna casa da asiento a Inez Valdez. Los domingos juega al dominó con Nan, y se vigilan las manos como halcones.
      fr: Plus une maison ne reçoit Inez Valdez. Le dimanche, elle joue aux dominos avec Nan, et chacune surveille les mains de l’autre.
      de: Kein Haus lässt Inez Valdez mehr an den Tisch. Sonntags spielt sie mit Nan Domino, und beide sehen einander scharf auf die Finger.
  - needs: [inez_paid]
    says:
      en: Inez Valdez reads the news on a riverboat, twice. She sends Nan a card with no message. It is a seven.
      es: Inez Valdez lee la noticia en un vapor, dos veces. Le manda a Nan una carta sin una sola palabra. Es un siete.
      fr: Inez Valdez lit la nouvelle sur un bateau, deux fois. Elle envoie à Nan une carte sans un mot. C’est un sept.
      de: Inez Valdez liest die Nachricht auf einem Dampfer, zweimal. Sie schickt Nan eine Karte ohne ein Wort. Es ist eine Sieben.
  - says:
      en: As for your mother, she has her hand out before she has said hello.
      es: En cuanto a tu madre, te tiende la mano abierta antes de saludar.
      fr: Quant à votre mère, elle tend la main avant même de dire bonjour.
      de: "Was deine Mutter angeht: Sie hält die Hand auf, noch ehe sie guten Tag sagt."
  - needs: [fibbed]
    says:
      en: "“No chain,” she says. You tell her everything. “I knew at ’much admired’,” she says. “You owe me a pig.”"
      es: "«Sin cadena», dice. Se lo cuentas todo. «Lo supe en cuanto leí que había gustado mucho», dice. «Me debes un cerdo»."
      fr: "« Pas de chaîne », dit-elle. Vous racontez tout. « Très admirée ! J’avais compris, va. Tu me dois un cochon. »"
      de: "„Keine Kette“, sagt sie. Du erzählst ihr alles. „Viel bewundert! Da wusste ich Bescheid. Du schuldest mir ein Schwein.“"
  - says:
      en: She puts the ring on, and asks why it smells of butter. Then she looks you up and down. “Well? Did you make anything, out West?”
      es: Se pone el anillo y pregunta por qué huele a mantequilla. Luego te mira de arriba abajo. «¿Y bien? ¿Ganaste algo en el Oeste?»
      fr: Elle remet la bague, et demande pourquoi elle sent le beurre. Puis elle vous toise. « Alors ? Tu as gagné quelque chose, dans l’Ouest ? »
      de: Sie steckt den Ring an und fragt, warum er nach Butter riecht. Dann mustert sie dich. „Und? Hast du im Westen etwas verdient?“
  - says:
      en: You tap the ring. She knows what it says.
      es: Das un golpecito en el anillo. Ella ya sabe lo que dice.
      fr: Vous tapotez la bague. Elle sait ce qui est écrit dedans.
      de: Du tippst auf den Ring. Sie weiß, was darin steht.
