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
      en: You saw it, and you were right. I was right once. Nobody gave me an envelope.
      es: Lo viste, y tenías razón. Yo también tuve razón una vez. A mí nadie me dio un sobre.
      fr: Vous l’avez vu, et vous aviez raison. Moi aussi, j’ai eu raison, une fois. Je n’ai pas eu d’enveloppe.
      de: Du hast es gesehen, und du hattest recht. Ich hatte auch mal recht. Einen Umschlag gab es nicht.
  - who: nan
    says:
      en: It often pays better to keep quiet and bet on what you know. But then we’d have missed that face.
      es: Suele dar más callarse y apostar a lo que sabes. Pero nos habríamos perdido esa cara.
      fr: Se taire et miser sur ce qu’on sait, ça rapporte souvent plus. Mais nous aurions manqué cette tête.
      de: Oft bringt es mehr, zu schweigen und auf das zu setzen, was man weiß. Aber dann hätten wir dieses Gesicht verpasst.
