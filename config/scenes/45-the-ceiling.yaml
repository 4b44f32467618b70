when: leaving
house: steamer

lines:
  - says:
      en: You have the $3,000. But Grimsby has rowed ashore in the night, with the ring and the bag, to win it all back at Gold Hill. On the pier, Inez is waiting.
      es: Ya tienes los $3,000. Pero Grimsby se fue remando de noche, con el anillo y el maletín, a desquitarse en Gold Hill. En el muelle te espera Inez.
      fr: Vous avez les $3,000. Mais Grimsby a filé à la rame cette nuit, avec la bague et la sacoche, pour se refaire à Gold Hill. Sur le ponton, Inez attend.
      de: Du hast die $3,000. Aber Grimsby ist nachts mit Ring und Tasche an Land gerudert, um in Gold Hill alles zurückzugewinnen. Am Steg wartet Inez.
  - who: inez
    says:
      en: I was Jake’s lookout that night. He slid a seven out under a king, and rapped for Nan to move its bead on the sly. She folded her hands.
      es: Aquella noche yo era la vigilante de Jake. Sacó un siete escondido bajo un rey y dio un golpecito para que Nan corriera la cuenta a escondidas. Ella se cruzó de brazos.
      fr: Ce soir-là, je faisais le guet pour Jake. Il a glissé un sept sous un roi, et toqué pour que Nan pousse la boule en douce. Elle a croisé les bras.
      de: Ich war in jener Nacht Jakes Aufpasserin. Er zog eine Sieben unter einem König heraus und klopfte, damit Nan heimlich die Perle schiebt. Sie faltete die Hände.
  - who: inez
    says:
      en: So the deal ended one bead short, and he called her a cheat before the whole room. She looked at me. I looked at the ceiling.
      es: Al final de la talla faltaba una cuenta, y él la llamó tramposa delante de todos. Ella me miró a mí. Yo miré al techo.
      fr: À la fin de la taille, il manquait une boule, et il l’a traitée de tricheuse devant toute la salle. Elle m’a regardée. J’ai regardé le plafond.
      de: Am Ende fehlte eine Perle, und er nannte sie vor dem ganzen Saal eine Betrügerin. Sie sah mich an. Ich sah die Decke an.
  - who: inez
    says:
      en: He paid me $350, and I’ve never been able to spend it. Use it against him. Or ask me to say all this to his face, and no house will seat me again.
      es: Me pagó $350, y nunca he podido gastarlos. Tómelos y úselos contra él. O pídame que se lo diga a la cara, y ninguna casa volverá a darme asiento.
      fr: Il m’a payée $350, que je n’ai jamais pu dépenser. Servez-vous-en contre lui. Ou demandez-moi de tout lui dire en face, et plus une maison ne voudra de moi.
      de: Er gab mir $350, und ich konnte sie nie ausgeben. Setzen Sie sie gegen ihn. Oder verlangen Sie, dass ich es ihm ins Gesicht sage. Dann lässt mich kein Haus mehr an den Tisch.

choices:
  - label:
      en: Take the money, and let her go
      es: Aceptar el dinero y dejarla ir
      fr: Prendre l’argent, et la laisser partir
      de: Das Geld nehmen und sie gehen lassen
    pays: 350
    gives: [inez_paid]
    lines:
      - who: inez
        says:
          en: Thank you. That’s lighter. Not as much as I had hoped.
          es: Gracias. Ya pesa menos. No tanto como esperaba.
          fr: Merci. C’est plus léger. Pas autant que je l’espérais.
          de: Danke. Jetzt ist es leichter. Nicht so sehr, wie ich gehofft hatte.
      - who: nan
        says:
          en: She was twenty, and frightened. And it was a handsome ceiling.
          es: Tenía veinte años y mucho miedo. Y el techo era bonito.
          fr: Elle avait vingt ans, et elle avait peur. Et c’était un beau plafond.
          de: Sie war zwanzig und hatte Angst. Und es war eine schöne Decke.
  - label:
      en: Ask her to say it to his face
      es: Pedirle que se lo diga a la cara
      fr: Lui demander de le dire en face
      de: Sie soll es ihm ins Gesicht sagen
    gives: [inez_witness]
    lines:
      - who: inez
        says:
          en: I promise nothing. My boat leaves at dawn.
          es: No prometo nada. Mi barco sale al alba.
          fr: Je ne promets rien. Mon bateau part à l’aube.
          de: Ich verspreche nichts. Mein Dampfer geht im Morgengrauen.
      - says:
          en: At dawn the boat leaves. She is still on the pier.
          es: Al alba sale el barco. Ella sigue en el muelle.
          fr: À l’aube, le bateau part. Elle est toujours sur le ponton.
          de: Im Morgengrauen geht der Dampfer. Sie steht noch auf dem Steg.
