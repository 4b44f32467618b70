# A house of the circuit. To add one, copy this file under a new name and change it: the houses
# stand along the road in the order of their stakes. Amounts are dollars.

name:
  en: The Tent at Dry Gulch
  es: La carpa de Dry Gulch
  fr: La tente de Dry Gulch
  de: Das Zelt von Dry Gulch
story:
  en: An army blanket on two planks, and a bank that fits in a cigar box. One good night could empty it.
  es: Una manta militar sobre dos tablones y una banca que cabe en una caja de puros. Una buena noche la vacía.
  fr: Une couverture sur deux planches, et une banque qui tient dans une boîte à cigares. Un bon soir peut la vider.
  de: Eine Armeedecke auf zwei Brettern, die Bank in einer Zigarrenkiste. Eine gute Nacht kann sie leeren.
picture: tent    # tent, hotel, saloon, or a picture beside this file

stake: 100       # what it takes to come in; a new circuit starts with the lowest stake
bank: 175        # the dealer's fortune, made good each night
deals: 6         # from midnight to dawn
rules:           # a set from the rules folder, and whatever differs here
  like: saloon
  minimum: 1
  limit: 25
  running_limit: 100

dealer:
  name: {en: Old Cal, es: El viejo Cal, fr: Le vieux Cal, de: Der alte Cal}
  portrait: dealer-camp
regulars: [pete, josie, quill, professor, avery]  # four sit, and the rest wait for a seat
cloth: blanket   # blanket, wine or green
