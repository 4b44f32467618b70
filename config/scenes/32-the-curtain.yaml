when: morning
house: hotel

lines:
  - who: belle
    says:
      en: I sing at eight, and my gowns are in Madame’s cellar. I shall have to be Queen of Egypt in a hotel curtain.
      es: Canto a las ocho y mis vestidos están en el sótano de Madame. Tendré que ser reina de Egipto con una cortina del hotel.
      fr: Je chante à huit heures, et mes robes sont dans la cave de Madame. Je vais devoir être reine d’Égypte dans un rideau d’hôtel.
      de: Um acht singe ich, und meine Roben liegen in Madames Keller. Ich werde die Königin von Ägypten in einer Hotelgardine geben müssen.
  - who: belle
    says:
      en: She would let the trunk go for fifty. Or just tell me what you’ll bet tonight, and I’ll do the same. Ten years in the chorus, darling. I follow beautifully.
      es: "Soltaría el baúl por cincuenta. O dígame a qué apostará esta noche, y yo haré lo mismo. Diez años en el coro, tesoro: sigo de maravilla."
      fr: "Elle lâcherait la malle pour cinquante. Ou dites-moi ce que vous jouerez ce soir, je ferai pareil. Dix ans dans les chœurs, mon chou : suivre, ça me connaît."
      de: Für fünfzig gäbe sie den Koffer her. Oder sagen Sie mir, worauf Sie heute setzen, und ich mache es nach. Zehn Jahre Chor, Schätzchen. Ich folge wunderbar.

choices:
  - label:
      en: Buy back her trunk
      es: Rescatar su baúl
      fr: Racheter sa malle
      de: Ihren Koffer auslösen
    costs: 50
    gives: [fan]
    lines:
      - who: belle
        says:
          en: Angel! Take my fan. I have yawned behind it through two hundred duets, and no tenor ever knew.
          es: ¡Qué cielo! Tenga mi abanico. He bostezado tras él en doscientos dúos, y ningún tenor se enteró.
          fr: Quel ange ! Prenez mon éventail. J’ai bâillé derrière pendant deux cents duos, et pas un ténor ne l’a su.
          de: Sie Engel! Nehmen Sie meinen Fächer. Dahinter habe ich zweihundert Duette durchgegähnt, und kein Tenor hat es gemerkt.
  - label:
      en: Ask what she would choose herself
      es: Preguntarle qué elegiría ella
      fr: Lui demander ce qu’elle choisirait, elle
      de: Fragen, was sie selbst wählen würde
    gives: [belle_solo]
    lines:
      - who: belle
        says:
          en: I? Well, I should… Do you know, I don’t believe I like faro. Good heavens. I don’t like Egypt either.
          es: ¿Yo? Pues yo… ¿Sabe que creo que no me gusta el faro? Cielos. Y Egipto tampoco.
          fr: Moi ? Eh bien, je… Savez-vous, je crois que je n’aime pas le faro. Juste ciel. L’Égypte non plus.
          de: Ich? Nun, ich würde… Wissen Sie was, ich glaube, ich mag Faro gar nicht. Du lieber Himmel. Ägypten auch nicht.
      - says:
          en: At eight she goes on in the curtain, and sings something that she made up on the stairs.
          es: A las ocho sale con la cortina puesta y canta algo que se inventó en la escalera.
          fr: À huit heures, elle entre en scène dans le rideau, et chante un air qu’elle a inventé dans l’escalier.
          de: Um acht tritt sie in der Gardine auf und singt etwas, das ihr auf der Treppe eingefallen ist.
