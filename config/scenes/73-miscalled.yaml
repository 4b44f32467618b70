when: miscalled

lines:
  - says:
      en: You said it good and loud, and it was not so. The silence goes on long enough for a moth to cross the room.
      es: Lo dijiste bien alto, y no era así. El silencio dura lo que tarda una polilla en cruzar la sala.
      fr: Vous l’avez dit bien fort, et c’était faux. Le silence dure assez pour qu’une mite traverse la salle.
      de: Du hast es schön laut gesagt, und es stimmte nicht. Die Stille reicht einer Motte für den Weg durch den ganzen Raum.
  - who: nan
    says:
      en: Honest dealers fidget, and honest cards do odd things. One sign is a guess. Wait until the cards and the hands tell the same story.
      es: Los talladores honrados también tienen tics, y las cartas limpias, caprichos. Una sola señal es adivinar. Espera a que las cartas y las manos cuenten lo mismo.
      fr: Un banquier honnête a des tics, et des cartes honnêtes, des caprices. Un seul signe, c’est deviner. Attendez que les cartes et les mains racontent la même histoire.
      de: Auch ehrliche Geber zappeln, und ehrliche Karten haben Launen. Ein Zeichen allein ist geraten. Warte, bis Karten und Hände dasselbe erzählen.
  - who: nan
    says:
      en: "“Cheat” is a sticky word, Five Dollars. I’d know. Be sure, next time."
      es: Una acusación así se pega, Cinco Dólares. Si lo sabré yo. La próxima vez, asegúrate.
      fr: Ce genre de mot colle à la peau, Cinq-Dollars. J’en sais quelque chose. La prochaine fois, vérifiez.
      de: So ein Vorwurf klebt, Fünfdollar. Ich muss es wissen. Sei dir nächstes Mal sicher.
