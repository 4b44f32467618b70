hands: pinstripe

says:
  new_deal:
    - en: You may admire the shuffle. Most do.
      es: Se permite admirar cómo barajo.
      fr: Vous pouvez admirer. C’est l’usage.
      de: Das Mischen darf bewundert werden.
    - en: Fifty-two cards, and one of me.
      es: Cincuenta y dos cartas, y un solo yo.
      fr: Cinquante-deux cartes, et un seul moi.
      de: Zweiundfünfzig Karten, und mich nur einmal.
    - en: The tiger is awake. Do not feed him.
      es: El tigre despertó. No darle de comer.
      fr: Le tigre est réveillé. Ne pas le nourrir.
      de: Der Tiger ist wach. Bitte nicht füttern.
  quiet:
    - en: Nothing. But how beautifully done.
      es: Nada. Pero con qué elegancia.
      fr: Rien. Mais avec quelle élégance.
      de: Nichts. Aber wie schön ausgeführt.
    - en: I wear black. It goes with my humour.
      es: Visto de negro. Combina con mi humor.
      fr: Je porte du noir. Cela va avec mon humeur.
      de: Ich trage Schwarz. Es passt zu meinem Humor.
    - en: I am told I have a smile. Somewhere.
      es: Dicen que tengo una sonrisa. Guardada.
      fr: J’ai un sourire, dit-on. Quelque part.
      de: Ich soll ein Lächeln haben. Irgendwo.
    - en: The mirror and I agree on most things.
      es: El espejo y yo casi siempre coincidimos.
      fr: Mon miroir et moi sommes souvent d’accord.
      de: Mein Spiegel und ich sind uns meist einig.
    - en: I blinked once. It was in the papers.
      es: Una vez parpadeé. Salió en el periódico.
      fr: J’ai cillé, une fois. La presse en a parlé.
      de: Ich habe mal geblinzelt. Es stand im Blatt.
    - en: The tiger yawns. Note the teeth.
      es: El tigre bosteza. Bonitos dientes.
      fr: Le tigre bâille. Notez les dents.
      de: Der Tiger gähnt. Man beachte die Zähne.
    - en: I tried modesty. I was superb at it.
      es: Probé la modestia. Se me daba de maravilla.
      fr: J’ai essayé la modestie. J’y excellais.
      de: Ich war mal bescheiden. Ganz hervorragend.
    - en: A pause. I have them made specially.
      es: Una pausa. Me las hacen a medida.
      fr: Un silence. Je les fais faire sur mesure.
      de: Eine Pause. Ich lasse sie maßschneidern.
    - en: Daylight? I have heard it praised.
      es: ¿La luz del día? Me han hablado bien de ella.
      fr: Le jour ? On m’en a dit du bien.
      de: Tageslicht? Ich habe Gutes darüber gehört.
    - en: The piano plays softer when I frown.
      es: Si frunzo el ceño, el piano baja la voz.
      fr: Je fronce un sourcil, le piano baisse le ton.
      de: Runzle ich die Stirn, wird das Klavier leise.
    - en: Dust does not settle on me. It asks.
      es: El polvo me pide permiso para posarse.
      fr: La poussière n’ose pas se poser sur moi.
      de: Staub fragt, bevor er sich auf mich legt.
    - en: I have no lucky charm. I have a tailor.
      es: No tengo amuleto. Tengo sastre.
      fr: Je n’ai pas de fétiche. J’ai un tailleur.
      de: Ich habe keinen Talisman, nur einen Schneider.
    - en: Others have systems. I have a mansion.
      es: Todos tienen un sistema. Yo, una mansión.
      fr: Chacun a son système. Moi, j’ai un manoir.
      de: Alle haben ein System. Ich habe eine Villa.
    - en: My shadow dresses like me. Flattering.
      es: Mi sombra se viste como yo. Me halaga.
      fr: Mon ombre s’habille comme moi. C’est flatteur.
      de: Mein Schatten kleidet sich wie ich. Reizend.
  you_win:
    - en: Yours. I think of it as a loan.
      es: Ahí va. Yo lo considero un préstamo.
      fr: À vous. J’y vois un simple prêt.
      de: Bitte sehr. Ich betrachte es als Leihgabe.
    - en: How novel. I must tell my diary.
      es: Qué novedad. Se lo contaré a mi diario.
      fr: Comme c’est neuf. J’en parlerai à mon journal.
      de: Wie originell. Das kommt in mein Tagebuch.
    - en: I even lose well. It is a curse.
      es: Hasta perdiendo luzco. Es mi cruz.
      fr: Même perdre me va bien. Quel fardeau.
      de: Selbst Verlieren steht mir. Ein Fluch.
    - en: A whisker. The tiger has others.
      es: Un bigote. Al tigre le quedan más.
      fr: Un poil de moustache. Le tigre en a d’autres.
      de: Ein Schnurrhaar. Der Tiger hat noch mehr.
    - en: Take it. It spoiled the line of my coat.
      es: Mejor así. Me deformaba el bolsillo.
      fr: Prenez. Cela déformait ma poche.
      de: Nur zu. Es beulte mir die Tasche aus.
    - en: Enjoy it. I shall enjoy resenting it.
      es: A disfrutarlo. Yo disfrutaré del rencor.
      fr: Savourez. Je savourerai ma rancune.
      de: Viel Freude damit. Ich grolle mit Genuss.
  you_lose:
    - en: How sad. I am dressed for it.
      es: Qué pena. Por suerte ya voy de negro.
      fr: Que c’est triste. Je suis déjà en noir.
      de: Wie traurig. Schwarz trage ich ja schon.
    - en: They will have a good home.
      es: Estarán en una buena casa.
      fr: Ils seront dans une bonne maison.
      de: Sie kommen in ein gutes Zuhause.
    - en: The tiger thanks you for the snack.
      es: El tigre agradece el bocadito.
      fr: Le tigre vous remercie pour l’en-cas.
      de: Der Tiger dankt für das Häppchen.
    - en: I would weep, but this is silk.
      es: Lloraría, pero esto es seda.
      fr: Je pleurerais bien, mais c’est de la soie.
      de: Ich würde weinen, aber das ist Seide.
    - en: Chandeliers do not buy themselves.
      es: Los candelabros no se pagan solos.
      fr: Les lustres ne s’achètent pas tout seuls.
      de: Kronleuchter kaufen sich nicht von selbst.
    - en: Chips are drawn to me. Who is not?
      es: Atraigo a las fichas. ¿Y a quién no?
      fr: J’attire les jetons. Qui me résiste ?
      de: Jetons fliegen auf mich. Wer nicht?
  split:
    - en: A split. My favourite arithmetic.
      es: Un doblete. Mi aritmética favorita.
      fr: Un doublet. Mon calcul préféré.
      de: Ein Doublet. Meine liebste Rechenart.
    - en: It has met its equal. I never have.
      es: Encontró a su igual. Yo, jamás.
      fr: Elle a trouvé son égale. Moi, jamais.
      de: Sie fand ihresgleichen. Ich noch nie.
    - en: Twins. They support me in my old age.
      es: Gemelas. El sostén de mi vejez.
      fr: Des jumelles. Le soutien de mes vieux jours.
      de: Zwillinge. Die Stütze meines Alters.
  last_turn:
    - en: Three cards. I do love an exit.
      es: Tres cartas. Adoro una buena salida.
      fr: Trois cartes. Je soigne toujours ma sortie.
      de: Drei Karten. Ich liebe einen guten Abgang.
    - en: Three left. Hush, even the tiger.
      es: Quedan tres. Silencio, hasta el tigre.
      fr: Plus que trois. Silence, même le tigre.
      de: Noch drei. Ruhe, auch der Tiger.
  big_win:
    - en: I believe a hair has come out of place.
      es: Creo que se me ha movido un pelo.
      fr: Je crois qu’un de mes cheveux a bougé.
      de: Ich glaube, mir ist ein Haar verrutscht.
    - en: That was the tail. He is attached to it.
      es: Eso era la cola. El tigre le tiene apego.
      fr: C’était la queue. Le tigre y est attaché.
      de: Das war der Schwanz. Der Tiger hängt daran.
  you_are_broke:
    - en: Go and see the stars. I don’t own those.
      es: Quedan las estrellas. Esas no son mías.
      fr: Restent les étoiles. Elles ne sont pas à moi.
      de: Bleiben die Sterne. Die gehören mir nicht.
    - en: Now you know who pays my tailor.
      es: Y así es como se paga mi sastre.
      fr: Vous savez à présent qui paie mon tailleur.
      de: Nun ist klar, wer meinen Schneider bezahlt.
  bank_broken:
    - en: So the drawer has a bottom. Pine.
      es: Conque el cajón tenía fondo. De pino.
      fr: Ce tiroir avait donc un fond. En pin.
      de: Die Lade hat also einen Boden. Kiefer.
    - en: The tiger appears to be a kitten.
      es: El tigre ha quedado en gatito.
      fr: Le tigre n’est plus qu’un chaton.
      de: Der Tiger ist jetzt ein Kätzchen.
  unmasked:
    - en: I dislike being explained.
      es: No me gusta que me expliquen.
      fr: Je n’aime pas qu’on m’explique.
      de: Ich werde ungern erklärt.
    - en: Yes. But was it not beautiful?
      es: Sí. Pero ¿no era hermoso?
      fr: Oui. Mais n’était-ce pas beau ?
      de: Ja. Aber war es nicht schön?
