# The fifth house. tent.yaml explains each line.

name:
  en: The Bullion Club
  es: El Club del Lingote
  fr: Le Club du Lingot
  de: Der Barrenklub
story:
  en: Where Gold Hill's mine owners take back from each other what they took from the hill.
  es: Donde los dueños de Gold Hill se quitan unos a otros lo que le quitaron al cerro.
  fr: Les patrons de Gold Hill s'y reprennent ce qu'ils ont pris à la colline.
  de: Hier nehmen sich die Grubenherren von Gold Hill ab, was sie dem Berg nahmen.
picture: club
room: club
cloth: plum

stake: 3000
wage: 800
bank: 40000
rules: {like: saloon, minimum: 100, limit: 2000, running_limit: 4000}
dealer:
  name: {en: Judge Thorne, es: Juez Thorne, fr: Juge Thorne, de: Richter Thorne}
  portrait: thorne
  manner: thorne
regulars: [otis, harlan, inez, avery, professor]

tables:
  - about:
      en: Has never been overruled at his own table.
      es: Nadie ha apelado jamás en su mesa.
      fr: À sa table, il n'y a jamais eu d'appel.
      de: An seinem Tisch gab es noch nie Berufung.
    minimum: 50
    limit: 1000
    games: [square, brace, stripped, stacked]
    plunger: otis
    company: [avery, professor]
  - dealer:
      name: {en: Mrs. Sterling, es: Sra. Sterling, fr: Mme Sterling, de: Frau Sterling}
      portrait: sterling
      manner: sterling
    about:
      en: Owns two mines, and deals for the exercise.
      es: Tiene dos minas, y reparte por hacer ejercicio.
      fr: Possède deux mines, et tient la banque pour l'exercice.
      de: Besitzt zwei Minen und hält die Bank zur Ertüchtigung.
    games: [square, stripped, needle, stacked]
    plunger: harlan
    capper: inez
    company: [otis]
    notices: much
  - dealer: {name: Doc Ives, portrait: ives, manner: ives}
    about:
      en: A surgeon's hands, and no patients.
      es: Manos de cirujano, y ningún paciente.
      fr: Des mains de chirurgien, et aucun patient.
      de: Chirurgenhände, und kein Patient.
    games: [square, brace, needle, stacked]
    plunger: belle
    capper: quill
    company: [professor]
    notices: much
