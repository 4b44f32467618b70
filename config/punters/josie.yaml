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
  answers_win:
    - en: You're still wrong, {name}.
      es: Sigue sin tener razón, {name}.
      fr: Vous avez tort quand même, {name}.
      de: Trotzdem falsch, {name}.
    - en: Everybody's pleased, so I'm not.
      es: Si todos se alegran, yo no.
      fr: Tout le monde est content, donc pas moi.
      de: Alle freuen sich. Also ich nicht.
    - en: I've a mule that makes that noise.
      es: Tengo una mula que hace ese ruido.
      fr: J'ai une mule qui fait ce bruit-là.
      de: Eins meiner Maultiere macht auch so.
  answers_loss:
    - en: It is not that bad, {name}.
      es: No es para tanto, {name}.
      fr: Mais non, {name}. Mais non.
      de: Ist gar nicht schlimm, {name}.
    - en: I'd agree, but I don't do that.
      es: Le daría la razón, pero yo no hago eso.
      fr: Je dirais comme vous, mais ça, jamais.
      de: Ich gäbe Ihnen recht, aber so was tu ich nie.
    - en: I'm not sorry. Here's my hanky.
      es: No me da pena. Tome mi pañuelo.
      fr: Je ne vous plains pas. Tenez, mon mouchoir.
      de: Tut mir nicht leid. Hier, mein Taschentuch.
  your_streak:
    - en: They all say you're lucky. I say no.
      es: Todos dicen que tiene suerte. Yo, que no.
      fr: On vous dit en veine. Moi, je dis non.
      de: Alle sagen, Sie haben Glück. Ich sage nein.
    - en: Steep hill. Know where your brake is?
      es: Mucha bajada. ¿Sabe dónde está el freno?
      fr: Ça descend fort. Vous avez un frein ?
      de: Steil bergab. Wissen Sie, wo die Bremse ist?
  your_slump:
    - en: Nobody's on your side? Then I am.
      es: ¿Nadie está de su parte? Pues yo sí.
      fr: Personne n'est pour vous ? Alors moi, si.
      de: Keiner hält zu Ihnen? Dann ich.
    - en: Even a mule stops at a bog.
      es: Hasta una mula se para ante el pantano.
      fr: Même une mule s'arrête devant un bourbier.
      de: Vorm Sumpf bleibt selbst ein Maultier stehen.
