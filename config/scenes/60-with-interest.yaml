when: arriving
house: saloon
needs: [helped_avery]

lines:
  - who: avery
    says:
      en: There you are. I have been running the savings bank since Tuesday. It turns out that one simply does not take the money to a faro table.
      es: Por fin. Dirijo la caja de ahorros desde el martes. Resulta que basta con no llevarse el dinero a una mesa de faro.
      fr: Vous voilà. Je dirige la caisse d’épargne depuis mardi. Il suffit, figurez-vous, de ne pas porter l’argent à une table de faro.
      de: Da sind Sie ja. Seit Dienstag führe ich die Sparkasse. Wie sich zeigt, trägt man das Geld einfach nicht an den Farotisch.
  - who: avery
    says:
      en: I have sold Mr. Grimsby’s carriage, his piano and his other waistcoat. Here is your loan, with interest. Or leave it in, and I can start paying the other thirty-nine.
      es: Vendí el coche del señor Grimsby, su piano y su otro chaleco. Aquí tiene su préstamo, con intereses. O déjelo, y empiezo a pagar a los otros treinta y nueve.
      fr: J’ai vendu la calèche de M. Grimsby, son piano et son autre gilet. Voici votre prêt, avec les intérêts. Ou laissez-le-moi, et je commence à payer les trente-neuf autres.
      de: Ich habe Herrn Grimsbys Kutsche verkauft, sein Klavier und seine zweite Weste. Hier ist Ihr Darlehen, mit Zinsen. Oder Sie lassen es stehen, und ich fange bei den anderen neununddreißig an.

choices:
  - label:
      en: Take it to Jake’s table
      es: Llevarlo a la mesa de Jake
      fr: L’emporter à la table de Jake
      de: Es an Jakes Tisch mitnehmen
    pays: 4000
    lines:
      - who: avery
        says:
          en: I do not approve of gambling. Take every cent he has.
          es: No apruebo el juego. Déjelo sin un centavo.
          fr: Je désapprouve le jeu. Prenez-lui jusqu’au dernier sou.
          de: Ich missbillige das Glücksspiel. Nehmen Sie ihm jeden Cent ab.
  - label:
      en: Leave it for the thirty-nine
      es: Dejarlo para los treinta y nueve
      fr: Le laisser aux trente-neuf autres
      de: Es den neununddreißig lassen
    gives: [saved_bank]
    lines:
      - who: avery
        says:
          en: Then you have an account with us, and a bed whenever you want one. The one without the lump.
          es: Entonces tiene usted una cuenta con nosotros, y cama cuando quiera. La que no tiene el bulto.
          fr: Alors vous avez un compte chez nous, et un lit quand vous voudrez. Celui qui n’a pas de bosse.
          de: Dann haben Sie bei uns ein Konto, und ein Bett, wann immer Sie wollen. Das ohne die Kuhle.
