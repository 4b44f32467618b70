when: arriving
house: steamer

lines:
  - who: rusk
    says:
      en: Welcome aboard the Lady of the Lake. Anyone who is dissatisfied with the game may leave at any time. The shore is that way, six miles.
      es: Bienvenidos a bordo de la Dama del Lago. Quien no esté conforme con el juego puede irse cuando guste. La orilla queda por allí, a diez kilómetros.
      fr: Bienvenue à bord de la Dame du Lac. Quiconque est mécontent du jeu peut partir à tout moment. La rive est par là, à dix kilomètres.
      de: Willkommen auf der Dame vom See. Wer mit dem Spiel unzufrieden ist, darf jederzeit gehen. Das Ufer liegt dort drüben, zehn Kilometer.
  - who: otis
    says:
      en: The ring? An asset of the savings bank. It has changed hands five times, so there is evidently a demand. Three thousand dollars.
      es: ¿El anillo? Un activo de la caja de ahorros. Ha cambiado de manos cinco veces, luego hay demanda. Tres mil dólares.
      fr: "La bague ? Un actif de la caisse d’épargne. Elle a changé de mains cinq fois : il y a donc de la demande. Trois mille dollars."
      de: Der Ring? Ein Vermögenswert der Sparkasse. Er hat fünfmal den Besitzer gewechselt, also besteht Nachfrage. Dreitausend Dollar.
  - says:
      en: Mr. Grimsby is playing out of a black bag. He has turned it so that the word DEPOSITS faces the wall.
      es: El señor Grimsby saca sus apuestas de un maletín negro. Lo ha puesto con la palabra DEPOSITANTES hacia la pared.
      fr: M. Grimsby tire ses mises d’une sacoche noire. Il l’a tournée de façon que le mot DÉPÔTS regarde le mur.
      de: Herr Grimsby spielt aus einer schwarzen Tasche. Er hat sie so gedreht, dass das Wort SPAREINLAGEN zur Wand zeigt.
  - who: inez
    says:
      en: That’s his fifth split this deal. Somebody really ought to speak up, and… Oh. Hello, Nan.
      es: Es su quinto doblete en esta talla. Alguien debería decir algo, y… Ah. Hola, Nan.
      fr: Son cinquième doublet de la taille. Quelqu’un devrait vraiment dire quelque chose, et… Oh. Bonsoir, Nan.
      de: Sein fünftes Doublet in dieser Taille. Da müsste wirklich mal jemand den Mund aufmachen, und… Oh. Hallo, Nan.
  - who: nan
    says:
      en: Miss Valdez. Yes. Somebody really ought.
      es: Señorita Valdez. Sí. Alguien debería.
      fr: Mademoiselle Valdez. Oui. Quelqu’un devrait.
      de: Fräulein Valdez. Ja. Das müsste mal jemand.
  - who: nan
    says:
      en: Come below, Five Dollars. There’s one trick that can’t be turned. You call it, or you walk away, and I feel like walking away.
      es: "Vamos abajo, Cinco Dólares. Hay una trampa que no se puede aprovechar: o la denuncias o te vas. Y yo tengo ganas de irme."
      fr: "Descendons, Cinq-Dollars. Il y a un tour qu’on ne peut pas retourner : on le dénonce, ou on s’en va. Et j’ai envie de m’en aller."
      de: Komm unter Deck, Fünfdollar. Einen Trick gibt es, den kann man nicht umdrehen. Man deckt ihn auf, oder man geht. Und mir ist nach Gehen.
