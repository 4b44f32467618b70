when: unmasked

lines:
  - says:
      en: You had said it quite softly. It is remarkable how fast a house can find an envelope.
      es: Lo dijiste bastante bajito. Es admirable lo rápido que una casa encuentra un sobre.
      fr: Vous l’aviez dit tout bas. C’est fou ce qu’une maison trouve vite une enveloppe.
      de: Du hattest es ganz leise gesagt. Erstaunlich, wie schnell ein Haus einen Umschlag findet.
  - needs: [star]
    says:
      en: Your thumb never left the end of the star.
      es: Tu pulgar no se movió del final de la estrella.
      fr: Votre pouce n’a pas quitté le bout de l’étoile.
      de: Dein Daumen lag die ganze Zeit auf dem Ende des Sterns.
  - who: nan
    says:
      en: You saw it, and you said it, and you were right. I did that once. Nobody gave me an envelope.
      es: Lo viste, lo dijiste y tenías razón. Yo hice eso una vez. A mí nadie me dio un sobre.
      fr: Vous l’avez vu, vous l’avez dit, et vous aviez raison. Ça m’est arrivé une fois. Je n’ai pas eu d’enveloppe.
      de: Du hast es gesehen, du hast es gesagt, und du hattest recht. Das habe ich auch mal gemacht. Einen Umschlag gab es nicht.
  - who: nan
    says:
      en: Keeping quiet and betting on it often pays better. But it doesn’t do a face like that to a dealer, does it?
      es: Callar y apostar suele dar más. Pero así no se le queda esa cara a quien talla, ¿verdad?
      fr: Se taire et miser, ça rapporte souvent plus. Mais on n’a pas la tête du banquier en prime, n’est-ce pas ?
      de: Schweigen und darauf setzen bringt oft mehr. Aber dann sieht man dieses Gesicht nicht, was?
