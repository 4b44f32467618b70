# The third house. tent.yaml explains each line.

name:
  en: The Juniper Hotel
  es: El hotel Juniper
  fr: L'hôtel Juniper
  de: Das Hotel Juniper
story:
  en: Carson City's best parlour. The carpet is deep enough to lose a fortune in quietly.
  es: El mejor salón de Carson City. La alfombra es tan honda que una fortuna cae sin ruido.
  fr: Le plus beau salon de Carson City. Sur ce tapis, une fortune tombe sans bruit.
  de: Der feinste Salon von Carson City. Auf diesem Teppich fällt ein Vermögen lautlos.
picture: hotel
room: hotel
cloth: wine

stake: 125
wage: 50
bank: 2000
rules: {like: saloon, minimum: 5, limit: 100, running_limit: 200}
dealer:
  name: Mme Odile
  portrait: dealer-lady
  manner: odile
regulars: [avery, professor, belle, otis, quill, inez]

tables:
  - about:
      en: Never raises her voice, or her sleeves.
      es: Nunca levanta la voz, ni las mangas.
      fr: Ne hausse jamais le ton, ni ses manches.
      de: Hebt nie die Stimme und nie die Ärmel.
    games: [square, stripped, needle]
    plunger: otis
    capper: quill
    company: [avery]
  - dealer:
      name: {en: Deacon Pruitt, es: Diácono Pruitt, fr: Diacre Pruitt, de: Diakon Pruitt}
      portrait: pruitt
      manner: pruitt
    about:
      en: Preaches against cards on Sundays.
      es: Los domingos predica contra los naipes.
      fr: Prêche contre les cartes le dimanche.
      de: Predigt sonntags gegen das Kartenspiel.
    minimum: 2.5
    limit: 50
    games: [square, brace, needle]
    plunger: harlan
    capper: quill
    company: [professor]
  - dealer: {name: Sr. Arriaga, portrait: arriaga, manner: arriaga}
    about:
      en: Was a watchmaker, and still mends his own box.
      es: Fue relojero, y aún repara su propia caja.
      fr: Ancien horloger, il répare lui-même sa boîte.
      de: War Uhrmacher und repariert seinen Kasten selbst.
    games: [square, brace, stripped, needle]
    plunger: belle
    capper: quill
    company: [otis]
    notices: much
