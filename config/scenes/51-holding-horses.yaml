when: arriving
house: club
needs: [sold_pete]

lines:
  - says:
      en: The man who holds the horses at Gold Hill has sacking tied round his feet. It is Dutch Pete.
      es: El hombre que cuida los caballos en Gold Hill lleva los pies envueltos en arpillera. Es Dutch Pete.
      fr: L’homme qui tient les chevaux, à Gold Hill, a les pieds dans de la toile à sac. C’est Dutch Pete.
      de: Der Mann, der in Gold Hill die Pferde hält, hat Sackleinen um die Füße. Es ist Dutch Pete.
  - who: pete
    says:
      en: Cal told me, once he had the claim. Two cards at once. He says you got three dollars. I’d have thought I’d fetch five.
      es: Cal me lo contó cuando ya tenía mi mina. Dos cartas a la vez. Dice que a usted le dio tres dólares. Yo creía que valía cinco.
      fr: Cal m’a tout dit, une fois la mine à lui. Deux cartes à la fois. Il paraît que vous avez eu trois dollars. J’aurais cru en valoir cinq.
      de: Cal hat’s mir erzählt, als er die Mine hatte. Zwei Karten auf einmal. Drei Dollar haben Sie gekriegt, sagt er. Ich dachte, ich wär fünf wert.
  - who: pete
    says:
      en: He wants $900 to give it back. I’m not asking. I’m only holding horses.
      es: Pide $900 por devolverla. Yo no pido nada. Yo solo cuido caballos.
      fr: Il en veut $900 pour me la rendre. Je ne demande rien. Je tiens les chevaux, c’est tout.
      de: Er will $900, dann gibt er sie wieder her. Ich bitte um nichts. Ich halte bloß Pferde.

choices:
  - label:
      en: Buy back his claim
      es: Rescatar su mina
      fr: Lui racheter sa mine
      de: Seine Mine zurückkaufen
    costs: 900
    gives: [free_spring]
    takes: [sold_pete]
    lines:
      - who: pete
        says:
          en: You mean it? Here, hold these. Three more feet!
          es: ¿De veras? Tenga, sujéteme estos. ¡Un metro más!
          fr: Pour de bon ? Tenez-moi ça. Plus qu’un mètre !
          de: Im Ernst? Hier, halten Sie mal. Nur noch ein Meter!
      - who: nan
        says:
          en: Three dollars in, nine hundred out, and four horses to hold. I make that square.
          es: Entran tres dólares, salen novecientos, y cuatro caballos que sujetar. Me cuadra la cuenta.
          fr: Trois dollars de recette, $900 de dépense, et quatre chevaux sur les bras. Le compte est bon.
          de: Drei Dollar rein, neunhundert raus, und vier Pferde am Hals. Damit seid ihr quitt.
  - label:
      en: Say that you need every dollar
      es: Decir que necesitas cada dólar
      fr: Dire qu’il vous faut chaque dollar
      de: Sagen, dass du jeden Dollar brauchst
    lines:
      - who: pete
        says:
          en: Sure. Just my luck.
          es: Claro. Será mi mala suerte.
          fr: Bien sûr. C’est juste la guigne.
          de: Klar. Ich hab eben bloß Pech.
