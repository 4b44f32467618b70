when: leaving
house: depot

lines:
  - says:
      en: You count $125 out on a trunk. The Colonel studies his spurs.
      es: Cuentas $125 sobre un baúl. El Coronel se estudia las espuelas.
      fr: Vous alignez $125 sur une malle. Le Colonel contemple ses éperons.
      de: Du zählst $125 auf einen Koffer. Der Colonel betrachtet seine Sporen.
  - who: harlan
    says:
      en: It’s gone to Carson City. I was rehearsing, and I dropped it in the sack, and it seemed so much easier than asking her.
      es: Va camino de Carson City. Estaba ensayando, se me cayó en la saca, y me pareció mucho más fácil que declararme.
      fr: Elle est partie pour Carson City. Je répétais, elle est tombée dans le sac, et j’ai trouvé ça tellement plus simple que de me déclarer.
      de: Er ist nach Carson City unterwegs. Beim Proben fiel er mir in den Sack, und das schien so viel leichter, als sie zu fragen.
  - who: harlan
    says:
      en: And now she’ll ask which army. There was no army. Colonel is my first name. Mother had hopes.
      es: Y ahora preguntará de qué ejército. No hubo ejército. Coronel es mi nombre de pila. Mamá tenía ilusiones.
      fr: Et elle va demander quelle armée. Il n’y a pas eu d’armée. Colonel, c’est mon prénom. Maman avait de l’ambition.
      de: Und nun wird sie fragen, welche Armee. Es gab keine Armee. Colonel ist mein Vorname. Mutter hatte Hoffnungen.
  - who: harlan
    says:
      en: Tell her I was a lion in battle, and my watch is yours. It loses an hour a night, and it’s so large that dealers believe it.
      es: Dígale que fui un león en la batalla y mi reloj es suyo. Atrasa una hora por noche, y es tan grande que los talladores le creen.
      fr: Dites-lui que je fus un lion au combat, et ma montre est à vous. Elle perd une heure par nuit, et elle est si grosse que les banquiers la croient.
      de: Sagen Sie ihr, ich war ein Löwe im Feld, und meine Uhr gehört Ihnen. Sie verliert jede Nacht eine Stunde und ist so groß, dass die Geber ihr glauben.

choices:
  - label:
      en: Agree to call him a lion
      es: Prometer que hablarás del león
      fr: Promettre de parler du lion
      de: Den Löwen versprechen
    gives: [watch]
    lines:
      - who: harlan
        says:
          en: Capital! Say there was a cannon. Say two.
          es: ¡Magnífico! Diga que había un cañón. Diga dos.
          fr: Parfait ! Dites qu’il y avait un canon. Dites deux.
          de: Famos! Sagen Sie, es gab eine Kanone. Sagen Sie zwei.
  - label:
      en: Make him write her the truth
      es: Hacer que le escriba la verdad
      fr: Lui faire écrire la vérité
      de: Ihn die Wahrheit schreiben lassen
    gives: [harlan_true]
    lines:
      - says:
          en: It takes him until dawn. “Madam, I am not a colonel. I am good with calves. I have heard you sing forty times.”
          es: "Tarda hasta el alba. «Señorita: no soy coronel. Se me dan bien los terneros. La he oído cantar cuarenta veces»."
          fr: Il y passe la nuit. « Mademoiselle, je ne suis pas colonel. Je sais m’y prendre avec les veaux. Je vous ai entendue chanter quarante fois. »
          de: Er braucht bis zum Morgen. „Mein Fräulein, ich bin kein Offizier. Ich kann gut mit Kälbern. Ich habe Sie vierzigmal singen hören.“
      - who: nan
        says:
          en: Take the pen away from him, quick. It’s perfect.
          es: Quítale la pluma, rápido. Está perfecta.
          fr: Ôtez-lui la plume, vite. C’est parfait.
          de: Nimm ihm die Feder weg, schnell. Besser wird es nicht.
