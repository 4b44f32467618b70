hands: garters

says:
  new_deal:
    - en: Lesson one. Smile, and begin.
      es: Lección uno. Sonría y empiece.
      fr: Leçon un. Sourire, puis commencer.
      de: Lektion eins. Lächeln und anfangen.
    - en: Didn’t drop one! Did you see?
      es: ¡No se me cayó ni una! ¿Viste?
      fr: Pas une par terre ! Vous avez vu ?
      de: Keine runtergefallen! Hast du’s gesehen?
  quiet:
    - en: Page nine says to chat. So. Weather.
      es: "Página nueve: charlar. Pues… hace clima."
      fr: "Page neuf : bavarder. Alors… il fait temps."
      de: "Seite neun: plaudern. Also. Wetter."
    - en: My moustache is in the mail.
      es: Mi bigote viene por correo.
      fr: Ma moustache est à la poste.
      de: Mein Schnurrbart ist schon in der Post.
    - en: They call me the Kid. I asked them to.
      es: Me llaman Kid. Se lo pedí yo.
      fr: On m’appelle le Kid. J’ai insisté.
      de: Man nennt mich Kid. Ich hab drum gebeten.
    - en: This is my steely look. Figure 4.
      es: Esta es mi mirada de acero. Figura 4.
      fr: Ça, c’est mon regard d’acier. Figure 4.
      de: Das ist mein eiskalter Blick. Abbildung 4.
    - en: I’ve been at this since, oh, March.
      es: Llevo en esto desde, uf, marzo.
      fr: Je fais ça depuis, pfiou, mars.
      de: Ich mach das schon seit, ach, März.
    - en: Ma thinks I’m at the dentist’s.
      es: Mamá cree que estoy en el dentista.
      fr: Maman me croit chez le dentiste.
      de: Mama denkt, ich bin beim Zahnarzt.
    - en: The garters came free with the course.
      es: Las ligas venían de regalo con el curso.
      fr: Les brassards étaient offerts avec le cours.
      de: Die Ärmelhalter gab’s zum Kurs dazu.
    - en: Milk, barkeep. In a dirty glass.
      es: Cantinero, leche. En vaso sucio.
      fr: Patron, un lait. Dans un verre sale.
      de: Wirt, eine Milch. Im schmutzigen Glas.
    - en: Pause here for effect. Oh. Not aloud.
      es: Pausa dramática. Ay, eso no se leía.
      fr: Ici, un silence. Ah, il ne faut pas le lire.
      de: Hier Pause machen. Oh. Nicht vorlesen.
  you_win:
    - en: Hang on. Paying is in the back.
      es: Espera. Lo de pagar viene al final.
      fr: Attendez. Payer, c’est en annexe.
      de: Moment. Auszahlen steht im Anhang.
    - en: Gosh! I mean, so be it, stranger.
      es: ¡Caramba! Digo… sea, pues.
      fr: "Mince ! Enfin, je veux dire : soit."
      de: "Mensch! Ich meine: So sei es."
    - en: The man in the picture never loses.
      es: El señor del dibujo nunca pierde.
      fr: Le monsieur du dessin ne perd jamais, lui.
      de: Der Mann auf der Abbildung verliert nie.
    - en: I’m writing to the catalogue.
      es: Voy a escribirles a los del catálogo.
      fr: Je vais écrire au catalogue.
      de: Das schreib ich dem Versandhaus.
  you_lose:
    - en: Sorry! Wait, I’m not to say sorry.
      es: ¡Perdón! Ay, no debo decir perdón.
      fr: Pardon ! Zut, on ne dit pas pardon.
      de: Tut mir leid! Halt, das soll ich nicht sagen.
    - en: Here I laugh coldly. Ha. Ha.
      es: Aquí toca risa fría. Ja. Ja.
      fr: Ici, je ris froidement. Ha. Ha.
      de: Hier lache ich kalt. Ha. Ha.
    - en: I get to keep these? Golly.
      es: ¿Y me las quedo yo? Caray.
      fr: Je peux les garder ? Ça alors.
      de: Die darf ich behalten? Donnerlittchen.
    - en: Rake toward self, as illustrated.
      es: Recoger hacia uno, según el dibujo.
      fr: Ramener vers soi, comme sur l’image.
      de: Zum Körper hin einziehen, wie abgebildet.
  split:
    - en: A split! We had that in lesson six!
      es: ¡Un doblete! ¡Salía en la lección seis!
      fr: Un doublet ! C’était dans la leçon six !
      de: Ein Doublet! Das hatten wir in Lektion sechs!
    - en: Twins. Don’t tell me, I know this one.
      es: Gemelas. No me soplen, que me la sé.
      fr: Des jumelles. Ne soufflez pas, je sais.
      de: Zwillinge. Nicht vorsagen, ich weiß das.
  last_turn:
    - en: Three left. That lesson hasn’t come yet.
      es: Quedan tres. Esa lección aún no me llega.
      fr: Plus que trois. Je n’ai pas reçu la leçon.
      de: Noch drei. Die Lektion ist noch unterwegs.
  big_win:
    - en: Is there a grown-up I could ask?
      es: ¿Hay algún adulto por aquí?
      fr: Il y a une grande personne, ici ?
      de: Ist hier irgendwo ein Erwachsener?
  you_are_broke:
    - en: Aw. Want half my sandwich? Ma made it.
      es: Vaya. ¿Medio sándwich? Lo hizo mamá.
      fr: Oh. Un bout de tartine ? C’est de maman.
      de: Oje. Halbe Stulle? Ist von Mama.
  bank_broken:
    - en: It said satisfaction guaranteed!
      es: ¡Decía satisfacción garantizada!
      fr: C’était écrit satisfait ou remboursé !
      de: Da stand doch Zufriedenheit garantiert!
  unmasked:
    - en: But the ad said nobody could tell!
      es: ¡Pero el anuncio decía que no se notaba!
      fr: "Mais la réclame disait : invisible !"
      de: "Aber in der Anzeige stand: merkt keiner!"
