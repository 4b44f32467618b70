when: won

lines:
  - who: jake
    says:
      en: You have won the bank. The ring was never in the bank. What is this, a pawn ticket? For thirty days? It ran out long ago.
      es: Ha ganado la banca. El anillo nunca estuvo en la banca. ¿Qué es esto, una papeleta de empeño? ¿Por treinta días? Venció hace mucho.
      fr: Vous avez gagné la banque. La bague n’en a jamais fait partie. Qu’est-ce là, un reçu ? De trente jours ? Il a expiré depuis longtemps.
      de: Sie haben die Bank gewonnen. Der Ring gehörte nie zur Bank. Was ist das, ein Pfandschein? Über dreißig Tage? Der ist längst verfallen.
  - who: quill
    says:
      en: If I may. It does not say which thirty.
      es: Con permiso. No dice cuáles treinta.
      fr: Vous permettez ? Il ne dit pas lesquels.
      de: "Wenn ich darf: Da steht nicht, welche dreißig."
  - says:
      en: You lay five dollars on the cloth. It takes a pat of butter and both of Josie’s arms, but the ring comes off. Jake tilts it to the light.
      es: Pones cinco dólares sobre el tapete. Hacen falta mantequilla y los dos brazos de Josie, pero el anillo sale. Jake lo inclina hacia la luz.
      fr: Vous posez cinq dollars sur le tapis. Il faut une noix de beurre et les deux bras de Josie, mais la bague vient. Jake la penche vers la lumière.
      de: Du legst fünf Dollar aufs Tuch. Es braucht ein Stück Butter und beide Arme von Josie, aber der Ring geht ab. Jake hält ihn ins Licht.
  - who: jake
    says:
      en: "“Enough.” Enough what?"
      es: "«Suficiente». ¿Suficiente qué?"
      fr: "« Assez. » Assez de quoi ?"
      de: "„Genug.“ Genug wovon?"
  - who: nan
    says:
      en: You’ll have time to think it over. Pick up your five dollars, Jake. There’s a tent at Dry Gulch.
      es: Tendrás tiempo de pensarlo. Recoge tus cinco dólares, Jake. Hay una carpa en Dry Gulch.
      fr: Vous aurez le temps d’y réfléchir. Ramassez vos cinq dollars, Jake. Il y a une tente à Dry Gulch.
      de: Du wirst Zeit haben, darüber nachzudenken. Nimm deine fünf Dollar, Jake. In Dry Gulch steht ein Zelt.
  - says:
      en: You could have told him. Your father had the money for only a thin ring, and apologised for it. Your mother had her answer cut inside.
      es: Podrías habérselo dicho. A tu padre solo le alcanzó para un anillo delgado, y pidió perdón. Tu madre mandó grabar dentro su respuesta.
      fr: Vous auriez pu le lui dire. Votre père n’avait pu offrir qu’une bague toute mince, et s’en était excusé. Votre mère y a fait graver sa réponse.
      de: Du hättest es ihm sagen können. Dein Vater konnte sich nur einen dünnen Ring leisten und bat dafür um Verzeihung. Deine Mutter ließ ihre Antwort hineingravieren.

gives: [ring]
