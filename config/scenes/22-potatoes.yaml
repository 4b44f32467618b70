when: morning
house: depot

lines:
  - says:
      en: You have slept at Mrs. Avery’s boarding house, and peeled sixty potatoes before breakfast.
      es: Has dormido en la pensión de la señora Avery y has pelado sesenta papas antes del desayuno.
      fr: Vous avez dormi à la pension de Mme Avery, et épluché soixante pommes de terre avant le déjeuner.
      de: Du hast in Frau Averys Pension geschlafen und vor dem Frühstück sechzig Kartoffeln geschält.
  - who: avery
    says:
      en: You peel thin. I like that. I have thirty years of thin peel in Mr. Grimsby’s savings bank.
      es: Pela usted fino. Eso me gusta. Tengo treinta años de pelar fino en la caja de ahorros del señor Grimsby.
      fr: Vous épluchez fin. J’aime cela. J’ai trente ans d’épluchures fines à la caisse d’épargne de M. Grimsby.
      de: Sie schälen dünn. Das gefällt mir. Ich habe dreißig Jahre dünne Schalen auf Herrn Grimsbys Sparkasse.
  - who: avery
    says:
      en: Now, wages. My last lodger left a tin star, which he wore to frighten shopkeepers, and a coat so dull that nobody saw him go.
      es: Ahora, la paga. Mi último huésped dejó una estrella de hojalata, con la que asustaba a los tenderos, y un abrigo tan soso que nadie lo vio irse.
      fr: Vos gages, à présent. Mon dernier pensionnaire a laissé une étoile, qui effrayait les boutiquiers, et un manteau si terne que nul ne l’a vu partir.
      de: Nun zum Lohn. Mein letzter Mieter hinterließ einen Blechstern, mit dem er Krämer erschreckte, und einen Mantel, so öde, dass niemand ihn gehen sah.

choices:
  - label:
      en: Take the coat
      es: Elegir el abrigo
      fr: Prendre le manteau
      de: Den Mantel nehmen
    gives: [coat]
    lines:
      - who: avery
        says:
          en: It might have been made for you. Where have you gone? Ah.
          es: Ni hecho a medida. ¿Dónde se ha metido? Ah.
          fr: Il vous va comme un gant. Où êtes-vous donc ? Ah.
          de: Wie für Sie gemacht. Wo sind Sie denn hin? Ach, da.
  - label:
      en: Take the star
      es: Elegir la estrella
      fr: Prendre l’étoile
      de: Den Stern nehmen
    gives: [star]
    lines:
      - who: avery
        says:
          en: It says “Marshal of the Flower Show.” Keep your thumb over the end, dear.
          es: Dice «Comisario del Concurso de Flores». Tape el final con el pulgar, criatura.
          fr: Il y a écrit « Commissaire du concours floral ». Gardez le pouce sur la fin, mon petit.
          de: Darauf steht „Inspektor der Blumenschau“. Halten Sie den Daumen aufs Ende, Kindchen.
  - label:
      en: Ask for it in money
      es: Pedirla en dinero
      fr: Demander de l’argent
      de: Lieber Geld verlangen
    pays: 12
    lines:
      - who: avery
        says:
          en: Twenty cents a potato. I have never been so robbed, or so proud. I shall write it down.
          es: A veinte centavos la papa. Nunca me habían robado tanto, ni con tan buen juicio. Voy a apuntarlo.
          fr: Vingt sous la pomme de terre. C’est du vol, et c’est fort sage. Je vais le noter.
          de: Zwanzig Cent die Kartoffel. Das ist Raub, und sehr vernünftig. Das schreibe ich mir auf.
