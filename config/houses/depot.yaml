# The second house. tent.yaml explains each line.

name:
  en: The Depot at Reno Crossing
  es: La estación de Reno Crossing
  fr: La gare de Reno Crossing
  de: Der Bahnhof von Reno Crossing
story:
  en: The last train has gone, and the waiting room has found something to do.
  es: Ya pasó el último tren, y la sala de espera ha encontrado qué hacer.
  fr: Le dernier train est parti, et la salle d'attente a trouvé à s'occuper.
  de: Der letzte Zug ist fort, und der Wartesaal hat eine Beschäftigung gefunden.
picture: depot
room: depot
cloth: russet

stake: 25
wage: 12
bank: 400
rules: {like: saloon, minimum: 1, limit: 20, running_limit: 40}
dealer:
  name: {en: Mr. Tibbs, es: Sr. Tibbs, fr: M. Tibbs, de: Herr Tibbs}
  portrait: tibbs
  manner: tibbs
regulars: [josie, harlan, avery, professor, pete]

tables:
  - about:
      en: Runs his game to the timetable.
      es: Lleva su mesa con el horario del tren.
      fr: Tient sa table comme un horaire de train.
      de: Führt seinen Tisch nach Fahrplan.
    games: [square, brace, stripped]
    plunger: harlan
    company: [josie, avery]
  - dealer: {name: Kid Lomax, portrait: lomax, manner: lomax}
    about:
      en: Nineteen, and learned it all from a catalogue.
      es: Tiene diecinueve años y lo aprendió todo de un catálogo.
      fr: Dix-neuf ans, et a tout appris dans un catalogue.
      de: Neunzehn, und hat alles aus einem Katalog gelernt.
    games: [square, brace, stripped]
    plunger: otis
    company: [professor, avery]
