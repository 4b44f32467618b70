name: Josie Kettle
portrait: teamster
purse: 250
picks: {system: oppose}
stakes: {system: progression, amount: 2, most: 16}
leaves: {ahead: 150}

story:
  en: >-
    Josie hauls freight over the pass behind twelve mules, and is more stubborn than any
    of them. Whatever the biggest bettor does, she does the opposite, and pushes harder
    when it goes uphill.
  es: >-
    Josie cruza el paso con doce mulas de carga, y es más terca que cualquiera de ellas.
    Hace lo contrario de quien más apuesta, y aprieta más cuesta arriba.
  fr: >-
    Josie passe le col avec douze mules, et elle est plus têtue qu'elles toutes. Elle fait
    le contraire du plus gros joueur, et pousse plus fort quand ça monte.
  de: >-
    Josie fährt mit zwölf Maultieren Fracht über den Pass und ist sturer als sie alle. Sie
    tut stets das Gegenteil des größten Spielers und legt zu, wenn es bergauf geht.

says:
  sits_down:
    - en: Whichever way you're going, I'm not.
      es: Vayan por donde vayan, yo voy al revés.
      fr: Où que vous alliez, je vais ailleurs.
      de: Wohin ihr auch wollt, ich nicht.
  wins:
    - en: Told you so.
      es: Se lo dije.
      fr: Je l'avais bien dit.
      de: Hab ich doch gesagt.
    - en: Downhill all the way!
      es: ¡Todo cuesta abajo!
      fr: Ça roule tout seul !
      de: Jetzt rollt der Wagen!
  loses:
    - en: Just a rut in the road.
      es: Solo un bache en el camino.
      fr: Ce n'est qu'une ornière.
      de: Nur ein Schlagloch.
    - en: Hitch up another mule.
      es: Enganchen otra mula.
      fr: Attelez une mule de plus.
      de: Spannt noch ein Maultier an.
  split:
    - en: A split! Worse than the toll road.
      es: ¡Un doblete! Peor que el peaje.
      fr: Un doublet ! Pire que le péage.
      de: Ein Doublet! Schlimmer als Wegzoll.
  whipsawed:
    - en: Lost both wheels at once!
      es: ¡Perdí las dos ruedas a la vez!
      fr: Deux roues perdues d'un coup !
      de: Beide Räder auf einmal ab!
  right_call:
    - en: I know this road in the dark.
      es: Conozco este camino a oscuras.
      fr: Je connais la route les yeux fermés.
      de: Den Weg finde ich im Dunkeln.
  your_big_win:
    - en: You'll need a wagon for all that.
      es: Va a necesitar una carreta para tanto.
      fr: Il vous faudra un chariot pour tout ça.
      de: Dafür brauchen Sie einen Wagen.
  goes_broke:
    - en: Empty wagons travel fast.
      es: Carreta vacía, viaje rápido.
      fr: Chariot vide roule plus vite.
      de: Leere Wagen fahren schneller.
  leaves_ahead:
    - en: Full load. Giddap!
      es: Carga completa. ¡Arre!
      fr: Le plein est fait. Hue !
      de: Voll beladen. Hü!
