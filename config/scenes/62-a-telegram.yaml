when: morning
house: saloon

lines:
  - needs: [fibbed]
    says:
      en: A telegram comes with breakfast. “Your letters mention weather. Do not mention chain. Am coming. Mother.”
      es: Con el desayuno llega un telegrama. «Tus cartas hablan del tiempo. No hablan de cadena. Voy para allá. Mamá».
      fr: Un télégramme arrive avec le café. « Tes lettres parlent du temps. Pas de la chaîne. J’arrive. Maman. »
      de: Zum Frühstück kommt ein Telegramm. „Deine Briefe erwähnen Wetter. Erwähnen keine Kette. Komme. Mutter.“
  - unless: [fibbed]
    says:
      en: A telegram comes with breakfast. “Hear you gamble. Hear you are good at it. Cannot say which is worse. Am coming. Mother.”
      es: Con el desayuno llega un telegrama. «Dicen que juegas. Dicen que se te da bien. No sé qué es peor. Voy para allá. Mamá».
      fr: Un télégramme arrive avec le café. « Apprends que tu joues. Apprends que tu joues bien. Ne sais ce qui est pire. J’arrive. Maman. »
      de: Zum Frühstück kommt ein Telegramm. „Höre, du spielst. Höre, du kannst es. Weiß nicht, was schlimmer. Komme. Mutter.“
  - who: nan
    says:
      en: You read that twice, and your other hand never stopped stacking the toast. Jake was a nice boy once, you know. He had eyes like yours.
      es: Lo has leído dos veces, y con la otra mano no has dejado de apilar tostadas como fichas. Jake fue un buen muchacho, ¿sabes? Tenía tus mismos ojos.
      fr: Vous l’avez lu deux fois, sans cesser d’empiler vos tartines comme des jetons. Jake a été un gentil garçon, vous savez. Il avait vos yeux.
      de: Du hast das zweimal gelesen und dabei die Brotscheiben gestapelt wie Jetons. Jake war mal ein netter Junge, weißt du. Er hatte Augen wie du.
  - who: nan
    says:
      en: I’ve seen a thousand people win, and never one stop. It’s the one trick I can’t teach. What was that word in the ring? No, don’t tell me. Just so you know it.
      es: He visto ganar a mil personas, y parar, a ninguna. Ese truco no sé enseñarlo. ¿Qué palabra había en el anillo? No, no me la digas. Basta con que la sepas tú.
      fr: J’ai vu mille personnes gagner, et pas une s’arrêter. Ce tour-là, je ne sais pas l’enseigner. C’était quoi, le mot dans la bague ? Non, ne dites rien. Du moment que vous le savez.
      de: Ich habe tausend Leute gewinnen sehen und keinen aufhören. Den Trick kann ich dir nicht zeigen. Wie hieß das Wort im Ring? Nein, sag nichts. Hauptsache, du weißt es.
