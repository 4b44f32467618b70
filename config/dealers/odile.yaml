hands: lace

says:
  new_deal:
    - en: We begin. Softly, if you please.
      es: Empezamos. Bajito, s’il vous plaît.
      fr: Nous commençons. Tout bas, je vous prie.
      de: Wir beginnen. Leise, s’il vous plaît.
    - en: The cards will receive you now.
      es: Las cartas ya reciben, mes amis.
      fr: Ces dames les cartes vont vous recevoir.
      de: Die Karten lassen bitten, mes amis.
  quiet:
    - en: How charming, and how pointless.
      es: Qué encanto, y qué inútil.
      fr: Que c’est charmant, et que c’est vain.
      de: Wie charmant, und wie zwecklos.
    - en: Someone is breathing rather loudly.
      es: Alguien respira un poco fuerte.
      fr: Quelqu’un respire un peu fort.
      de: Jemand atmet recht laut.
    - en: In Paris, this is called an evening.
      es: En París, a esto lo llaman una velada.
      fr: À Paris, on appelle cela une soirée.
      de: In Paris nennt man das eine Soirée.
    - en: One does not lean on the fern.
      es: En el helecho no se apoya uno.
      fr: On ne s’adosse pas à la fougère.
      de: Man lehnt sich nicht an den Farn.
    - en: I shouted once. Nobody noticed.
      es: Una vez grité. Nadie lo notó.
      fr: J’ai crié, une fois. Nul ne l’a remarqué.
      de: Ich habe einmal geschrien. Es fiel nicht auf.
    - en: Spurs, on my carpet. How Western.
      es: Espuelas en mi alfombra. Qué pintoresco.
      fr: Des éperons sur mon tapis. Pittoresque.
      de: Sporen auf meinem Teppich. Wie pittoresk.
    - en: Ah, Nevada. So much of it.
      es: Ah, Nevada. Hay tantísimo.
      fr: Ah, le Nevada. Il y en a tant.
      de: Ach, Nevada. Es gibt so viel davon.
    - en: We lost a senator in that carpet.
      es: En esa alfombra se nos perdió un senador.
      fr: Nous avons égaré un sénateur dans ce tapis.
      de: Im Teppich ging uns ein Senator verloren.
    - en: A brave hat, that. I say no more.
      es: Un sombrero valiente. No digo más.
      fr: Ce chapeau a du courage. Je n’ai rien dit.
      de: Ein mutiger Hut. Mehr sage ich nicht.
  you_win:
    - en: How nice for you, and how brief.
      es: Qué bonito, y qué pasajero.
      fr: Que c’est aimable, et que c’est bref.
      de: Wie schön, und wie vergänglich.
    - en: Voilà. One may rejoice inwardly.
      es: Voilà. Se permite celebrarlo por dentro.
      fr: Voilà. Réjouissez-vous intérieurement.
      de: Voilà. Man darf innerlich jubeln.
    - en: I am furious. Can you not hear it?
      es: Estoy furiosa. ¿No se me oye?
      fr: Je suis furieuse. Cela ne s’entend pas ?
      de: Ich bin außer mir. Hört man das nicht?
    - en: It will appear on your bill.
      es: Ya aparecerá en la cuenta del hotel.
      fr: Cela figurera sur votre note.
      de: Das erscheint dann auf der Hotelrechnung.
  you_lose:
    - en: How sad, and how convenient.
      es: Qué triste, y qué oportuno.
      fr: Que c’est triste, et que c’est commode.
      de: Wie traurig, und wie praktisch.
    - en: Désolée. It is only an expression.
      es: Désolée. Es solo una expresión.
      fr: Désolée. C’est une façon de parler.
      de: Désolée. Das sagt man nur so.
    - en: For sobbing, we have the second floor.
      es: Para sollozar tenemos el segundo piso.
      fr: Pour les sanglots, c’est au deuxième étage.
      de: Zum Schluchzen haben wir den zweiten Stock.
    - en: Your chips have retired for the night.
      es: Esas fichas ya se retiran a su suite.
      fr: Vos jetons se retirent dans leur suite.
      de: Die Jetons ziehen sich zurück. Bonne nuit.
  split:
    - en: The same gown, twice. How awkward.
      es: Las dos con el mismo vestido. Quelle horreur.
      fr: La même robe, toutes les deux. Quel drame.
      de: Zweimal dasselbe Kleid. Quelle horreur.
    - en: They will share a room. Both will pay.
      es: Compartirán habitación. Pagarán las dos.
      fr: Chambre double. Il y a un supplément.
      de: Ein Doppelzimmer. Das kostet Aufschlag.
  last_turn:
    - en: Three guests who will not go to bed.
      es: Tres huéspedes que no se van a dormir.
      fr: Trois invitées qui ne vont pas se coucher.
      de: Drei Gäste, die nicht zu Bett wollen.
  big_win:
    - en: Mon Dieu. I nearly raised an eyebrow.
      es: Mon Dieu. Casi levanto una ceja.
      fr: Mon Dieu. J’ai failli hausser un sourcil.
      de: Mon Dieu. Fast hätte ich die Braue gehoben.
  you_are_broke:
    - en: Rest, mon chou. The sofa is gratis.
      es: A descansar, mon chou. El sofá es gratis.
      fr: Reposez-vous. Le sofa n’est pas facturé.
      de: Ausruhen, mon chou. Das Sofa ist gratis.
  bank_broken:
    - en: Excuse me. I shall go and whisper.
      es: Pardon. Voy a salir a susurrar.
      fr: Excusez-moi. Je sors chuchoter un bon coup.
      de: Pardon. Ich gehe kurz hinaus und flüstere.
  unmasked:
    - en: How clever, and how loud.
      es: Qué perspicaz, y qué ruidoso.
      fr: Que c’est fin, et que c’est bruyant.
      de: Wie scharfsinnig, und wie laut.
