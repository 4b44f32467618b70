name:
  en: Mrs. Avery
  es: Sra. Avery
  fr: Mme Avery
  de: Frau Avery
portrait: widow
purse: 150
picks: {system: groups, spots: [6-7-8, A-2-Q-K, 3-4-10-J, 4-5-9-10]}
stakes: {system: flat, amount: 4}
habits: {halves: 30%}
leaves: {ahead: 75}

story:
  en: >-
    A widow who keeps the cleanest boarding house in town, and its strictest accounts. She
    spreads one small stack over several cards, and often thinks better of half of it.
  es: >-
    Una viuda que lleva la pensión más limpia del pueblo, y las cuentas más estrictas.
    Reparte una pila pequeña entre varias cartas, y a menudo se arrepiente de la mitad.
  fr: >-
    Cette veuve tient la pension la plus propre de la ville, et les comptes les plus
    stricts. Elle couvre plusieurs cartes d'une petite pile, et n'en risque souvent que la
    moitié.
  de: >-
    Die Witwe führt die sauberste Pension der Stadt und die strengsten Bücher. Sie deckt
    mit einem kleinen Stapel mehrere Karten und wagt oft nur die Hälfte.

says:
  sits_down:
    - en: Good evening. I shall not stay long.
      es: Buenas noches. No me quedaré mucho.
      fr: Bonsoir. Je ne resterai pas longtemps.
      de: Guten Abend. Ich bleibe nicht lange.
  wins:
    - en: That will pay for the lamp oil.
      es: Con esto pago el aceite de la lámpara.
      fr: Voilà qui paiera l'huile de la lampe.
      de: Das reicht fürs Lampenöl.
    - en: Thank you, young man.
      es: Gracias, joven.
      fr: Merci, jeune homme.
      de: Danke, junger Mann.
  loses:
    - en: The boarders shall have beans again.
      es: Los huéspedes comerán frijoles otra vez.
      fr: Mes pensionnaires auront encore des haricots.
      de: Dann gibt es eben wieder Bohnen.
    - en: I shall write that down.
      es: Voy a apuntarlo.
      fr: Je vais le noter.
      de: Das schreibe ich mir auf.
  split:
    - en: A split. So that is how they pay for the carpet.
      es: Un doblete. Así pagan la alfombra.
      fr: Un doublet. Voilà qui paie leurs tapis.
      de: Ein Doublet. Davon zahlen sie also den Teppich.
  whipsawed:
    - en: Both at once? How very rude.
      es: ¿Las dos a la vez? Qué grosería.
      fr: Les deux à la fois ? Quelle impolitesse.
      de: Beide auf einmal? Wie unhöflich.
  right_call:
    - en: In just the order I asked for.
      es: Justo en el orden que pedí.
      fr: Dans l'ordre même que j'ai demandé.
      de: Genau in der bestellten Reihenfolge.
  your_big_win:
    - en: Put some of that by, dear.
      es: Guarde un poco de eso, criatura.
      fr: Mettez-en un peu de côté, mon petit.
      de: Legen Sie etwas davon zurück, Kindchen.
  goes_broke:
    - en: That was the egg money. Good night.
      es: Era el dinero de los huevos. Buenas noches.
      fr: C'était l'argent des œufs. Bonne nuit.
      de: Das war das Eiergeld. Gute Nacht.
  leaves_ahead:
    - en: Enough is as good as a feast.
      es: Con lo justo basta.
      fr: Il faut savoir s'arrêter.
      de: Man soll gehen, wenn es am schönsten ist.
  answers_win:
    - en: Indoor voice, {name}.
      es: Sin gritar, {name}.
      fr: Un ton plus bas, {name}.
      de: Zimmerlautstärke, {name}.
    - en: Then you can pay for your room.
      es: Entonces ya puede pagarme el cuarto.
      fr: Vous pourrez donc régler votre chambre.
      de: Dann können Sie ja Ihr Zimmer bezahlen.
    - en: Crowing is for the hen yard.
      es: Los cacareos, en el gallinero.
      fr: On fait cocorico au poulailler.
      de: Gekräht wird auf dem Hühnerhof.
  answers_loss:
    - en: Sit up, {name}. There is soup.
      es: Vamos, {name}. Hay sopa.
      fr: Allons, {name}. Il y a de la soupe.
      de: Kopf hoch, {name}. Es gibt Suppe.
    - en: I make that nine sacks of potatoes.
      es: Eso, en papas, son nueve sacos.
      fr: Cela fait neuf sacs de pommes de terre.
      de: Das wären neun Sack Kartoffeln gewesen.
    - en: Rent is still due on Friday.
      es: El alquiler sigue siendo el viernes.
      fr: Le loyer reste dû vendredi.
      de: Die Miete ist trotzdem Freitag fällig.
  your_streak:
    - en: Sew it into your hem, dear. Now.
      es: Cósalo al dobladillo, criatura. Ya.
      fr: Cousez-le dans l'ourlet, mon petit. Vite.
      de: Nähen Sie es in den Saum, Kindchen. Sofort.
    - en: I have had to start a new page for you.
      es: Ya tuve que abrirle página nueva.
      fr: J'ai dû vous ouvrir une nouvelle page.
      de: Für Sie musste ich eine neue Seite anfangen.
  your_slump:
    - en: When did you last eat, dear?
      es: ¿Desde cuándo no come, criatura?
      fr: Avez-vous seulement dîné, mon petit ?
      de: Wann haben Sie zuletzt gegessen, Kindchen?
    - en: I am running out of red ink for you.
      es: Me está acabando la tinta roja.
      fr: Vous épuisez mon encre rouge.
      de: Ihretwegen geht mir die rote Tinte aus.
