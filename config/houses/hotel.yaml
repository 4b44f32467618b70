# The second house of the circuit. tent.yaml explains each line.

name:
  en: The Juniper Hotel
  es: El hotel Juniper
  fr: L'hôtel Juniper
  de: Das Hotel Juniper
story:
  en: Carson City's best parlour. Madame lets you parlay all night, but she halves the limit on a case.
  es: El mejor salón de Carson City. Madame permite parolis sin fin, pero en una última reduce el límite a la mitad.
  fr: Le plus beau salon de Carson City. Madame permet tous les parolis, mais sur une dernière, la limite est de moitié.
  de: Der feinste Salon von Carson City. Madame erlaubt jedes Paroli, doch auf eine Letzte gilt das halbe Limit.
picture: hotel

stake: 275
bank: 750
deals: 6
rules:
  like: quinn
  minimum: 2
  limit: 100
  case_limit: 50
  running_limit: 400

dealer:
  name: Mme Odile
  portrait: dealer-lady
regulars: [avery, professor, belle, otis, quill, inez]
cloth: wine
