title:
  en: Bar, halve and parlay
  es: Apartar, mitad y paroli
  fr: Suspendre, moitié et paroli
  de: Aussetzen, halbieren, Paroli
about:
  en: Sit out a turn, risk half, or let your winnings ride.
  es: Sáltate un turno, arriesga la mitad o juega lo ganado.
  fr: Passer un coup, risquer la moitié ou rejouer ses gains.
  de: Einen Zug aussetzen, die Hälfte wagen oder den Gewinn stehen lassen.
pack: 7D  4H 9C  JD 4C  2H 4D
steps:
  - say:
      en: Put a $5 chip on the Four.
      es: Pon una ficha de $5 en el cuatro.
      fr: Posez un jeton de $5 sur le quatre.
      de: Leg einen $5-Jeton auf die Vier.
    do: bet 5 on 4
  - say:
      en: A bad feeling? Put the bar on your chip, and it sits out one turn.
      es: ¿Mal presentimiento? Pon «Apartar» en tu ficha y se saltará un turno.
      fr: "Un doute ? Posez « Suspendre » sur votre jeton : il passera un coup."
      de: Ein ungutes Gefühl? Leg „Aussetzen“ auf deinen Jeton, dann pausiert er einen Zug.
    do: bar 4
  - say:
      en: Press Deal.
      es: Pulsa Tirar.
      fr: Appuyez sur Tirer.
      de: Drück auf Ziehen.
    do: deal
  - say:
      en: >-
        The Four lost, but you were barred and safe. Now drag ½ onto your chip, to risk only
        half.
      es: >-
        El cuatro perdió, pero tu ficha estaba a salvo. Ahora arrastra ½ hasta ella: arriesgas
        la mitad.
      fr: >-
        Le quatre perd, mais votre mise était à l’abri. Posez ½ dessus pour n’en
        risquer que la moitié.
      de: >-
        Die Vier verliert, doch dein Einsatz war sicher. Zieh jetzt ½ darauf, um nur die Hälfte
        zu wagen.
    do: halve 4
  - say:
      en: Only $2.50 of your $5 plays. Press Deal.
      es: Solo juegan $2.50 de tus $5. Pulsa Tirar.
      fr: Seuls $2.50 de vos $5 sont en jeu. Appuyez sur Tirer.
      de: Nur $2.50 von deinen $5 spielen mit. Drück auf Ziehen.
    do: deal
  - say:
      en: Half the risk, half the win. To let that win ride, press your chip and choose Parlay.
      es: Medio riesgo, media ganancia. Para jugar lo ganado, pulsa tu ficha y elige Paroli.
      fr: >-
        Moitié du risque, moitié du gain. Pour rejouer ce gain, appuyez sur votre jeton et
        choisissez Paroli.
      de: >-
        Halbes Risiko, halber Gewinn. Um ihn stehen zu lassen, drück auf deinen Jeton und wähl
        Paroli.
    do: parlay 4
  - say:
      en: A half stays on until you lift it. Press your stack, and play it all.
      es: La mitad sigue hasta que la quites. Pulsa tu pila y juégalo todo.
      fr: La moitié reste tant qu’on ne l’ôte pas. Appuyez sur votre pile et jouez le tout.
      de: Die Hälfte gilt, bis du sie aufhebst. Drück auf deinen Stapel und spiel wieder alles.
    do: unhalve 4
  - say:
      en: Your stake and your winnings ride together. Press Deal.
      es: Tu apuesta y tu ganancia juegan juntas. Pulsa Tirar.
      fr: Votre mise et votre gain jouent ensemble. Appuyez sur Tirer.
      de: Einsatz und Gewinn spielen zusammen. Drück auf Ziehen.
    do: deal
closing:
  en: You won $7.50. A parlay grows fast, but one loss takes it all.
  es: Ganaste $7.50. Un paroli crece rápido, pero una sola pérdida se lo lleva todo.
  fr: Vous gagnez $7.50. Un paroli grossit vite, mais une seule perte emporte tout.
  de: Du gewinnst $7.50. Ein Paroli wächst schnell, doch ein Verlust nimmt alles.
