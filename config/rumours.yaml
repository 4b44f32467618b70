# What is whispered about a table, by the game that it points to. {dealer} is the dealer’s name.

square:
  - en: "{dealer} deals so straight that the owner has asked for a word."
    es: "{dealer} talla tan limpio que el dueño ha pedido explicaciones."
    fr: "{dealer} taille si honnêtement que le patron demande des explications."
    de: "{dealer} gibt so ehrlich, dass der Wirt um ein Gespräch gebeten hat."
  - en: A watchmaker took that box apart, and found nothing in it but cards.
    es: Un relojero desmontó esa caja y dentro solo encontró cartas.
    fr: Un horloger a démonté cette boîte. Il n’y a trouvé que des cartes.
    de: Ein Uhrmacher hat den Kasten zerlegt und nichts darin gefunden als Karten.
  - en: "{dealer} has a mother visiting, and is dealing accordingly."
    es: "{dealer} tiene a su madre de visita, y esta noche se porta bien."
    fr: "{dealer} a sa mère en visite, et se tient bien ce soir."
    de: "{dealer} hat die Mutter zu Besuch und ist heute die Ehrlichkeit selbst."
  - en: Nothing but luck at that table. The sharps left at nine, yawning.
    es: En esa mesa no hay más que suerte. Los tahúres se fueron bostezando.
    fr: Rien que du hasard à cette table. Les tricheurs sont partis en bâillant.
    de: An dem Tisch gibt es nichts als Zufall. Die Gauner sind gähnend gegangen.
  - en: The crooked box is away being mended. Tonight you lose fairly.
    es: La caja trucada está en el taller. Esta noche se pierde limpiamente.
    fr: La boîte truquée est en réparation. Ce soir, on perd loyalement.
    de: Der falsche Kasten ist in Reparatur. Heute verliert man ehrlich.
  - en: "{dealer} couldn’t cheat a hen out of an egg, and has tried."
    es: "{dealer} no sabría timar ni a una gallina, y lo ha intentado."
    fr: "{dealer} ne saurait pas rouler une poule. Ce n’est pas faute d’essayer."
    de: "{dealer} könnte kein Huhn um ein Ei betrügen. Versucht wurde es."

brace:
  - en: At that table, the tallest stack always gets the lightning.
    es: En esa mesa, el rayo cae siempre en la pila más alta.
    fr: À cette table, la foudre tombe toujours sur la plus haute pile.
    de: An dem Tisch schlägt der Blitz immer in den höchsten Stapel.
  - en: "{dealer} draws some remarkably thick cards."
    es: "{dealer} saca unas cartas de un grosor admirable."
    fr: "{dealer} tire des cartes d’une épaisseur remarquable."
    de: "{dealer} zieht bemerkenswert dicke Karten."
  - en: In that box, two cards often travel on one ticket.
    es: En esa caja, dos cartas suelen viajar con un solo pasaje.
    fr: Dans cette boîte, deux cartes voyagent souvent avec un seul billet.
    de: In dem Kasten reisen oft zwei Karten auf einen Fahrschein.
  - en: The case-keeper there moves beads for cards that nobody saw.
    es: En ese contador se mueven cuentas por cartas que nadie ha visto.
    fr: À ce boulier, on pousse des boules pour des cartes que nul n’a vues.
    de: Am Zählrahmen dort wandern Perlen für Karten, die keiner gesehen hat.
  - en: "{dealer} loves a big bettor, the way a fox loves a big hen."
    es: "{dealer} adora a quien apuesta fuerte, como el zorro a la gallina gorda."
    fr: "{dealer} aime les gros joueurs comme le renard aime les grosses poules."
    de: "{dealer} liebt hohe Einsätze wie der Fuchs die fette Gans."
  - en: Three rich men walked home from that table. The small fry rode.
    es: De esa mesa, tres ricos volvieron a pie. Los que apostaban poco, en coche.
    fr: Trois richards ont quitté cette table à pied. Les petits joueurs, en voiture.
    de: Drei Reiche gingen von dem Tisch zu Fuß heim. Wer wenig setzte, fuhr.

