title:
  en: Black Jake’s table
  es: La mesa de Black Jake
  fr: La table de Black Jake
  de: Black Jakes Tisch
label:
  en: A legend, not history
  es: Una leyenda, no historia
  fr: Une légende, non un fait
  de: Eine Legende, nicht belegt
picture: legend
description:
  en: >-
    A red saloon with the sign Delta, lit up under mountains and a full moon. Beside it is the
    silhouette of a man in a bowler hat. A gold ring lies in the street.
  es: >-
    Un salón rojo con el letrero Delta, iluminado bajo las montañas y la luna llena. Al lado, la
    silueta de un hombre con bombín. En la calle hay un anillo de oro.
  fr: >-
    Un saloon rouge à l’enseigne du Delta, éclairé sous les montagnes et la pleine lune. À côté,
    la silhouette d’un homme en chapeau melon. Une bague en or gît dans la rue.
  de: >-
    Ein roter Saloon mit dem Schild Delta, erleuchtet unter Bergen und Vollmond. Daneben der
    Schattenriss eines Mannes mit Melone. Auf der Straße liegt ein goldener Ring.
text:
  en: >-
    In Virginia City, Nevada, they tell of a faro table that ruined three owners. Black Jake,
    the story goes, lost $70,000 at it in one night in the 1860s. The next owner’s fortune went
    as fast. In the 1890s, when it served for twenty-one, a miner staked a gold ring and left
    with $86,000, a mine and some horses.
  es: >-
    En Virginia City, Nevada, se habla de una mesa de faro que arruinó a tres dueños. Dicen que
    Black Jake perdió en ella $70,000 en una noche, en la década de 1860. La fortuna del
    siguiente dueño voló igual. En la década de 1890, ya como mesa de veintiuna, un minero
    apostó un anillo de oro y se fue con $86,000, una mina y unos caballos.
  fr: >-
    À Virginia City, au Nevada, on raconte qu’une table de faro ruina trois propriétaires. Black
    Jake y aurait perdu $70,000 en une nuit, dans les années 1860. La fortune du suivant fondit
    aussi vite. Dans les années 1890, à cette table passée au vingt-et-un, un mineur aurait misé
    une bague en or et emporté $86,000, une mine et des chevaux.
  de: >-
    In Virginia City, Nevada, erzählt man von einem Farotisch, der drei Besitzer ruinierte.
    Black Jake soll daran in den 1860ern in einer Nacht $70,000 verloren haben. Dem nächsten
    erging es ebenso. In den 1890ern, als man daran Siebzehnundvier spielte, setzte angeblich
    ein Bergmann einen Goldring und ging mit $86,000, einer Mine und einigen Pferden.
source:
  en: The Delta Saloon’s own sign. We know of no record from the time.
  es: El cartel del propio Delta Saloon. No conocemos documentos de la época.
  fr: L’écriteau du Delta Saloon. Nous ne connaissons aucun document d’époque.
  de: Das Schild des Delta Saloon. Ein Beleg aus der Zeit ist uns nicht bekannt.
