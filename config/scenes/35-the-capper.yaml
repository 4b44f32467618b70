when: leaving
house: hotel

lines:
  - who: odile
    says:
      en: Six hundred dollars. How charming, and how late. I have sold Mademoiselle’s debt to Mr. Grimsby, the banker. The ring sails with him on Lake Tahoe.
      es: Seiscientos dólares. Qué encanto, y qué tarde. Vendí la deuda de mademoiselle al señor Grimsby, el de la caja de ahorros. El anillo navega con él por el lago Tahoe.
      fr: Six cents dollars. Que c’est charmant, et que c’est tard. J’ai cédé la dette de Mademoiselle à M. Grimsby, de la caisse d’épargne. La bague vogue avec lui sur le lac Tahoe.
      de: Sechshundert Dollar. Wie charmant, und wie spät. Ich habe Mademoiselles Schulden an Herrn Grimsby von der Sparkasse verkauft. Der Ring fährt mit ihm über den Lake Tahoe.
  - says:
      en: On your way out, the fern takes hold of your sleeve.
      es: Al salir, el helecho te agarra de la manga.
      fr: Comme vous sortez, la fougère vous retient par la manche.
      de: Auf dem Weg hinaus hält dich der Farn am Ärmel fest.
  - who: quill
    says:
      en: You know what I am. Two dollars a night, and I have to give back the hat. It was the peaches that did it. I ordered nine hundred tins.
      es: Usted sabe lo que soy. Dos dólares por noche, y el sombrero lo tengo que devolver. Fue por los duraznos. Encargué novecientas latas.
      fr: Vous savez ce que je suis. Deux dollars la nuit, et je dois rendre le chapeau. C’est la faute des pêches. J’en ai commandé neuf cents boîtes.
      de: Sie wissen, was ich bin. Zwei Dollar die Nacht, und den Hut muss ich zurückgeben. Die Pfirsiche sind schuld. Ich hatte neunhundert Dosen bestellt.
  - who: quill
    says:
      en: I have noted down who fixes what, in every house on this road. The book is yours, if you leave quietly.
      es: Tengo anotado quién amaña qué en cada casa de este camino. La libreta es suya si se va sin hacer ruido.
      fr: J’ai noté qui truque quoi dans chaque maison de cette route. Le calepin est à vous, si vous partez sans bruit.
      de: Ich habe notiert, wer wo wie betrügt, in jedem Haus an dieser Straße. Das Büchlein gehört Ihnen, wenn Sie leise gehen.
  - who: nan
    says:
      en: That book is worth having. And that’s the schoolteacher just sitting down, because he made it look easy.
      es: Esa libreta vale mucho. Y esa que se está sentando es la maestra, porque él lo hizo parecer fácil.
      fr: Ce calepin vaut cher. Et celle qui s’assoit là, c’est l’institutrice, parce qu’avec lui ça avait l’air facile.
      de: Das Büchlein ist viel wert. Und da setzt sich gerade die Lehrerin hin, weil es bei ihm so leicht aussah.

choices:
  - label:
      en: Take the book, and leave quietly
      es: Tomar la libreta e irte sin ruido
      fr: Prendre le calepin et partir sans bruit
      de: Das Büchlein nehmen und leise gehen
    gives: [notebook]
    lines:
      - who: quill
        says:
          en: A pleasure doing business. Coming, madam! Anyone can do it!
          es: Un placer hacer negocios. ¡Ya voy, señora! ¡Cualquiera puede!
          fr: C’est un plaisir de faire affaire. J’arrive, madame ! C’est à la portée de tous !
          de: Beehren Sie mich wieder. Ich komme, gnädige Frau! Das kann jeder!
      - says:
          en: It is an excellent book. Behind you, a small purse clicks open.
          es: La libreta es excelente. A tu espalda se abre un monedero muy pequeño.
          fr: Le calepin est excellent. Derrière vous s’ouvre un tout petit porte-monnaie.
          de: Es ist ein ausgezeichnetes Büchlein. Hinter dir klickt eine sehr kleine Geldbörse auf.
  - label:
      en: Tell the whole parlour
      es: Contárselo a todo el salón
      fr: Le dire à tout le salon
      de: Es dem ganzen Salon sagen
    pays: 60
    gives: [named_quill]
    lines:
      - says:
          en: The table empties. The guests pass a hat round for you. It is Quill’s.
          es: La mesa se vacía. Los huéspedes pasan un sombrero para ti. Es el de Quill.
          fr: La table se vide. Les clients font passer un chapeau pour vous. C’est celui de Quill.
          de: Der Tisch leert sich. Die Gäste lassen für dich einen Hut herumgehen. Es ist Quills.
      - who: quill
        says:
          en: Ruined. I shall be reduced to selling people things that they want.
          es: La ruina. Acabaré vendiéndole a la gente cosas que necesita.
          fr: Ruiné. J’en serai réduit à vendre aux gens des choses dont ils ont besoin.
          de: Ruiniert. Am Ende muss ich den Leuten noch Dinge verkaufen, die sie brauchen.
