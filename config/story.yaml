# The story's speakers who are not punters, and the keepsakes that its scenes give. The scenes are in
# the scenes folder. A keepsake has one effect at most; one with no name is only remembered, never shown.

cast:
  nan: {name: Nan Tolliver, portrait: nan}
  jake: {name: Black Jake, portrait: dealer}
  cal:
    name: {en: Old Cal, es: El viejo Cal, fr: Le vieux Cal, de: Der alte Cal}
    portrait: dealer-camp
  tibbs: {name: Mr. Tibbs, portrait: tibbs}
  odile: {name: Mme Odile, portrait: dealer-lady}
  rusk: {name: Captain Rusk, portrait: rusk}
  beaumont: {name: Mr. Beaumont, portrait: beaumont}
  malone: {name: Silk Malone, portrait: malone}

keepsakes:
  ticket:
    name: {en: The pawn ticket, es: La papeleta de empeño, fr: Le reçu du prêteur, de: Der Pfandschein}
    picture: ticket
  deed:
    name: {en: Half of Pete’s claim, es: Media mina de Pete, fr: La moitié de la mine de Pete, de: Petes halbe Mine}
    picture: deed
  coat:
    name: {en: A very dull coat, es: Un abrigo muy soso, fr: Un manteau très terne, de: Ein sehr öder Mantel}
    picture: coat
    unnoticed: 20%
  star:
    name: {en: A tin star, es: Una estrella de hojalata, fr: Une étoile en fer-blanc, de: Ein Blechstern}
    picture: star
    silence: 50%
  watch:
    name: {en: The Colonel’s slow watch, es: El reloj lento del Coronel, fr: La montre du Colonel, de: Die langsame Uhr des Colonels}
    picture: watch
    deals: 1
  letter:
    name: {en: Mother’s reference, es: La recomendación de mamá, fr: La recommandation de maman, de: Mutters Zeugnis}
    picture: letter
    wages: 50%
  fan:
    name: {en: Belle’s fan, es: El abanico de Belle, fr: L’éventail de Belle, de: Belles Fächer}
    picture: fan
    unnoticed: 20%
  notebook:
    name: {en: Quill’s little book, es: La libreta de Quill, fr: Le calepin de Quill, de: Quills Büchlein}
    picture: notebook
    rumours: 90%
  spectacles:
    name: {en: The Professor’s spectacles, es: Los anteojos del Profesor, fr: Les lunettes du Professeur, de: Die Brille des Professors}
    picture: spectacles
    eye: 25%
  bead:
    name: {en: Nan’s spare bead, es: La cuenta de repuesto de Nan, fr: La boule de rechange de Nan, de: Nans Ersatzperle}
    picture: bead
  ring:
    name: {en: Your mother’s ring, es: El anillo de tu madre, fr: La bague de votre mère, de: Der Ring deiner Mutter}
    picture: ring

  sold_pete: {}      # took Old Cal's three dollars
  fibbed: {}         # kept Mother's ten
  told_mother: {}
  harlan_true: {}    # the Colonel wrote Belle the truth
  belle_solo: {}
  named_quill: {}
  pamphlet: {}       # signed Faro Made Easy
  inez_paid: {}
  inez_witness: {}
  sold_spring: {}
  free_spring: {}
  helped_avery: {}
  saved_bank: {}
  sold_frame: {}     # sold Nan's case-keeper to Jake
