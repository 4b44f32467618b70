when: arriving
house: depot

lines:
  - says:
      en: At Reno Crossing a letter is waiting for you, with ten dollars sewn into it.
      es: En Reno Crossing te espera una carta, con diez dólares cosidos dentro.
      fr: À Reno Crossing, une lettre vous attend, avec dix dollars cousus dedans.
      de: In Reno Crossing wartet ein Brief auf dich, mit zehn eingenähten Dollar.
  - says:
      en: "“Dear child, I have sold the pig. Buy a stout chain for my ring, so that you cannot lose it. You have not lost it? Your Mother.”"
      es: "«Criatura: he vendido el cerdo. Compra una buena cadena para mi anillo, no vayas a perderlo. No lo habrás perdido, ¿verdad? Tu madre»."
      fr: "« Mon enfant, j’ai vendu le cochon. Achète une chaîne solide pour ma bague, de peur de la perdre. Tu ne l’as pas perdue ? Ta mère. »"
      de: "„Liebes Kind, ich habe das Schwein verkauft. Kauf eine feste Kette für meinen Ring, damit du ihn nicht verlierst. Du hast ihn doch noch? Mutter.“"
  - who: nan
    says:
      en: Ten dollars is a lot of chips. It’s also a lot of pig.
      es: Diez dólares son muchas fichas. También son mucho cerdo.
      fr: Dix dollars, ça fait beaucoup de jetons. Ça fait aussi beaucoup de cochon.
      de: Zehn Dollar sind eine Menge Jetons. Aber auch eine Menge Schwein.

choices:
  - label:
      en: Keep it, and write that all is well
      es: Quedártelos y escribir que todo va bien
      fr: Les garder, et écrire que tout va bien
      de: Behalten und schreiben, alles sei gut
    pays: 10
    gives: [fibbed]
    lines:
      - says:
          en: You write that the ring has been much admired, and is in good hands. You do not say whose.
          es: Escribes que el anillo ha gustado mucho y que está en buenas manos. No dices en cuáles.
          fr: Vous écrivez que la bague est très admirée, et qu’elle est en de bonnes mains. Vous ne dites pas lesquelles.
          de: Du schreibst, der Ring werde viel bewundert und sei in guten Händen. In wessen, schreibst du nicht.
  - label:
      en: Send it back, with the truth
      es: Devolverlos, con la verdad
      fr: Les renvoyer, avec la vérité
      de: Zurückschicken, mit der Wahrheit
    gives: [told_mother]
    lines:
      - says:
          en: It takes four drafts. The mail coach is out of sight before you can think of a fifth.
          es: Te cuesta cuatro borradores. El correo se pierde de vista antes de que se te ocurra el quinto.
          fr: Il vous faut quatre brouillons. La malle-poste disparaît avant que vous songiez au cinquième.
          de: Du brauchst vier Entwürfe. Ehe dir ein fünfter einfällt, ist die Postkutsche fort.
      - who: nan
        says:
          en: There. Now you have something worse than Jake to be afraid of.
          es: Eso es. Ahora tienes algo peor que Jake a lo que temer.
          fr: Voilà. Maintenant, vous avez pire que Jake à redouter.
          de: So. Jetzt hast du Schlimmeres zu fürchten als Jake.
