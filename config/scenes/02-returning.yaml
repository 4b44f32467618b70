when: returning

lines:
  - says:
      en: "You have come some way up this road, and told nobody how it began: with your mother’s gold ring, pawned to Silas Quill for five dollars."
      es: "Llevas un trecho de camino y a nadie le has contado cómo empezó: con el anillo de oro de tu madre, empeñado a Silas Quill por cinco dólares."
      fr: "Vous avez fait du chemin, sans dire à personne comment tout a commencé : par la bague en or de votre mère, engagée chez Silas Quill pour cinq dollars."
      de: "Du bist schon ein Stück dieses Wegs gegangen und hast keinem erzählt, wie er begann: mit dem Goldring deiner Mutter, für fünf Dollar bei Silas Quill versetzt."
  - who: nan
    says:
      en: Thin, with “Enough” cut inside? It won’t stay on his shelf. All the gold on this road rolls uphill, to Black Jake.
      es: ¿Delgado, con «Suficiente» grabado dentro? No durará en su vitrina. En este camino todo el oro rueda cuesta arriba, hasta Black Jake.
      fr: Mince, avec « Assez » gravé dedans ? Elle ne restera pas en vitrine. Sur cette route, tout l’or remonte la pente jusqu’à Black Jake.
      de: Dünn, und innen steht „Genug“? Der bleibt nicht im Regal. Auf dieser Straße rollt alles Gold bergauf, zu Black Jake.
  - who: nan
    says:
      en: Nan Tolliver. I kept Jake’s count, until I wouldn’t move one bead for him and he called me the cheat. I know every trick he has.
      es: Nan Tolliver. Yo le llevaba la cuenta a Jake, hasta que me negué a mover una bolita y me llamó tramposa a mí. Conozco todos sus trucos.
      fr: Nan Tolliver. Je tenais le boulier de Jake. Un soir, j’ai refusé de pousser une boule, et il m’a traitée de tricheuse. Je connais tous ses tours.
      de: Nan Tolliver. Ich habe für Jake gezählt, bis ich eine Perle nicht schieben wollte und er mich Betrügerin nannte. Ich kenne jeden seiner Tricks.
  - says:
      en: You show her the pawn ticket. It says thirty days, though not which thirty.
      es: Le enseñas la papeleta de empeño. Dice treinta días, aunque no dice cuáles.
      fr: Vous lui montrez le reçu. Il dit trente jours, sans préciser lesquels.
      de: Du zeigst ihr den Pfandschein. Dreißig Tage steht darauf, aber nicht, welche.
  - who: nan
    says:
      en: Keep that. So far you’ve been playing on luck, Five Dollars, and it’s been painful to watch. From now on we use your eyes.
      es: Guárdala. Hasta ahora has jugado a la suerte, Cinco Dólares, y daba pena verlo. Desde hoy usaremos tus ojos.
      fr: Gardez-le. Jusqu’ici vous avez joué à la chance, Cinq-Dollars, et c’était pénible à voir. Désormais, on se sert de vos yeux.
      de: Heb ihn auf. Bisher hast du auf Glück gespielt, Fünfdollar, und es war nicht mit anzusehen. Ab jetzt nehmen wir deine Augen.

gives: [ticket]
