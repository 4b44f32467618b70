name: Otis Grimsby
portrait: banker
purse: 600
picks: {system: three_on_a_side, at_once: 1}
stakes: {system: fraction, share: 5%, amount: 5}
habits: {bars: 15%}
leaves: {ahead: 300, behind: 400}

story:
  en: >-
    Mr. Grimsby runs the savings bank, and calls this research. He is sure that every rank
    ends three on one side and one on the other. He invests a twentieth of his purse in
    the idea.
  es: >-
    El señor Grimsby dirige la caja de ahorros, y a esto lo llama investigar. Está seguro
    de que cada valor acaba tres a uno. Invierte en la idea la vigésima parte de su bolsa.
  fr: >-
    Monsieur Grimsby dirige la caisse d'épargne, et appelle ceci une étude. Il est sûr que
    chaque rang finit à trois contre un. Il place dans cette idée un vingtième de sa
    bourse.
  de: >-
    Herr Grimsby leitet die Sparkasse und nennt das hier Forschung. Er ist sicher, dass
    jeder Wert drei zu eins ausgeht. In diese Idee legt er ein Zwanzigstel seines Geldes
    an.

says:
  sits_down:
    - en: I am merely inspecting a rival bank.
      es: Solo inspecciono un banco rival.
      fr: J'inspecte seulement une banque rivale.
      de: Ich prüfe nur eine fremde Bank.
  wins:
    - en: A satisfactory dividend.
      es: Un dividendo satisfactorio.
      fr: Un dividende satisfaisant.
      de: Eine erfreuliche Dividende.
    - en: Three on a side, as forecast.
      es: Tres a uno, según lo previsto.
      fr: Trois contre un, comme prévu.
      de: Drei zu eins, wie vorhergesagt.
  loses:
    - en: A temporary dip in the market.
      es: Una baja pasajera del mercado.
      fr: Une baisse passagère du marché.
      de: Eine vorübergehende Flaute.
    - en: Let us call that a loan.
      es: Digamos que es un préstamo.
      fr: Disons que c'est un prêt.
      de: Nennen wir es ein Darlehen.
  split:
    - en: A split. I do admire a good fee.
      es: Un doblete. Admiro una buena comisión.
      fr: Un doublet. J'admire ces frais.
      de: Ein Doublet. Eine bewundernswerte Gebühr.
  whipsawed:
    - en: Two failures in one day!
      es: ¡Dos quiebras en un día!
      fr: Deux faillites le même jour !
      de: Zwei Pleiten an einem Tag!
  right_call:
    - en: Paid in full, and with interest.
      es: Pagado del todo, y con intereses.
      fr: Payé comptant, avec les intérêts.
      de: Voll bezahlt, mit Zinsen.
  your_big_win:
    - en: Have you thought of opening an account?
      es: ¿Ha pensado en abrir una cuenta?
      fr: Songez-vous à ouvrir un compte ?
      de: Möchten Sie nicht ein Konto eröffnen?
  goes_broke:
    - en: Kindly do not mention this in town.
      es: Les ruego que no lo cuenten en el pueblo.
      fr: N'en dites rien en ville, je vous prie.
      de: Bitte kein Wort davon in der Stadt.
  leaves_ahead:
    - en: The books are closed for the day.
      es: Se cierran los libros por hoy.
      fr: Les comptes sont clos pour ce soir.
      de: Die Bücher sind für heute geschlossen.
  answers_win:
    - en: I'll keep it safe, {name}.
      es: Yo se lo guardo, {name}.
      fr: Confiez-le-moi, {name}.
      de: Ich verwahre das gern, {name}.
    - en: A bubble. I wish it were mine.
      es: Una burbuja. Ojalá fuera mía.
      fr: Une bulle. Que n'est-elle à moi.
      de: Eine Blase. Wäre es doch meine.
    - en: I forecast that, shortly afterwards.
      es: Yo lo pronostiqué, poco después.
      fr: Je l'avais prévu, juste après.
      de: Das habe ich kurz danach vorhergesagt.
  answers_loss:
    - en: Call it a correction, {name}.
      es: Llámelo ajuste, {name}.
      fr: Disons un repli, {name}.
      de: Nur eine Korrektur, {name}.
    - en: And with your own money? How dreadful.
      es: ¿Y con dinero propio? Qué horror.
      fr: Et avec votre propre argent ? Quelle horreur.
      de: Und das mit eigenem Geld? Wie schrecklich.
    - en: I find it helps not to add it up.
      es: A mí me ayuda no sacar la suma.
      fr: Pour ma part, j'évite de faire le total.
      de: Mir hilft es, nicht zusammenzurechnen.
  your_streak:
    - en: Might one buy shares in you?
      es: ¿Se pueden comprar acciones de usted?
      fr: Peut-on acheter de vos actions ?
      de: Kann man Aktien von Ihnen zeichnen?
    - en: A boom! My last crash began that way.
      es: ¡Un auge! Así empezó mi última quiebra.
      fr: Un essor ! Ma faillite a commencé ainsi.
      de: Ein Aufschwung! So begann meine Pleite.
  your_slump:
    - en: Your figures look so like my own.
      es: Sus cifras se parecen tanto a las mías.
      fr: Vos chiffres ressemblent tant aux miens.
      de: Ihre Zahlen ähneln so sehr den meinen.
    - en: In banking, we would now close early.
      es: En la banca, hoy cerraríamos temprano.
      fr: À la banque, nous fermerions plus tôt.
      de: Bei uns schlösse man jetzt den Schalter.
