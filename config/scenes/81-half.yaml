when: duel_half

lines:
  - says:
      en: Half of Jake’s bank is gone. The piano has stopped, because people are standing on it.
      es: Media banca de Jake ha volado. El piano ya no suena, porque hay gente subida encima.
      fr: "La moitié de la banque de Jake s’est envolée. Le piano s’est tu : il y a des gens debout dessus."
      de: Jakes halbe Bank ist weg. Das Klavier schweigt, weil Leute darauf stehen.
  - who: jake
    says:
      en: "Your eyes, my hands: we could own Nevada. We need only agree, out loud, that the old woman miscounted."
      es: Con sus ojos y mis manos, Nevada sería nuestra. Solo hay que decir, en voz alta, que la vieja contó mal.
      fr: "Vos yeux, mes mains : le Nevada serait à nous. Il suffit de convenir, tout haut, que la vieille a mal compté."
      de: "Ihre Augen, meine Hände: Uns könnte Nevada gehören. Wir müssen uns nur laut einig sein, dass die Alte sich verzählt hat."
  - who: inez
    needs: [inez_witness]
    says:
      en: She did not. I was the lookout. It was a seven under a king, and you paid me $350 to admire the ceiling. Here it is, Jake. Count it.
      es: No contó mal. Yo era la vigilante. Fue un siete bajo un rey, y me pagaste $350 por admirar el techo. Aquí los tienes, Jake. Cuéntalos.
      fr: Elle a bien compté. Je faisais le guet. C’était un sept sous un roi, et tu m’as payée $350 pour admirer le plafond. Les voici, Jake. Recompte.
      de: Hat sie nicht. Ich war die Aufpasserin. Es war eine Sieben unter einem König, und du gabst mir $350, damit ich die Decke bewundere. Hier, Jake. Zähl nach.
  - unless: [inez_witness]
    says:
      en: Nan is looking at you. You do not look at the ceiling. You move your chair a little nearer to hers.
      es: Nan te mira. Tú no miras al techo. Acercas un poco tu silla a la suya.
      fr: Nan vous regarde. Vous ne regardez pas le plafond. Vous rapprochez un peu votre chaise de la sienne.
      de: Nan sieht dich an. Du siehst nicht zur Decke. Du rückst deinen Stuhl ein Stück näher an ihren.
  - who: josie
    says:
      en: Every soul in this room is on your side. Every last one. You know what that means I have to do.
      es: Toda la sala está de su parte. Hasta el último. Y ya sabe lo que me toca hacer a mí.
      fr: Toute la salle est pour vous. Jusqu’au dernier. Vous savez ce que ça m’oblige à faire.
      de: Der ganze Saal hält zu Ihnen. Jeder Einzelne. Sie wissen, was ich da tun muss.
  - who: josie
    says:
      en: Oh, blast it. Go on and win. And don’t tell the mules.
      es: Bah, qué demonios. Gane de una vez. Y que no se enteren las mulas.
      fr: Oh, et puis zut. Allez-y, gagnez. Et pas un mot aux mules.
      de: Ach, verflixt. Nun gewinnen Sie schon. Und kein Wort zu den Maultieren.
