when: opening

lines:
  - says:
      en: Dry Gulch, Nevada. You came west to get rich, and have got as far as hungry. All you have left is your mother’s gold ring, and that was only lent.
      es: Dry Gulch, Nevada. Viniste al Oeste a hacer fortuna y, de momento, has hecho hambre. Solo te queda el anillo de oro de tu madre, y era prestado.
      fr: Dry Gulch, Nevada. Vous cherchiez la fortune dans l’Ouest ; pour l’instant, vous avez trouvé l’appétit. Il ne vous reste que la bague en or de votre mère, et c’était un prêt.
      de: Dry Gulch, Nevada. Du wolltest im Westen reich werden und hast es immerhin bis hungrig gebracht. Dir bleibt nur der Goldring deiner Mutter, und der war geliehen.
  - who: quill
    says:
      en: "Thin. Worn. And somebody has spoiled the inside with a word: “Enough.” Five dollars. You have thirty days to redeem it."
      es: "Delgado. Gastado. Y alguien lo estropeó por dentro con una palabra: «Suficiente». Cinco dólares. Tiene treinta días para desempeñarlo."
      fr: "Mince. Usée. Et on a abîmé l’intérieur avec un mot : « Assez ». Cinq dollars. Vous avez trente jours pour la reprendre."
      de: "Dünn. Abgetragen. Und innen hat ihn jemand mit einem Wort verdorben: „Genug“. Fünf Dollar. Sie haben dreißig Tage, ihn auszulösen."
  - says:
      en: Outside, an old woman sits on a carpet bag. She reads the pawn ticket, upside down, from ten feet away.
      es: Afuera hay una anciana sentada sobre un bolso de viaje. Lee tu papeleta de empeño, al revés y a tres metros.
      fr: Dehors, une vieille dame est assise sur un sac de voyage. Elle lit votre reçu, à l’envers, à trois mètres.
      de: Draußen sitzt eine alte Frau auf einer Reisetasche. Sie liest deinen Pfandschein, kopfüber, aus drei Metern.
  - who: nan
    says:
      en: Nan Tolliver. I kept the count at Black Jake’s faro table, until he asked me to keep it wrong. Now I keep this bag.
      es: Nan Tolliver. Llevaba la cuenta en la mesa de faro de Black Jake, hasta que me pidió llevarla mal. Ahora llevo este bolso.
      fr: Nan Tolliver. Je tenais le compte à la table de faro de Black Jake, jusqu’au soir où il l’a voulu faux. Depuis, je tiens ce sac.
      de: Nan Tolliver. Ich habe an Black Jakes Farotisch gezählt, bis ich mich für ihn verzählen sollte. Jetzt zähle ich Fliegen.
  - who: nan
    says:
      en: You need supper and that ring, and you have the price of one. I need a pair of young eyes. Come along, Five Dollars.
      es: Tú necesitas la cena y ese anillo, y no te alcanza para los dos. Yo necesito unos ojos jóvenes. Andando, Cinco Dólares.
      fr: Il vous faut un souper et cette bague, et vous n’avez pas de quoi payer les deux. Moi, il me faut de jeunes yeux. En route, Cinq-Dollars.
      de: Du brauchst ein Abendbrot und den Ring, und für beides reicht es nicht. Ich brauche junge Augen. Komm mit, Fünfdollar.

gives: [ticket]
