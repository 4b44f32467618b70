when: won

lines:
  - says:
      en: Jake looks in the drawer. He looks under the drawer. Then he does what nobody has ever seen, and turns his box over.
      es: "Jake mira en el cajón. Mira debajo del cajón. Luego hace lo que nadie ha visto nunca: pone su caja boca abajo."
      fr: "Jake regarde dans le tiroir. Il regarde sous le tiroir. Puis il fait ce que nul n’a jamais vu : il retourne sa boîte."
      de: "Jake schaut in die Lade. Er schaut unter die Lade. Dann tut er, was noch niemand gesehen hat: Er dreht seinen Kasten um."
  - who: nan
    says:
      en: There’s a deal still open, Jake. I’m a seven short.
      es: Queda una talla sin cerrar, Jake. Me falta un siete.
      fr: Il reste une taille à finir, Jake. Il me manque un sept.
      de: Eine Taille ist noch offen, Jake. Mir fehlt eine Sieben.
  - who: jake
    says:
      en: It went out under the king. Louder? Under the king! Her count was right. It always was. It was like working next to a clock.
      es: Salió debajo del rey. ¿Más alto? ¡Debajo del rey! Ella contó bien. Siempre contaba bien. Era como trabajar al lado de un reloj.
      fr: Il est sorti sous le roi. Plus fort ? Sous le roi ! Son compte était juste. Il l’a toujours été. C’était comme travailler à côté d’une horloge.
      de: Sie ging unter dem König heraus. Lauter? Unter dem König! Nan hat richtig gezählt. Wie immer. Es war, als säße man neben einer Uhr.
  - needs: [sold_frame]
    says:
      en: He brings her old case-keeper up from under the table. He bought it to burn. He has been dusting it.
      es: Saca de debajo de la mesa el viejo contador de Nan. Lo compró para quemarlo. Le ha estado quitando el polvo.
      fr: Il tire de sous la table le vieux boulier de Nan. Il l’avait acheté pour le brûler. Il l’a épousseté.
      de: Er holt ihren alten Zählrahmen unter dem Tisch hervor. Er hat ihn gekauft, um ihn zu verbrennen. Er hat ihn abgestaubt.
  - unless: [sold_frame]
    says:
      en: She opens the carpet bag, and stands her old case-keeper on the cloth.
      es: Ella abre el bolso de viaje y pone su viejo contador sobre el tapete.
      fr: Elle ouvre son sac de voyage, et pose son vieux boulier sur le tapis.
      de: Sie öffnet die Reisetasche und stellt ihren alten Zählrahmen aufs Tuch.
  - says:
      en: With one finger, Nan slides the last bead home. It is a very small click, and they hear it in the street.
      es: Con un dedo, Nan corre la última cuenta. Es un clic muy pequeño, y se oye desde la calle.
      fr: D’un doigt, Nan pousse la dernière boule. C’est un tout petit clic, et on l’entend de la rue.
      de: Mit einem Finger schiebt Nan die letzte Perle hinüber. Es klickt ganz leise, und man hört es bis auf die Straße.
  - who: nan
    says:
      en: Fifty-two.
      es: Cincuenta y dos.
      fr: Cinquante-deux.
      de: Zweiundfünfzig.
