# The last house of the circuit, which is won by breaking this bank. tent.yaml explains each line.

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

stake: 1000
bank: 4000
deals: 6
rules:
  like: saloon
  minimum: 5
  limit: 500
  running_limit: 2000

dealer:
  name: Black Jake
  portrait: dealer
regulars: [harlan, inez, otis, belle, professor, pete]
cloth: green
