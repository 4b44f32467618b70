name: Silas Quill
portrait: merchant
purse: 150
picks: {system: both_ends}
stakes: {system: flat, amount: 2}
leaves: {ahead: 100}

story:
  en: >-
    Silas sells shovels, ribbon and tinned peaches, and believes in stocking a little of
    everything. He backs both ends of the layout against the middle, so every turn brings
    him some business.
  es: >-
    Silas vende palas, cintas y duraznos en lata, y cree en tener un poco de todo. Juega
    los dos extremos contra el centro, y así cada turno le trae negocio.
  fr: >-
    Silas vend des pelles, du ruban et des pêches en boîte : il faut un peu de tout. Il
    joue les deux bouts contre le milieu, et chaque coup fait marcher son commerce.
  de: >-
    Silas verkauft Schaufeln, Bänder und Dosenpfirsiche und führt gern von allem etwas. Er
    spielt beide Enden gegen die Mitte, und so bringt ihm jeder Zug ein Geschäft.

says:
  sits_down:
    - en: The shop is shut, and I am open.
      es: Cerré la tienda y abro la bolsa.
      fr: Boutique fermée, bourse ouverte.
      de: Der Laden ist zu, der Beutel offen.
  wins:
    - en: A small profit, and a quick one.
      es: Ganancia pequeña, pero rápida.
      fr: Petit bénéfice, vite encaissé.
      de: Kleiner Gewinn, schnell verdient.
    - en: A pleasure doing business.
      es: Un placer hacer negocios.
      fr: C'est un plaisir de faire affaire.
      de: Beehren Sie mich wieder.
  loses:
    - en: Put it down to breakage.
      es: Anótelo como merma.
      fr: Passons cela en pertes.
      de: Das buche ich als Bruch.
    - en: Shovels go up a nickel tomorrow.
      es: Mañana suben las palas.
      fr: Demain, les pelles augmentent.
      de: Morgen werden die Schaufeln teurer.
  split:
    - en: A split. Even I don't charge that much.
      es: Un doblete. Ni yo cobro tanto.
      fr: Un doublet. Même moi, je prends moins.
      de: Ein Doublet. So viel nehme nicht mal ich.
  whipsawed:
    - en: Whipsawed! And I sold them the saw.
      es: ¡Aserrado! Y la sierra la vendí yo.
      fr: Scié ! Et c'est moi qui vends la scie.
      de: Zersägt! Und die Säge ist von mir.
  right_call:
    - en: Delivered as ordered.
      es: Entregado según el pedido.
      fr: Livré comme commandé.
      de: Geliefert wie bestellt.
  your_big_win:
    - en: Might I interest you in a new hat?
      es: ¿No le interesa un sombrero nuevo?
      fr: Un chapeau neuf vous tenterait-il ?
      de: Darf es ein neuer Hut sein?
  goes_broke:
    - en: Sold out, to the bare shelves.
      es: Liquidado hasta el último estante.
      fr: Liquidation totale.
      de: Ausverkauft bis aufs letzte Regal.
  leaves_ahead:
    - en: Time to count the till.
      es: Hora de hacer caja.
      fr: Il est temps de faire la caisse.
      de: Zeit für den Kassensturz.
  answers_win:
    - en: About your bill, {name}…
      es: Sobre su cuenta, {name}…
      fr: Et votre ardoise, {name} ?
      de: Zu Ihrer Rechnung, {name}…
    - en: Nothing says joy like tinned peaches.
      es: Eso se celebra con duraznos en lata.
      fr: Cela se fête avec des pêches en boîte.
      de: So etwas feiert man mit Dosenpfirsichen.
    - en: My prices have just heard the news.
      es: Mis precios acaban de enterarse.
      fr: Mes prix viennent d'apprendre la nouvelle.
      de: Meine Preise haben es gerade erfahren.
  answers_loss:
    - en: Hanky, {name}? Ten cents.
      es: ¿Pañuelo, {name}? Diez centavos.
      fr: Un mouchoir, {name} ? Dix cents.
      de: Taschentuch, {name}? Zehn Cent.
    - en: No refunds. I do admire that.
      es: Sin devoluciones. Eso sí lo admiro.
      fr: Ni repris ni échangé. J'admire.
      de: Umtausch ausgeschlossen. Vorbildlich.
    - en: Sympathy is out of stock. Peaches?
      es: No me queda consuelo. ¿Duraznos?
      fr: Je n'ai plus de compassion. Des pêches ?
      de: Mitleid ist aus. Pfirsiche?
  your_streak:
    - en: You'll want a bigger purse. I have one.
      es: Le hará falta otra bolsa. Yo las vendo.
      fr: Il vous faut une autre bourse. J'en vends.
      de: Größerer Beutel gefällig? Führe ich.
    - en: If I could only put that in tins.
      es: Si yo pudiera enlatar eso…
      fr: Si je pouvais mettre ça en conserve…
      de: Könnte ich das bloß in Dosen füllen.
  your_slump:
    - en: I sell horseshoes. They don't work.
      es: Vendo herraduras, pero no funcionan.
      fr: Je vends des fers à cheval. Sans garantie.
      de: Ich führe Hufeisen. Sie wirken nur nicht.
    - en: When trade is this bad, I shut the shop.
      es: Con días así, yo cierro la tienda.
      fr: Les jours comme ça, je ferme boutique.
      de: An solchen Tagen mache ich den Laden zu.
