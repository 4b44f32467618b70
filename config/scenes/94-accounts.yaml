when: won

lines:
  - needs: [named_quill]
    says:
      en: No house will hire Silas Quill, so he bakes nine hundred tins of peaches into pies. People want them. He has never got over it.
      es: Ninguna casa contrata a Silas Quill, así que hace tartas con sus novecientas latas de duraznos. La gente las quiere. Aún no sale de su asombro.
      fr: Plus une maison ne veut de Silas Quill, qui met ses neuf cents boîtes de pêches en tartes. Les gens en redemandent. Il n’en revient toujours pas.
      de: Kein Haus nimmt Silas Quill mehr, also backt er aus neunhundert Dosen Pfirsichen Kuchen. Die Leute wollen ihn haben. Er kann es bis heute nicht fassen.
  - needs: [notebook]
    says:
      en: Silas Quill is still winning nightly at the Juniper Hotel. The schoolteacher has put off buying a stove.
      es: Silas Quill sigue ganando cada noche en el hotel Juniper. La maestra ha dejado la estufa nueva para otro año.
      fr: Silas Quill gagne toujours chaque soir à l’hôtel Juniper. L’institutrice a remis l’achat de son poêle à plus tard.
      de: Silas Quill gewinnt noch immer jeden Abend im Hotel Juniper. Die Lehrerin hat den neuen Ofen erst einmal verschoben.
  - needs: [saved_bank]
    says:
      en: Avery’s Savings Bank pays all forty in full. Mr. Grimsby works in the kitchen, and is learning to peel thin.
      es: La Caja de Ahorros Avery paga a los cuarenta hasta el último centavo. El señor Grimsby trabaja en la cocina, y está aprendiendo a pelar fino.
      fr: La Caisse d’épargne Avery rembourse les quarante jusqu’au dernier sou. M. Grimsby travaille à la cuisine, où il apprend à éplucher fin.
      de: Averys Sparkasse zahlt alle vierzig voll aus. Herr Grimsby arbeitet in der Küche und lernt, dünn zu schälen.
  - unless: [saved_bank]
    says:
      en: Mr. Grimsby is paying back his depositors by peeling potatoes for Mrs. Avery. She has worked out that he will be done in three hundred years.
      es: El señor Grimsby paga a sus ahorradores pelando papas para la señora Avery. Ella calcula que acabará dentro de trescientos años.
      fr: M. Grimsby rembourse ses déposants en épluchant les pommes de terre de Mme Avery. D’après ses calculs à elle, il aura fini dans trois cents ans.
      de: Herr Grimsby zahlt seine Sparer aus, indem er bei Frau Avery Kartoffeln schält. Sie hat errechnet, dass er in dreihundert Jahren fertig ist.
  - needs: [spectacles]
    says:
      en: The Professor’s book sells twelve copies, and twelve people give up faro. You are on page 400, in small type.
      es: El libro del Profesor vende doce ejemplares, y doce personas dejan el faro. Tú sales en la página 400, en letra pequeña.
      fr: Le livre du Professeur se vend à douze exemplaires, et douze personnes renoncent au faro. Vous êtes page 400, en petits caractères.
      de: Das Buch des Professors verkauft sich zwölfmal, und zwölf Leute geben das Faro auf. Du stehst auf Seite 400, klein gedruckt.
  - needs: [pamphlet]
    says:
      en: "“Faro Made Easy” sells ten thousand copies. Readers often write to you, asking for the fare home."
      es: "«El faro es fácil» vende diez mil ejemplares. Los lectores te escriben a menudo, pidiendo para el pasaje de vuelta."
      fr: "« Le Faro sans peine » se vend à dix mille exemplaires. Les lecteurs vous écrivent souvent, pour demander de quoi rentrer chez eux."
      de: "„Faro leicht gemacht“ verkauft sich zehntausendmal. Die Leser schreiben dir oft und bitten um das Geld für die Heimfahrt."
