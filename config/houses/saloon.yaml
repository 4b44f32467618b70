# The last house. The story is won by breaking the bank of its last table.
# tent.yaml explains each line.

name:
  en: The Golden Tiger
  es: El Tigre de Oro
  fr: Le Tigre d'or
  de: Der Goldene Tiger
story:
  en: Virginia City's great saloon, built on Comstock silver. Nobody has yet seen Black Jake turn his box over.
  es: El gran saloon de Virginia City, hecho con plata del Comstock. Nadie ha visto aún quebrar a Black Jake.
  fr: Le grand saloon de Virginia City, bâti sur l'argent du Comstock. Nul n'y a encore fait sauter Black Jake.
  de: Der große Saloon von Virginia City, gebaut auf Comstock-Silber. Black Jakes Bank hat noch niemand gesprengt.
picture: saloon
room: saloon
cloth: green

stake: 15000
wage: 3000
bank: 86000
rules: {like: saloon, minimum: 500, limit: 10000, running_limit: 20000}
dealer:
  name: Black Jake
  portrait: dealer
  manner: jake
regulars: [harlan, inez, otis, belle, professor, pete]

tables:
  - dealer: {name: Silk Malone, portrait: malone, manner: malone}
    about:
      en: Jake's second-best dealer, and tired of hearing it.
      es: El segundo mejor de Jake, y harto de oírlo.
      fr: Le deuxième meilleur de Jake, et las de l'entendre.
      de: Jakes zweitbester Mann, und er kann es nicht mehr hören.
    minimum: 100
    limit: 2000
    bank: 40000
    games: [square, brace, stripped, needle]
    plunger: otis
    capper: quill
    company: [josie]
  - dealer: {name: Ruby Tate, portrait: ruby, manner: ruby}
    about:
      en: Is saving up for a house of her own.
      es: Ahorra para abrir su propia casa.
      fr: Économise pour ouvrir sa propre maison.
      de: Spart auf ein eigenes Haus.
    minimum: 250
    limit: 5000
    bank: 60000
    games: [square, brace, needle, stacked]
    plunger: belle
    capper: inez
    company: [avery]
    notices: much
  - about:
      en: Has every trick, and changes it with each deal.
      es: Conoce todas las trampas, y cambia en cada talla.
      fr: Connaît toutes les triches, et en change à chaque taille.
      de: Kennt jeden Kniff und wechselt ihn mit jeder Taille.
    games: [brace, stripped, needle, stacked]
    changes: yes
    plunger: harlan
    capper: quill
    company: none
    notices: everything
