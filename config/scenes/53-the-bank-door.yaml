when: morning
house: club

lines:
  - says:
      en: There is a notice on the door of the savings bank, and forty people reading it. In front stands Mrs. Avery, the boarding-house keeper, with her account book.
      es: Hay un aviso en la puerta de la caja de ahorros, y cuarenta personas leyéndolo. La primera es la señora Avery, la de la pensión, con su libro de cuentas.
      fr: Il y a un avis sur la porte de la caisse d’épargne, et quarante personnes pour le lire. Au premier rang, Mme Avery, la logeuse, avec son livre de comptes.
      de: An der Tür der Sparkasse hängt ein Zettel, und vierzig Leute lesen ihn. Ganz vorn steht Frau Avery von der Pension, mit ihrem Haushaltsbuch.
  - who: avery
    says:
      en: Twelve hundred dollars. Thirty years of potatoes. I do not intend to cry, Mr. Grimsby. I intend to stand here.
      es: Mil doscientos dólares. Treinta años de papas. No pienso llorar, señor Grimsby. Pienso quedarme aquí de pie.
      fr: Douze cents dollars. Trente ans de pommes de terre. Je n’ai pas l’intention de pleurer, monsieur Grimsby. J’ai l’intention de rester là.
      de: Zwölfhundert Dollar. Dreißig Jahre Kartoffeln. Ich gedenke nicht zu weinen, Herr Grimsby. Ich gedenke hier zu stehen.
  - who: otis
    says:
      en: I only meant to borrow it until I was ahead. I was so very nearly ahead.
      es: Solo pensaba tomarlo prestado hasta ir ganando. Y estuve tan cerca de ir ganando.
      fr: Je ne voulais que l’emprunter, le temps de gagner. J’étais si près de gagner.
      de: Ich wollte es nur borgen, bis ich im Plus bin. Ich war so kurz vor dem Plus.
  - who: nan
    says:
      en: Every dollar you leave here is one you won’t have against Jake. I only mention it. I wish I hadn’t.
      es: Cada dólar que dejes aquí te faltará contra Jake. Solo lo menciono. Ojalá me hubiera callado.
      fr: Chaque dollar laissé ici vous manquera contre Jake. Je le signale, c’est tout. J’aurais préféré me taire.
      de: Jeder Dollar, den du hierlässt, fehlt dir gegen Jake. Ich erwähne es nur. Hätte ich es bloß nicht getan.

choices:
  - label:
      en: Make good her savings
      es: Reponerle sus ahorros
      fr: Lui rendre ses économies
      de: Ihr das Ersparte ersetzen
    costs: 1200
    gives: [helped_avery]
    lines:
      - who: avery
        says:
          en: This is a loan, and I shall write it down, as soon as I can see the page. Mr. Grimsby, give me those keys.
          es: Es un préstamo, y lo apuntaré en cuanto pueda ver la página. Señor Grimsby, deme esas llaves.
          fr: C’est un prêt, et je vais le noter, dès que je verrai la page. Monsieur Grimsby, donnez-moi ces clés.
          de: Das ist ein Darlehen, und ich schreibe es auf, sobald ich die Seite wieder sehe. Herr Grimsby, die Schlüssel.
  - label:
      en: Keep your stake for Jake
      es: Guardar tu dinero para Jake
      fr: Garder votre argent pour Jake
      de: Dein Geld für Jake behalten
    lines:
      - who: avery
        says:
          en: Quite right, dear. Put it by. Only not here.
          es: Hace bien, criatura. Ahórrelo. Pero no aquí.
          fr: Vous avez raison, mon petit. Mettez-le de côté. Mais pas ici.
          de: Ganz recht, Kindchen. Legen Sie es zurück. Nur nicht hier.
