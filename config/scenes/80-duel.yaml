when: duel

lines:
  - who: jake
    says:
      en: Do sit. I hear that you began with five dollars. I promise you that one of us will leave this table with exactly that.
      es: Siéntese. Dicen que empezó con cinco dólares. Le prometo que alguien se levantará de esta mesa con esa misma suma.
      fr: Asseyez-vous donc. On dit que vous avez commencé avec cinq dollars. Je vous promets que quelqu’un quittera cette table avec exactement cette somme.
      de: "Nehmen Sie Platz. Sie haben mit fünf Dollar angefangen, höre ich. Ich verspreche Ihnen: Mit genau so viel steht jemand von diesem Tisch auf."
  - says:
      en: He shuffles. It is the most beautiful thing you have ever seen, and your mother’s ring goes round and round in it.
      es: Baraja. Es lo más hermoso que has visto nunca, y el anillo de tu madre da vueltas y vueltas ahí dentro.
      fr: Il bat les cartes. Vous n’avez jamais rien vu d’aussi beau, et la bague de votre mère tourne et tourne au milieu.
      de: Er mischt. Du hast nie etwas Schöneres gesehen, und mittendrin kreist und kreist der Ring deiner Mutter.
  - who: jake
    says:
      en: They tell me that there is a word inside this. It won’t come off, so I have been spared it.
      es: Me dicen que lleva una palabra dentro. Como no sale, me la he ahorrado.
      fr: Il paraît qu’il y a un mot à l’intérieur. Comme elle ne s’enlève plus, il m’a été épargné.
      de: Innen soll ein Wort stehen. Da er nicht mehr abgeht, ist es mir erspart geblieben.
  - who: nan
    says:
      en: He has every trick, and he changes between deals, so read each one fresh. And he notices more than any lookout. Let him win a little.
      es: Tiene todos los trucos y cambia entre talla y talla, así que lee cada una desde cero. Y ve más que cualquier vigilante. Déjalo ganar un poco.
      fr: "Il a tous les tours, et il en change entre deux tailles : relisez tout à chaque fois. Et il voit plus qu’aucun guetteur. Laissez-le gagner un peu."
      de: Er kann jeden Trick und wechselt zwischen den Taillen, also lies jede neu. Und er merkt mehr als jeder Aufpasser. Lass ihn ein bisschen gewinnen.
  - needs: [bead]
    says:
      en: In your pocket, your fingers find a wooden bead.
      es: En el bolsillo, tus dedos encuentran una cuenta de madera.
      fr: Au fond de votre poche, vos doigts trouvent une boule de bois.
      de: In der Tasche finden deine Finger eine Holzperle.
  - who: nan
    says:
      en: I’ve counted that man’s cards ten thousand times, and he only has fifty-two, the same as anybody. Go on.
      es: He contado las cartas de ese hombre diez mil veces, y solo tiene cincuenta y dos, como todo el mundo. Anda.
      fr: J’ai compté les cartes de cet homme dix mille fois, et il n’en a que cinquante-deux, comme tout le monde. Allez-y.
      de: Ich habe die Karten dieses Mannes zehntausendmal gezählt, und er hat nur zweiundfünfzig, wie jeder andere. Na los.
