# A house of the story. To add one, copy this file under a new name and change it: the houses
# stand along the road in the order of their stakes. Amounts are dollars.

name:
  en: The Tent at Dry Gulch
  es: La carpa de Dry Gulch
  fr: La tente de Dry Gulch
  de: Das Zelt von Dry Gulch
story:
  en: An army blanket on two planks, and a bank that fits in a cigar box.
  es: Una manta militar sobre dos tablones y una banca que cabe en una caja de puros.
  fr: Une couverture sur deux planches, et une banque qui tient dans une boîte à cigares.
  de: Eine Armeedecke auf zwei Brettern, die Bank in einer Zigarrenkiste.
picture: tent  # its view from the road: a shipped house's name, or a picture beside this file
room: tent  # its inside, named in the same way
cloth: blanket  # blanket, russet, wine, navy, plum or green

stake: 5  # what it takes to come in; a new story starts with the lowest stake
wage: 3  # for a night's work
bank: 100  # each dealer's fortune, made good each night
rules: {like: saloon, minimum: 0.25, limit: 5, running_limit: 10}
dealer:
  name: {en: Old Cal, es: El viejo Cal, fr: Le vieux Cal, de: Der alte Cal}
  portrait: dealer-camp
  manner: cal
regulars: [pete, josie, quill, professor, avery]

tables:  # up to three. What one leaves out is as above.
  - about:
      en: Deals slowly, and talks to the cards as he would to a mule.
      es: Reparte despacio y habla a las cartas como a una mula.
      fr: Tire lentement, et parle aux cartes comme à sa mule.
      de: Zieht langsam und redet mit den Karten wie mit einem Maultier.
    games: [square, brace]  # each night's is drawn by lot from these
    plunger: pete  # the heaviest bettor
    company: [professor, avery]
    notices: little  # the lookout: little, enough, much or everything
  - dealer: {name: Sal Dunnigan, portrait: sal, manner: sal}
    about:
      en: Washes the camp's shirts by day, and cleans out their pockets by night.
      es: De día lava las camisas del campamento, y de noche les limpia los bolsillos.
      fr: Lave les chemises du camp le jour, et leurs poches la nuit.
      de: Wäscht am Tag die Hemden des Lagers und leert nachts ihre Taschen.
    games: [square, brace]
    plunger: pete
    company: [avery, otis]
    notices: little