stripped:
  - en: "{dealer} borrowed the barber’s razor, and took it to a pack of cards."
    es: "{dealer} pidió la navaja al barbero, y era para afeitar una baraja."
    fr: "{dealer} a emprunté le rasoir du barbier. C’était pour un paquet de cartes."
    de: "{dealer} hat das Messer des Barbiers geliehen, um Karten zu rasieren."
  - en: The sweeper found shavings of card under that table, fine as hair.
    es: Bajo esa mesa barrieron virutas de naipe, finas como cabellos.
    fr: Sous cette table, on a balayé des rognures de carte, fines comme des cheveux.
    de: Unter dem Tisch lagen Kartenschnipsel, fein wie Haare.
  - en: The ends and the middle aren’t on speaking terms there. Look at the tab.
    es: Allí los extremos y el centro no se hablan. Mira la hoja.
    fr: Là-bas, les bouts et le milieu ne se parlent plus. Voyez la fiche.
    de: Dort reden die Enden nicht mehr mit der Mitte. Schau auf den Zettel.
  - en: "{dealer} pulls the pack by its ends before a shuffle, like taffy."
    es: "{dealer} estira la baraja por las puntas antes de barajar, como melcocha."
    fr: "{dealer} étire le paquet par les bouts avant de battre, comme de la guimauve."
    de: "{dealer} zieht die Karten vor dem Mischen an den Enden lang wie Nudelteig."
  - en: The same ranks win all through the deal there, as if they had a lease.
    es: Allí ganan los mismos valores toda la talla, como si tuvieran contrato.
    fr: Là-bas, les mêmes rangs gagnent toute la taille, comme s’ils avaient un bail.
    de: Dort gewinnen die ganze Taille lang dieselben Werte, wie gepachtet.
  - en: Half of that pack has a narrower waist than the other half.
    es: Media baraja de esa mesa tiene la cintura más fina que la otra media.
    fr: La moitié de ce paquet a les hanches plus fines que l’autre.
    de: Die Hälfte der Karten dort ist schmaler um die Hüften als der Rest.

needle:
  - en: A fellow at that table is never wrong about a king. He can’t even spell it.
    es: En esa mesa hay uno que nunca falla un rey, y no sabe ni escribirlo.
    fr: Un type à cette table ne rate jamais un roi. Il ne sait même pas l’écrire.
    de: Einer an dem Tisch irrt sich nie beim König. Dabei kann er ihn nicht mal schreiben.
  - en: "{dealer} bought one needle today, and no thread."
    es: "{dealer} compró hoy una aguja, y nada de hilo."
    fr: "{dealer} a acheté une aiguille aujourd’hui, et pas de fil."
    de: "{dealer} hat heute eine Nadel gekauft, aber keinen Faden."
  - en: That box has a little pin that curtsies when royalty is coming.
    es: Esa caja tiene un alfiler que hace una reverencia cuando llega la realeza.
    fr: Cette boîte a une petite pointe qui fait la révérence quand la cour arrive.
    de: An dem Kasten sitzt ein Stift, der knickst, wenn Majestäten kommen.
  - en: One punter there never looks at the cards, only at the side of the box.
    es: Allí hay uno que nunca mira las cartas, solo el costado de la caja.
    fr: Un ponte là-bas ne regarde jamais les cartes, seulement le flanc de la boîte.
    de: Einer dort schaut nie auf die Karten, nur auf die Seite des Kastens.
  - en: "{dealer} has a friend who is very lucky with jacks, queens and kings."
    es: "{dealer} tiene un amigo con muchísima suerte en las figuras."
    fr: "{dealer} a un ami qui a bien de la chance avec les valets, les dames et les rois."
    de: "{dealer} hat einen Freund mit sehr viel Glück bei Buben, Damen und Königen."
  - en: At that table the queen never calls without sending word ahead.
    es: En esa mesa, la reina nunca llega sin avisar.
    fr: À cette table, la dame n’arrive jamais sans se faire annoncer.
    de: An dem Tisch kommt die Dame nie unangemeldet.

stacked:
  - en: Five splits in one deal at that table. The bank sent its sympathy.
    es: Cinco dobletes en una talla, en esa mesa. La banca dice que lo siente.
    fr: Cinq doublets en une taille, à cette table. La banque se dit navrée.
    de: Fünf Doublets in einer Taille an dem Tisch. Die Bank lässt ihr Bedauern ausrichten.
  - en: "{dealer} shuffles like a comb: one from the left, one from the right."
    es: "{dealer} baraja como quien teje: una de la izquierda, una de la derecha."
    fr: "{dealer} bat les cartes comme on tricote : une à gauche, une à droite."
    de: "{dealer} mischt wie gestrickt: eine links, eine rechts."
  - en: Twins again at that table, and the bank takes half at every christening.
    es: Otra vez mellizos en esa mesa, y la banca cobra la mitad en cada bautizo.
    fr: Encore des jumeaux à cette table, et la banque prend la moitié à chaque baptême.
    de: Schon wieder Zwillinge an dem Tisch, und bei jeder Taufe nimmt die Bank die Hälfte.
  - en: Nobody loses everything at that table. Just half, again and again.
    es: En esa mesa nadie lo pierde todo. Solo la mitad, una y otra vez.
    fr: À cette table, personne ne perd tout. Juste la moitié, encore et encore.
    de: An dem Tisch verliert keiner alles. Nur die Hälfte, immer wieder.
  - en: "{dealer} spent all afternoon putting a pack in order, and calls it patience."
    es: "{dealer} pasó la tarde ordenando una baraja, y dice que era un solitario."
    fr: "{dealer} a passé l’après-midi à ranger un paquet, et appelle ça une réussite."
    de: "{dealer} hat den ganzen Nachmittag Karten sortiert und nennt es Patience."
  - en: The splits at that table have paid for a new piano.
    es: Los dobletes de esa mesa ya han pagado un piano nuevo.
    fr: Les doublets de cette table ont déjà payé un piano neuf.
    de: Die Doublets an dem Tisch haben schon ein neues Klavier bezahlt.
