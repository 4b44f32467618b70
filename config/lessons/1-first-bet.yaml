title:
  en: Your first bet
  es: Tu primera apuesta
  fr: Votre première mise
  de: Dein erster Einsatz
about:
  en: Bet, win, lose and copper, in about a minute.
  es: Apuesta, gana, pierde y usa el cobre, en un minuto.
  fr: Miser, gagner, perdre et poser le cuivre, en une minute.
  de: Setzen, gewinnen, verlieren und das Kupfer, in einer Minute.
pack: 7D  5H QD  QC 3D  9H KC
steps:
  - say:
      en: Put a $5 chip on the Queen. Suits do not matter.
      es: Pon una ficha de $5 en la reina. El palo no importa.
      fr: Posez un jeton de $5 sur la dame. La couleur ne compte pas.
      de: Leg einen $5-Jeton auf die Dame. Die Farbe spielt keine Rolle.
    do: bet 5 on Q
  - say:
      en: "Press Deal. Two cards come out: the first loses, and the second wins."
      es: "Pulsa Tirar. Salen dos cartas: la primera pierde y la segunda gana."
      fr: "Appuyez sur Tirer. Deux cartes sortent : la première perd, la seconde gagne."
      de: "Drück auf Ziehen. Zwei Karten kommen: Die erste verliert, die zweite gewinnt."
    do: deal
  - say:
      en: A Queen came second, so you won $5! Your bet stays on. Press Deal again.
      es: ¡Salió segunda una reina y ganaste $5! Tu apuesta sigue. Pulsa Tirar otra vez.
      fr: >-
        Une dame est sortie en second : vous gagnez $5 ! La mise reste. Appuyez encore sur
        Tirer.
      de: "Eine Dame kam als zweite: Du gewinnst $5! Dein Einsatz bleibt. Drück wieder auf Ziehen."
    do: deal
  - say:
      en: This time a Queen came first, and the bank took your chip. Try $5 on the Nine.
      es: Esta vez la reina salió primera y la banca se llevó tu ficha. Prueba con $5 al nueve.
      fr: >-
        Cette fois la dame est sortie en premier, et la banque a pris le jeton. Misez $5 sur le
        neuf.
      de: Diesmal kam die Dame zuerst, und die Bank nahm deinen Jeton. Setz $5 auf die Neun.
    do: bet 5 on 9
  - say:
      en: You can also bet that a card will lose. Put the copper on your chip.
      es: También puedes apostar a que una carta pierde. Pon el cobre en tu ficha.
      fr: On peut aussi parier qu’une carte perdra. Posez le cuivre sur votre jeton.
      de: Du kannst auch wetten, dass eine Karte verliert. Leg das Kupfer auf deinen Jeton.
    do: copper 9
  - say:
      en: Now you want a Nine to come first. Press Deal.
      es: Ahora quieres que un nueve salga primero. Pulsa Tirar.
      fr: Il vous faut maintenant un neuf en premier. Appuyez sur Tirer.
      de: Jetzt soll eine Neun zuerst kommen. Drück auf Ziehen.
    do: deal
closing:
  en: The Nine lost, so your coppered bet won. You can play faro!
  es: El nueve perdió, así que tu apuesta con cobre ganó. ¡Ya sabes jugar al faro!
  fr: Le neuf a perdu, donc votre mise au cuivre gagne. Vous savez jouer au faro !
  de: Die Neun verlor, also gewinnt dein Einsatz mit Kupfer. Du kannst jetzt Faro spielen!
