when: won

lines:
  - says:
      en: This much is legend. In Virginia City they tell of a faro table that ruined three owners. One, Black Jake, is said to have lost $70,000 in a night in the 1860s.
      es: Esto es leyenda. En Virginia City se habla de una mesa de faro que arruinó a tres dueños. Dicen que uno, Black Jake, perdió $70,000 en una noche, en la década de 1860.
      fr: Voici la légende. À Virginia City, on raconte qu’une table de faro ruina trois propriétaires. L’un d’eux, Black Jake, y aurait perdu $70,000 en une nuit, dans les années 1860.
      de: "Das ist Legende: In Virginia City erzählt man von einem Farotisch, der drei Besitzer ruinierte. Einer, Black Jake, soll in den 1860ern in einer Nacht $70,000 verloren haben."
  - says:
      en: In the 1890s, they say, when the table served for twenty-one, a miner staked a gold ring against $5, and left with $86,000, a mine and some horses.
      es: Cuentan que en la década de 1890, ya como mesa de veintiuna, un minero apostó allí un anillo de oro contra $5 y se fue con $86,000, una mina y unos caballos.
      fr: Dans les années 1890, à cette table passée au vingt-et-un, un mineur aurait misé une bague en or contre $5, et emporté $86,000, une mine et des chevaux.
      de: In den 1890ern, als man daran Siebzehnundvier spielte, setzte angeblich ein Bergmann einen Goldring gegen $5 und ging mit $86,000, einer Mine und einigen Pferden.
  - says:
      en: That story follows the Delta Saloon’s own sign. We know of no record from the time.
      es: Ese relato viene del cartel del propio Delta Saloon. No conocemos documentos de la época.
      fr: Ce récit vient de l’écriteau du Delta Saloon. Nous ne connaissons aucun document d’époque.
      de: So steht es auf dem Schild des Delta Saloon. Ein Beleg aus der Zeit ist uns nicht bekannt.
  - says:
      en: This much is history. Brace boxes, stripped packs, needle tells, stacked packs and cappers were all real. Honest faro earned so little that many banks cheated.
      es: Esto es historia. Las cajas trucadas, las barajas recortadas o preparadas, las agujas delatoras y los ganchos existieron. El faro honrado rendía tan poco que muchas bancas hacían trampa.
      fr: Voici l’histoire. Boîtes truquées, paquets biseautés ou préparés, aiguilles indicatrices et compères ont bien existé. Le faro honnête rapportait si peu que bien des banques trichaient.
      de: "Das ist Geschichte: Präparierte Kästen, beschnittene und gelegte Karten, verräterische Nadeln und Lockvögel gab es wirklich. Ehrliches Faro brachte so wenig ein, dass viele Banken betrogen."
  - says:
      en: And players who knew of a tell did use it against the bank. At an honest table, no way of playing wins in the long run.
      es: Y hubo jugadores que, conociendo el truco de la aguja, lo usaron contra la banca. En una mesa honrada, ninguna forma de jugar gana a la larga.
      fr: Et des joueurs qui connaissaient l’aiguille s’en sont bel et bien servis contre la banque. À une table honnête, aucune façon de jouer ne gagne à la longue.
      de: Und Spieler, die von der Nadel wussten, nutzten sie tatsächlich gegen die Bank. An einem ehrlichen Tisch gewinnt auf Dauer keine Spielweise.
  - says:
      en: "The rest is ours: the six houses, Nan and all her friends, everything that Jake says and does here, and the word in the ring. The eyes were yours."
      es: "Lo demás es invento nuestro: las seis casas, Nan y sus amigos, todo lo que Jake dice y hace aquí, y la palabra del anillo. Los ojos los pusiste tú."
      fr: "Le reste est de notre invention : les six maisons, Nan et ses amis, tout ce que Jake dit et fait ici, et le mot dans la bague. Les yeux, c’étaient les vôtres."
      de: "Der Rest ist von uns erfunden: die sechs Häuser, Nan und ihre Freunde, alles, was Jake hier sagt und tut, und das Wort im Ring. Die Augen waren deine."
