# The fourth house. tent.yaml explains each line.

name:
  en: The Lady of the Lake
  es: La Dama del Lago
  fr: La Dame du Lac
  de: Die Dame vom See
story:
  en: A paddle steamer on Lake Tahoe. Nobody walks out of this game before dawn.
  es: Un vapor de ruedas en el lago Tahoe. De esta partida nadie se va antes del alba.
  fr: Un vapeur à aubes sur le lac Tahoe. Nul ne quitte cette partie avant l'aube.
  de: Ein Raddampfer auf dem Lake Tahoe. Hier geht niemand vor dem Morgen.
picture: steamer
room: steamer
cloth: navy

stake: 600
wage: 200
bank: 8000
rules: {like: saloon, minimum: 20, limit: 400, running_limit: 800}
dealer:
  name: {en: Captain Rusk, es: Capitán Rusk, fr: Capitaine Rusk, de: Kapitän Rusk}
  portrait: rusk
  manner: rusk
regulars: [belle, inez, harlan, professor, quill]

tables:
  - about:
      en: Leaves the wheel to the mate after midnight.
      es: Pasada la medianoche deja el timón al segundo.
      fr: Laisse la barre au second après minuit.
      de: Überlässt nach Mitternacht dem Maat das Ruder.
    minimum: 10
    limit: 200
    games: [square, brace, stacked]
    plunger: harlan
    company: [josie, professor]
  - dealer: {name: Lottie Lace, portrait: lottie, manner: lottie}
    about:
      en: Did card tricks on the stage, and says she has forgotten them.
      es: Hacía trucos de cartas en el teatro, y dice que los olvidó.
      fr: Faisait des tours de cartes sur scène, et dit les avoir oubliés.
      de: Zeigte auf der Bühne Kartentricks und will sie vergessen haben.
    games: [square, stripped, needle, stacked]
    plunger: belle
    capper: inez
    company: [avery]
  - dealer:
      name: {en: Mr. Beaumont, es: Sr. Beaumont, fr: M. Beaumont, de: Herr Beaumont}
      portrait: beaumont
      manner: beaumont
    about:
      en: Left the Mississippi in a hurry, by swimming.
      es: Dejó el Misisipi con prisa, y a nado.
      fr: A quitté le Mississippi en hâte, à la nage.
      de: Verließ den Mississippi in Eile, und zwar schwimmend.
    games: [square, brace, needle, stacked]
    plunger: otis
    capper: quill
    company: [professor]
    notices: much
