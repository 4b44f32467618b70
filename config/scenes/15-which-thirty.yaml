when: leaving
house: tent

lines:
  - says:
      en: You bring Quill his ticket and his five dollars. There is a small, clean, round place in the dust of his showcase.
      es: Le llevas a Quill la papeleta y sus cinco dólares. En el polvo de la vitrina hay un redondelito limpio.
      fr: Vous rapportez à Quill son reçu et ses cinq dollars. Dans la poussière de sa vitrine, il y a un petit rond tout propre.
      de: Du bringst Quill den Schein und seine fünf Dollar. Im Staub seiner Vitrine ist ein kleiner, sauberer, runder Fleck.
  - who: quill
    says:
      en: Sold, to a Colonel Harlan, bound for Reno Crossing. Yes, the ticket says thirty days. It does not say which thirty.
      es: Vendido a un tal coronel Harlan, que iba a Reno Crossing. Sí, la papeleta dice treinta días. No dice cuáles.
      fr: Vendue à un certain colonel Harlan, parti pour Reno Crossing. Oui, le reçu dit trente jours. Il ne dit pas lesquels.
      de: Verkauft, an einen Colonel Harlan, unterwegs nach Reno Crossing. Ja, auf dem Schein steht dreißig Tage. Da steht nicht, welche.
  - says:
      en: Nan tells you to keep the ticket. By the road sits Dutch Pete, in his socks. A good part of your purse used to be his.
      es: Nan te manda guardar la papeleta. Junto al camino está Dutch Pete, en calcetines. Buena parte de tu bolsa era suya.
      fr: Nan vous dit de garder le reçu. Au bord de la route, Dutch Pete est assis, en chaussettes. Une bonne part de votre bourse était à lui.
      de: Nan sagt, du sollst den Schein aufheben. Am Weg sitzt Dutch Pete, auf Socken. Ein guter Teil deines Beutels war einmal seiner.
  - who: pete
    says:
      en: Five dollars of powder would do it, and I’d give half my claim for that. Say, you watched that box. Am I just unlucky?
      es: Con cinco dólares de pólvora llego a la veta, y daría media mina por ellos. Oiga, usted miró bien esa caja. ¿Lo mío es solo mala suerte?
      fr: "Cinq dollars de poudre et j’y suis. J’en donnerais la moitié de ma mine. Dites, vous qui avez regardé cette boîte : c’est juste la guigne ?"
      de: Für fünf Dollar Pulver wäre ich durch, dafür gäb ich die halbe Mine. Sagen Sie, Sie haben doch den Kasten gesehen. Hab ich bloß Pech?
  - who: cal
    says:
      en: Psst. Three dollars says he’s just unlucky.
      es: Chist. Tres dólares a que es solo mala suerte.
      fr: Psst. Trois dollars que c’est juste la guigne.
      de: Pst. Drei Dollar, dass er bloß Pech hat.

choices:
  - label:
      en: Tell him, and pay for the powder
      es: Contárselo y pagarle la pólvora
      fr: Tout lui dire, et payer la poudre
      de: Es ihm sagen und das Pulver zahlen
    costs: 5
    gives: [deed]
    lines:
      - who: pete
        says:
          en: Two cards at once? And I named my mule after that man! Here’s your deed, partner. Three more feet!
          es: ¿Dos cartas a la vez? ¡Y yo que le puse su nombre a mi mula! Tenga la escritura, vamos a medias. ¡Un metro más!
          fr: Deux cartes à la fois ? Et moi qui ai donné son nom à ma mule ! Voilà votre titre, part à deux. Plus qu’un mètre !
          de: Zwei Karten auf einmal? Und nach dem hab ich mein Maultier genannt! Hier die Urkunde, halbe-halbe. Nur noch ein Meter!
  - label:
      en: Say that he is just unlucky
      es: Decirle que es solo mala suerte
      fr: Dire que c’est juste la guigne
      de: Sagen, dass er bloß Pech hat
    pays: 3
    gives: [sold_pete]
    lines:
      - who: pete
        says:
          en: I knew it! Then I’m due. Cal, what will you lend me on the claim?
          es: ¡Lo sabía! Entonces ya me toca. Cal, ¿cuánto me prestas por la mina?
          fr: Je le savais ! Alors ça va tourner. Cal, tu me prêtes combien sur la mine ?
          de: Wusst ich’s doch! Dann bin ich ja bald dran. Cal, was leihst du mir auf die Mine?
      - who: nan
        says:
          en: Three dollars. I make no remark. I only count.
          es: Tres dólares. Yo no opino. Yo solo cuento.
          fr: Trois dollars. Je ne dis rien. Je compte, c’est tout.
          de: Drei Dollar. Ich sage nichts. Ich zähle nur.
