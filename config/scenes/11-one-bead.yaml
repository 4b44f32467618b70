when: morning
house: tent

lines:
  - says:
      en: Nan is dusting an old case-keeper from her bag. Every bead is pushed home but one, a seven. You reach out to tidy it.
      es: Nan desempolva un viejo contador que lleva en el bolso. Todas las cuentas están corridas menos una, un siete. Alargas el dedo para ponerla en su sitio.
      fr: "Nan époussette un vieux boulier sorti de son sac. Toutes les boules sont poussées, sauf une : un sept. Vous avancez le doigt pour la ranger."
      de: Nan staubt einen alten Zählrahmen aus ihrer Tasche ab. Alle Perlen sind geschoben, bis auf eine Sieben. Du willst sie zurechtrücken.
  - who: nan
    says:
      en: That finger has lost enough this week.
      es: Ese dedo ya ha perdido bastante esta semana.
      fr: Ce doigt a déjà assez perdu cette semaine.
      de: Der Finger hat diese Woche schon genug verloren.
  - who: josie
    says:
      en: That’s her last deal at Jake’s, just as she left it. Nine years back. He called her a cheat, and all Virginia City believed him. So naturally I didn’t.
      es: Es su última talla con Jake, tal como la dejó hace nueve años. Él la llamó tramposa y toda Virginia City le creyó. Así que yo no, claro.
      fr: C’est sa dernière taille chez Jake, telle quelle, depuis neuf ans. Il l’a traitée de tricheuse, et tout Virginia City l’a cru. Donc moi, non.
      de: Das ist ihre letzte Taille bei Jake, unberührt seit neun Jahren. Er nannte sie Betrügerin, und ganz Virginia City hat ihm geglaubt. Also ich natürlich nicht.
  - who: nan
    says:
      en: One friend in the world, and it’s out of contrariness.
      es: Una sola amiga en el mundo, y es por llevar la contraria.
      fr: Une seule amie au monde, et c’est par esprit de contradiction.
      de: Eine einzige Freundin auf der Welt, und die aus reinem Widerspruch.
  - who: josie
    says:
      en: It is not.
      es: No es verdad.
      fr: Pas du tout.
      de: Gar nicht wahr.
