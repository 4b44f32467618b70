when: barred

lines:
  - says:
      en: The lookout shows you the door, and then the street. Your hat follows, by air.
      es: El vigilante te enseña la puerta, y luego la calle. Tu sombrero te sigue por vía aérea.
      fr: Le guetteur vous montre la porte, et veille à ce que vous la voyiez des deux côtés. Votre chapeau suit, par les airs.
      de: Der Aufpasser zeigt dir die Tür, und zwar von außen. Dein Hut kommt auf dem Luftweg nach.
  - who: nan
    says:
      en: You won, and won, and won, and looked as if you had expected to. Even a hen notices if you take every egg.
      es: Ganaste, y ganaste, y ganaste, y con cara de esperártelo. Hasta una gallina se da cuenta si le quitas todos los huevos.
      fr: Vous avez gagné, gagné, gagné, avec l’air de vous y attendre. Même une poule le remarque, si on lui prend tous ses œufs.
      de: Du hast gewonnen und gewonnen und auch noch so ausgesehen, als hättest du’s erwartet. Sogar ein Huhn merkt es, wenn man ihm jedes Ei nimmt.
  - who: nan
    says:
      en: When he sits up, bet small, or sit one out. Lose a little, and say “Drat.” Let me hear you. We’ll work on it.
      es: Cuando se enderece, apuesta poco o deja pasar un turno. Pierde algo y di «¡Caramba!». A ver, dilo. Habrá que ensayar.
      fr: Quand il se redresse, misez petit, ou passez un coup. Perdez un peu, et dites « Zut ». Faites voir. On travaillera ça.
      de: Wenn er sich aufrichtet, setz klein oder setz aus. Verlier ein bisschen und sag „Mist“. Lass hören. Das üben wir noch.
