hands: velvet

says:
  new_deal:
    - en: Shall we dive in? A figure of speech.
      es: ¿Nos zambullimos? Es un decir.
      fr: On se jette à l’eau ? Façon de parler.
      de: Springen wir hinein? Nur bildlich.
    - en: A fresh start. I have made dozens.
      es: Empezar de cero. Lo he hecho docenas de veces.
      fr: Un nouveau départ. J’en ai pris tant.
      de: Ein Neuanfang. Ich hatte schon Dutzende.
  quiet:
    - en: I always sit near the rail. For air.
      es: Siempre me siento junto a la borda. El aire.
      fr: Je m’assieds près du bastingage. Pour l’air.
      de: Ich sitze gern an der Reling. Wegen der Luft.
    - en: Nobody here from Natchez, I trust?
      es: No habrá aquí nadie de Natchez, ¿verdad?
      fr: Personne n’est de Natchez, j’espère ?
      de: Es ist doch niemand aus Natchez hier?
    - en: The Mississippi is wider than it looks.
      es: El Misisipi es más ancho de lo que parece.
      fr: Le Mississippi est plus large qu’on ne croit.
      de: Der Mississippi ist breiter, als man denkt.
    - en: This waistcoat? Cork, my friend.
      es: ¿Este chaleco? Corcho del mejor.
      fr: Ce gilet ? Pur liège, très chic.
      de: Diese Weste? Feinster Kork.
    - en: I left the South for my health. Briskly.
      es: Dejé el Sur por mi salud. A buen ritmo.
      fr: J’ai quitté le Sud pour ma santé. Vite.
      de: Ich verließ den Süden zur Erholung. Zügig.
    - en: A gentleman swims with his hat on.
      es: Un caballero nada con el sombrero puesto.
      fr: Un gentleman nage avec son chapeau.
      de: Ein Gentleman schwimmt mit Hut.
    - en: Cold, this lake? I merely ask.
      es: ¿Está muy frío el lago? Por preguntar.
      fr: Il est froid, ce lac ? Simple curiosité.
      de: Ist der See sehr kalt? Ich frage nur.
    - en: My luggage is still bound for Memphis.
      es: Mi equipaje sigue rumbo a Memphis.
      fr: Mes malles voguent encore vers Memphis.
      de: Mein Gepäck ist noch unterwegs nach Memphis.
    - en: Speak up. I have river in this ear.
      es: ¿Cómo? Aún tengo río en este oído.
      fr: Plaît-il ? J’ai du fleuve dans l’oreille.
      de: Wie bitte? Ich habe noch Fluss im Ohr.
  you_win:
    - en: Going swimmingly, as I once did.
      es: Como pez en el agua. Sé lo que es.
      fr: Vous nagez dans l’or. Moi, c’était la vase.
      de: Es läuft flüssig. Damit kenne ich mich aus.
    - en: Yours. Coins only weigh a man down.
      es: Adelante. Las monedas no flotan.
      fr: Prenez. La monnaie, ça flotte mal.
      de: Bitte sehr. Münzen ziehen einen nur runter.
    - en: I shall put you in my next book.
      es: Esto irá en mi próximo libro.
      fr: Je vous mettrai dans mon prochain livre.
      de: Das kommt in mein nächstes Buch.
    - en: Do forgive the smell of catfish.
      es: Mil perdones por el olor a bagre.
      fr: Pardonnez l’odeur de poisson-chat.
      de: Das Geld riecht etwas nach Wels. Pardon.
  you_lose:
    - en: Chin up. It keeps the water out.
      es: Barbilla arriba. Así no se traga agua.
      fr: Tête haute. On boit moins la tasse.
      de: Kopf hoch. So schluckt man weniger Wasser.
    - en: Gone downstream, like my good boots.
      es: Río abajo, como mis botas buenas.
      fr: À vau-l’eau, comme mes belles bottes.
      de: Den Bach runter, wie meine guten Stiefel.
    - en: I shall keep it somewhere dry.
      es: Lo guardaré en lugar seco.
      fr: Je vais mettre cela au sec.
      de: Ich verwahre es an einem trockenen Ort.
    - en: You take it better than Natchez did.
      es: En Natchez se lo tomaban peor.
      fr: Vous le prenez mieux qu’à Natchez.
      de: In Natchez nahm man so etwas schwerer.
  split:
    - en: Two alike. So were the alligators.
      es: Dos iguales. Como aquellos caimanes.
      fr: Deux pareils. Comme les alligators.
      de: Zwei gleiche. Wie damals die Alligatoren.
    - en: Twice over. That’s how I swam the river.
      es: Dos veces seguidas. Así crucé yo el río.
      fr: Deux fois de suite. Comme moi, le fleuve.
      de: Zweimal hintereinander. So schwamm ich auch.
  last_turn:
    - en: Three more strokes to the bank.
      es: Tres brazadas más, y la orilla.
      fr: Encore trois brasses, et c’est la rive.
      de: Noch drei Züge bis zum Ufer.
  big_win:
    - en: I feel a sudden wish for a swim.
      es: De pronto me apetece nadar.
      fr: J’ai soudain comme une envie de nager.
      de: Mir ist plötzlich so nach Schwimmen.
  you_are_broke:
    - en: I came ashore with less. One dries.
      es: Yo salí del río con menos. Uno se seca.
      fr: J’ai accosté avec moins. On finit par sécher.
      de: Ich kam mit weniger an Land. Man trocknet.
  bank_broken:
    - en: Would somebody kindly hold my coat?
      es: ¿Alguien me sostiene la levita?
      fr: Quelqu’un veut-il tenir ma redingote ?
      de: Hält wohl jemand kurz meinen Rock?
  unmasked:
    - en: Ah. Which way did he say the shore was?
      es: Ah. ¿Por dónde quedaba la orilla?
      fr: Ah. De quel côté, la rive, déjà ?
      de: Ah. Wo lag noch gleich das Ufer?
