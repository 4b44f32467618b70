when: arriving
house: club

lines:
  - says:
      en: The carpet of the Bullion Club is so deep that Mr. Grimsby makes no sound as he sits down on it. The black bag is empty.
      es: La alfombra del Club del Lingote es tan espesa que el señor Grimsby no hace ruido al caer sentado en ella. El maletín está vacío.
      fr: Le tapis du Club du Lingot est si épais que M. Grimsby s’y laisse tomber sans un bruit. La sacoche est vide.
      de: Der Teppich im Barrenklub ist so tief, dass Herr Grimsby lautlos darauf niedersinkt. Die schwarze Tasche ist leer.
  - who: otis
    says:
      en: A temporary dip. I had only the ring left, and that gentleman was so kind as to cover it.
      es: Una baja pasajera. Solo me quedaba el anillo, y aquel caballero tuvo la bondad de aceptar la apuesta.
      fr: Une baisse passagère. Il ne me restait que la bague, et ce monsieur a eu la bonté de tenir l’enjeu.
      de: Eine vorübergehende Flaute. Ich hatte nur noch den Ring, und jener Herr war so freundlich, dagegenzuhalten.
  - says:
      en: The gentleman is all in black. He tries your mother’s ring on one finger after another, and screws it onto the smallest.
      es: El caballero viste todo de negro. Se prueba el anillo de tu madre dedo por dedo, y se lo enrosca a la fuerza en el meñique.
      fr: Le monsieur est tout en noir. Il essaie la bague de votre mère à chaque doigt, et la visse de force au plus petit.
      de: Der Herr trägt nur Schwarz. Er probiert den Ring deiner Mutter an einem Finger nach dem anderen und schraubt ihn auf den kleinsten.
  - who: jake
    says:
      en: Yours? How sad. I never sell what I have won. But I deal nightly at the Golden Tiger, to anyone with $15,000. Why, Nan. Still counting?
      es: ¿Suyo? Qué pena. Nunca vendo lo que gano. Pero tallo cada noche en el Tigre de Oro, para quien traiga $15,000. Vaya, Nan. ¿Sigues contando?
      fr: À vous ? Que c’est triste. Je ne vends jamais ce que j’ai gagné. Mais je taille chaque soir au Tigre d’or, pour qui apporte $15,000. Tiens, Nan. Vous comptez toujours ?
      de: Ihrer? Wie traurig. Ich verkaufe nie, was ich gewonnen habe. Aber ich gebe jeden Abend im Goldenen Tiger, für alle mit $15,000. Sieh an, Nan. Zählst du noch?
  - who: nan
    says:
      en: Nine years, four months and two days.
      es: Nueve años, cuatro meses y dos días.
      fr: Neuf ans, quatre mois et deux jours.
      de: Neun Jahre, vier Monate und zwei Tage.
  - says:
      en: He bows, and goes. It is a little while before she lets go of your arm.
      es: El hombre saluda y se va. Ella tarda un rato en soltarte el brazo.
      fr: Il s’incline et s’en va. Elle met un moment à lâcher votre bras.
      de: Er verbeugt sich und geht. Es dauert eine Weile, bis sie deinen Arm loslässt.
  - who: nan
    says:
      en: I’ve no new tricks for you. Here they do the old ones quietly, and if they smell a reader they lock the box and deal square. So look foolish. Yes, like that.
      es: No me quedan trucos nuevos. Aquí hacen los viejos con disimulo, y si huelen que los lees, traban la caja y tallan limpio. Pon cara de no entender nada. Esa misma.
      fr: Je n’ai plus de tour à vous apprendre. Ici, on fait les mêmes, tout bas, et si l’on vous sent lire, on verrouille la boîte et on taille honnêtement. Prenez l’air bête. Voilà.
      de: Neue Tricks habe ich nicht. Hier macht man die alten, nur leiser, und wer merkt, dass du ihn liest, sperrt den Kasten und gibt ehrlich. Also schau dumm. Ja, genau so.
