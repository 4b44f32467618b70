when: broke

lines:
  - says:
      en: You turn the purse inside out. It has a nice lining.
      es: Vuelves la bolsa del revés. Tiene un forro bonito.
      fr: Vous retournez votre bourse. Elle a une jolie doublure.
      de: Du stülpst den Beutel um. Er hat ein hübsches Futter.
  - who: nan
    says:
      en: Good, that’s over. Everybody does it once, and you’ve been dreading it. Have half a biscuit.
      es: Bueno, ya pasó. A todo el mundo le toca una vez, y tú llevabas días temiéndolo. Toma media galleta.
      fr: Bon, voilà qui est fait. Tout le monde y passe, et ça vous travaillait. Prenez la moitié de mon biscuit.
      de: Gut, das hätten wir. Das passiert jedem einmal, und du hast dich lange genug davor gefürchtet. Nimm einen halben Zwieback.
  - who: nan
    says:
      en: The house always wants a case-keeper or a lookout. It’s the only chair at a faro table that pays every night, and the view is an education.
      es: La casa siempre busca a alguien para el contador o de vigilante. Son las únicas sillas del faro que pagan cada noche, y desde ahí se aprende mucho.
      fr: La maison cherche toujours quelqu’un pour tenir le boulier ou faire le guet. Ce sont les seules chaises du faro qui paient tous les soirs, et la vue est instructive.
      de: Das Haus sucht immer jemanden für den Zählrahmen oder zum Aufpassen. Das sind die einzigen Stühle beim Faro, die jede Nacht zahlen, und die Aussicht bildet.
