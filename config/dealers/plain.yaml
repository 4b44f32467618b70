# The manner of any dealer whose house names no other, so every line suits a man or a woman.
# For a voice of your own, copy this file, keep each line short, and name it as the dealer's `manner`.

hands: pinstripe

says:
  new_deal:
    - en: Same cards, new order.
      es: Las mismas cartas, en otro orden.
      fr: Mêmes cartes, autre ordre.
      de: Dieselben Karten, neue Reihenfolge.
    - en: Back to work, fingers.
      es: A trabajar, dedos.
      fr: Au travail, les doigts.
      de: An die Arbeit, Finger.
  quiet:
    - en: Much of the job is like this.
      es: Casi todo el oficio es así.
      fr: Le métier, c’est surtout ça.
      de: Der Beruf besteht meistens hieraus.
    - en: I just work here.
      es: Yo solo trabajo aquí.
      fr: Moi, je ne fais que travailler ici.
      de: Ich arbeite hier nur.
    - en: I deal in my sleep. It annoys the cat.
      es: Reparto en sueños. Al gato le molesta.
      fr: Je taille en dormant. Le chat s’en plaint.
      de: Ich gebe im Schlaf. Die Katze stört’s.
    - en: On my day off, I play dominoes.
      es: En mi día libre juego al dominó.
      fr: Les jours de congé, je joue aux dominos.
      de: An freien Tagen spiele ich Domino.
    - en: Staring at the box doesn’t hurry it.
      es: Por mucho mirarla, la caja no corre más.
      fr: Fixer la boîte ne la presse pas.
      de: Vom Anstarren wird der Kasten nicht schneller.
    - en: My foot has gone to sleep. Lucky foot.
      es: Se me durmió un pie. Qué envidia.
      fr: Mon pied s’est endormi. Le veinard.
      de: Mein Fuß ist eingeschlafen. Der hat’s gut.
    - en: Two more cards see the world.
      es: Dos cartas más que salen a ver mundo.
      fr: Deux cartes de plus qui voient du pays.
      de: Wieder zwei Karten, die die Welt sehen.
    - en: I came west for the open air.
      es: Y yo que vine al Oeste por el aire libre.
      fr: Dire que je rêvais de grands espaces.
      de: Ich kam wegen der frischen Luft nach Westen.
    - en: My supper is getting cold somewhere.
      es: En algún lugar se enfría mi cena.
      fr: Quelque part, mon souper refroidit.
      de: Irgendwo wird mein Abendessen kalt.
  you_win:
    - en: Gladly. It isn’t my money.
      es: Con gusto. El dinero no es mío.
      fr: Volontiers. Ce n’est pas mon argent.
      de: Gern. Ist ja nicht mein Geld.
    - en: It does happen. I’ve seen it before.
      es: A veces pasa. Ya lo había visto.
      fr: Ça arrive. Je l’ai déjà vu.
      de: Kommt vor. Hab ich schon mal gesehen.
    - en: I’ll break it to the owner gently.
      es: Se lo diré al dueño con tacto.
      fr: Je l’annoncerai au patron avec douceur.
      de: Ich bringe es dem Chef schonend bei.
    - en: Don’t thank me. I only turn them.
      es: No hay de qué. Yo solo las saco.
      fr: Ne me remerciez pas. Je ne fais que tirer.
      de: Nichts zu danken. Ich ziehe sie nur.
  you_lose:
    - en: Nothing personal. It’s only cardboard.
      es: No es personal. Es solo cartón.
      fr: Rien de personnel. C’est du carton.
      de: Nichts Persönliches. Ist nur Pappe.
    - en: This is the part I don’t write home.
      es: Esta parte no la cuento en casa.
      fr: Ça, je ne le raconte pas à la maison.
      de: Davon schreibe ich nichts nach Hause.
    - en: That keeps the lamps lit.
      es: Con eso siguen encendidas las lámparas.
      fr: Voilà qui garde les lampes allumées.
      de: Davon brennen hier die Lampen.
    - en: The house thanks you. I just nod.
      es: La casa lo agradece. Yo solo asiento.
      fr: La maison remercie. Moi, je hoche la tête.
      de: Das Haus dankt. Ich nicke nur.
  split:
    - en: A split. My wages come from those.
      es: Un doblete. De ahí sale mi sueldo.
      fr: Un doublet. C’est de là que vient ma paie.
      de: Ein Doublet. Daher kommt mein Lohn.
    - en: No, I’m not repeating myself.
      es: No, no es que me repita.
      fr: Non, je ne radote pas.
      de: Nein, ich wiederhole mich nicht.
  last_turn:
    - en: Three left, and then I stretch.
      es: Tres más, y me estiro.
      fr: Encore trois, et je m’étire.
      de: Noch drei, dann strecke ich mich.
  big_win:
    - en: I’ll need both hands for that.
      es: Para eso necesito las dos manos.
      fr: Là, il va me falloir les deux mains.
      de: Dafür brauche ich beide Hände.
  you_are_broke:
    - en: That’s the lot. Watching is free.
      es: Eso fue todo. Mirar es gratis.
      fr: C’est fini. Regarder ne coûte rien.
      de: Das war’s. Zuschauen kostet nichts.
  bank_broken:
    - en: It seems I have the evening off.
      es: Parece que tengo la noche libre.
      fr: On dirait que j’ai ma soirée.
      de: Sieht aus, als hätte ich Feierabend.
  unmasked:
    - en: Ah. I was hoping you’d blink.
      es: Ah. Yo contaba con un parpadeo.
      fr: Ah. J’espérais vous voir cligner des yeux.
      de: Ah. Ich hatte auf ein Blinzeln gehofft.
