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
