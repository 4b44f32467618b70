when: arriving
house: club
needs: [deed]

lines:
  - says:
      en: At Gold Hill a stranger runs up and hugs you. It is Dutch Pete. You have never seen him clean.
      es: En Gold Hill, un desconocido corre a abrazarte. Es Dutch Pete. Nunca lo habías visto limpio.
      fr: À Gold Hill, un inconnu vous saute au cou. C’est Dutch Pete. Vous ne l’aviez jamais vu propre.
      de: In Gold Hill fällt dir ein Fremder um den Hals. Es ist Dutch Pete. Du hast ihn noch nie sauber gesehen.
  - who: pete
    says:
      en: Three feet, partner, just like I said! Not silver. Water! In Dry Gulch! I’ve had two baths!
      es: ¡Un metro, tal como dije! Plata no. ¡Agua! ¡En Dry Gulch! ¡Ya me he bañado dos veces!
      fr: Un mètre, je l’avais bien dit ! Pas de l’argent. De l’eau ! À Dry Gulch ! J’ai déjà pris deux bains !
      de: Ein Meter, wie ich’s gesagt hab! Kein Silber. Wasser! In Dry Gulch! Ich hab schon zweimal gebadet!
  - who: pete
    says:
      en: A company offers $1,800 for your half. They’d fence it, and charge by the cup. Or we let folks drink, and you get your share of the bath money.
      es: Una compañía da $1,800 por su mitad. Pondría una cerca y cobraría por taza. O dejamos beber a la gente, y usted se lleva su parte de los baños.
      fr: Une compagnie offre $1,800 pour votre moitié. Elle mettrait une clôture et vendrait à la tasse. Ou on laisse boire les gens, et vous touchez votre part sur les bains.
      de: Eine Gesellschaft bietet $1,800 für Ihre Hälfte. Die zäunt alles ein und kassiert pro Becher. Oder wir lassen die Leute trinken, und Sie kriegen Ihren Teil vom Badegeld.

choices:
  - label:
      en: Sell your half to the company
      es: Vender tu mitad a la compañía
      fr: Vendre votre moitié à la compagnie
      de: Deine Hälfte verkaufen
    pays: 1800
    gives: [sold_spring]
    takes: [deed]
    lines:
      - who: pete
        says:
          en: Well, you’ve a ring to catch. I’ll drink from my side of the fence.
          es: Bueno, usted tiene un anillo que alcanzar. Yo beberé de mi lado de la cerca.
          fr: Bah, vous avez une bague à rattraper. Je boirai de mon côté de la clôture.
          de: Na, Sie müssen ja einen Ring einholen. Ich trinke dann auf meiner Seite vom Zaun.
  - label:
      en: Let folks drink
      es: Dejar beber a la gente
      fr: Laisser boire les gens
      de: Die Leute trinken lassen
    pays: 400
    gives: [free_spring]
    lines:
      - who: pete
        says:
          en: I hoped you’d say that. I’ve renamed the mule after you.
          es: "Esperaba que dijera eso. Ya le cambié el nombre a la mula: ahora lleva el suyo."
          fr: "J’espérais que vous diriez ça. J’ai rebaptisé la mule : elle porte votre nom."
          de: Das hatte ich gehofft. Ich hab das Maultier umgetauft. Es heißt jetzt wie Sie.
