# French: machine-made, and not yet reviewed by a native speaker.
# Traduction automatique, pas encore relue par un locuteur natif.
#
# ranks.the follows "sur", and also starts dealer.soda. The space before : ; ! ? % and inside
# « » is a no-break space.
language: Français

# At the table
ranks:
  index:
    a: A
    2: "2"
    3: "3"
    4: "4"
    5: "5"
    6: "6"
    7: "7"
    8: "8"
    9: "9"
    10: "10"
    j: J
    q: Q
    k: K
  name:
    a: As
    2: Deux
    3: Trois
    4: Quatre
    5: Cinq
    6: Six
    7: Sept
    8: Huit
    9: Neuf
    10: Dix
    j: Valet
    q: Dame
    k: Roi
  the:
    a: l’as
    2: le deux
    3: le trois
    4: le quatre
    5: le cinq
    6: le six
    7: le sept
    8: le huit
    9: le neuf
    10: le dix
    j: le valet
    q: la dame
    k: le roi
  pair:
    a: Deux as
    2: Paire de deux
    3: Paire de trois
    4: Paire de quatre
    5: Paire de cinq
    6: Paire de six
    7: Paire de sept
    8: Paire de huit
    9: Paire de neuf
    10: Paire de dix
    j: Deux valets
    q: Deux dames
    k: Deux rois

dealer:
  name: Black Jake
  turning: Voici le coup.
  shuffling: Je bats, et je coupe.
  new_deal: Nouvelle taille.
  opening_bets: Misez dès maintenant, ou attendez de voir la soda.
  soda: "{card} est la soda."
  no_soda: Le paquet est face cachée.
  first_loses: "{loser} perd, {winner} gagne."
  first_wins: "{winner} gagne, {loser} perd."
  split: "{pair} : doublet."
  first_bet: Glissez un jeton sur une carte, puis appuyez sur Tirer.
  place_bets: Faites vos jeux.
  ready: Appuyez sur Tirer quand vous voudrez.
  bets_stand: Vos mises restent en jeu.
  over: La taille est finie. Une autre ?
  broken: La banque a sauté.
  last_turn: Le dernier coup. L’annoncez-vous ?
  bankers_turn: Le dernier coup est à la banque. On ne peut que perdre.
  drawing_loses: "{card} perd…"
  drawing_wins: "{card} gagne…"
  first_bet_at_soda: Elle ne joue pas. Glissez un jeton sur une carte, puis Tirer.
  soda_is_out: Elle ne joue pas.
  remark: "{line}"

result:
  won: Vous gagnez {amount} sur {spot}.
  lost: Vous perdez {amount} sur {spot}.
  split: La banque prend {amount} de votre mise.
  stand_off: "Coup nul : votre mise ne gagne ni ne perd."
  hockelty: Votre carte est le hock. Vous perdez {amount}.
  all_won: Vous gagnez {won}.
  all_lost: Vous perdez {lost}.
  both: Vous gagnez {won} et perdez {lost}.
  level: Vos mises ne gagnent ni ne perdent.
  home: Votre mise de {amount} retourne dans votre bourse.
  unpaid: La banque ne paie rien au dernier coup.
  copper_won: Votre cuivre sur {spot} gagne {amount}.
  copper_lost: Votre cuivre sur {spot} perd {amount}.

term:
  split:
    title: Un doublet
    note: "Deux cartes de même valeur : la banque prend sa part des mises. C’est son avantage."
  stand_off:
    title: Un coup nul
    note: "Votre mise couvrait la perdante et la gagnante : elle reste donc en place."
  case:
    title: Une dernière
    note: "Il ne reste qu’une carte d’une valeur : pas de doublet possible. Le boulier dit laquelle."
  dead:
    title: Une carte morte
    note: Les quatre sont sorties. La carte s’assombrit, et une mise sur elle seule est rendue.
  hock:
    title: Le hock
    note: La carte au fond de la boîte est montrée, mais ne joue pas. Toutes les mises sont rendues.
  hockelty:
    title: Hockelty
    note: Dans cette maison, la banque prend les mises sur la carte restée au fond de la boîte.
  parlay:
    title: Un paroli
    note: Pour rejouer un gain, appuyez sur votre pile avant le prochain coup.

bet:
  or: "{some} ou {last}"
  to_win: "{amount} sur {win}, côté gagnant"
  to_lose: "{amount} sur {lose}, côté perdant"
  both_ways: "{amount} sur {win}, côté gagnant, ou {lose}, côté perdant"
  call: "{amount} sur l’annonce : {order}"

panel:
  odd:
    title: Impair
    rule: Impair gagne, pair perd
    bet: "{amount} que les cartes impaires gagnent et que les paires perdent"
    coppered: "{amount} que les cartes impaires perdent et que les paires gagnent"
  even:
    title: Pair
    rule: Pair gagne, impair perd
    bet: "{amount} que les cartes paires gagnent et que les impaires perdent"
    coppered: "{amount} que les cartes paires perdent et que les impaires gagnent"
  highs:
    title: Hautes
    rule: 8–K gagne, A–6 perd
    bet: "{amount} du 8 au roi côté gagnant, et de l’as au 6 côté perdant"
    coppered: "{amount} du 8 au roi côté perdant, et de l’as au 6 côté gagnant"
  lows:
    title: Basses
    rule: A–6 gagne, 8–K perd
    bet: "{amount} de l’as au 6 côté gagnant, et du 8 au roi côté perdant"
    coppered: "{amount} de l’as au 6 côté perdant, et du 8 au roi côté gagnant"
  high_card:
    title: Carte haute
    rule: La plus haute gagne
    bet: "{amount} que la plus haute des deux cartes gagne"
    coppered: "{amount} que la plus basse des deux cartes gagne"

slip:
  take: Reprendre {amount}
  bar: "Suspendue : cette mise passe le prochain coup"
  bar_until_lifted: "Suspendue : cette mise attend que vous la remettiez en jeu"
  unbar: Cette mise est de nouveau en jeu
  halve: "Moitié : cette mise ne joue que pour {amount}"
  unhalve: Toute la mise est de nouveau en jeu
  already_marked: Cette pile porte déjà cette pièce.
  token_needs_stack: Posez ceci sur une de vos piles.
  marker_needs_stack: Misez d’abord sur une carte. La marque en ajoute ensuite une seconde à cette mise.
  marker_next: Choisissez maintenant la carte où poser la marque.
  move_next: Choisissez maintenant sa nouvelle place.
  chip_first: Prenez d’abord un jeton sur le rebord, puis choisissez sa place.

refused:
  deal_over: La taille est finie. Appuyez sur Nouvelle taille.
  no_bet: Vous n’avez pas de mise ici.
  same_spot: La pile y est déjà.
  dead_card: "Cette carte est morte : les quatre sont sorties."
  not_last_turn: On ne peut annoncer que le dernier coup.
  impossible_call: Les cartes ne peuvent pas sortir dans cet ordre.
  nothing_to_parlay: Seule une mise qui vient de gagner peut faire paroli.
  parlay_limit: Cette mise a fait tous les parolis que permet la maison.
  short_purse: Vous n’avez que {purse} dans votre bourse.
  short_stack: Il n’y a pas autant dans la pile.
  under_minimum: La maison n’accepte pas moins de {minimum}.
  over_limit: "Limite dépassée : vous pouvez avoir {most} ici, pas plus."
  nothing_to_undo: Il n’y a rien à annuler depuis le coup précédent.

odds:
  decimal_mark: ","
  case: "Une dernière : la banque n’a aucun avantage sur cette carte"
  fair: "Chances égales : la banque n’a aucun avantage sur cette mise"
  edge: "Avantage de la banque : {cents}¢ par dollar, si le prochain coup décide"
  yours: "Votre avantage : {cents}¢ par dollar, si le prochain coup décide"
  call: "Une chance sur {orders} : la banque garde en moyenne {cents}¢ par dollar"
  call_fair: "Une chance sur {orders}, à la juste cote : la banque n’a aucun avantage"
  call_yours: "Une chance sur {orders} : vous gagnez en moyenne {cents}¢ par dollar"

stack:
  parlay: Paroli {amount}
  copper: Cuivre
  uncopper: Ôter le cuivre
  bar: Suspendre
  unbar: Remettre en jeu
  halve: Moitié
  unhalve: Jouer le tout
  heel: Incliner
  unheel: Redresser
  marker: Poser la marque
  unmark: Ôter la marque
  move: Déplacer
  take: Reprendre {amount}
  take_all: "Tout ôter : {amount}"
  hint:
    parlay: rejouer le gain
    copper: miser sur sa perte
    uncopper: miser sur son gain
    bar: la laisser hors jeu
    unbar: elle compte à nouveau
    halve: ne risquer que la moitié
    unhalve: risquer toute la pile
    heel: jouer la diagonale
    unheel: jouer les trois cartes
    marker: ajouter une carte éloignée
    unmark: ne jouer qu’une carte
    move: vers une autre place
  add: Ajouter {amount}

call:
  title: Annoncez le coup, à {odds}
  cat_hop: "Il reste une paire : un cat-hop, à {odds}"
  alike: Rouge ou noir, à {odds}
  odds: "{pays} contre {stake}"
  pick_first: Pour annoncer à {amount}, choisissez la carte qui sortira en premier. Sinon, Tirer.
  pick_second: Choisissez maintenant celle qui sortira en second.
  first: Première
  came: "Le coup : {order}"
  order: "{first}, puis {second}"
  red: rouge
  black: noir
  the_call: l’annonce
  to_layout: Retour au tableau
  open: Annoncer le coup
  placed: Votre annonce est faite. Tirez, ou annoncez un autre ordre.
  right: "Bien annoncé : vous gagnez {amount} !"
  guess:
    title: Devinez l’ordre
    pays: Si c’est juste, vos {amount} gagnent {won}.
    yours: Votre pari
    came: L’ordre était
  second: Seconde
  other_bets: Autres mises
  in_the_box: Encore dans la boîte

cloth:
  wins: Gagne
  loses: Perd
  split: Doublet
  to_lose: Côté perdant
  stands: Reste

token:
  barred: NON
  halved: ½

piles:
  soda: Soda
  loser: Perdante
  winner: Gagnante
  hock: Hock
  winners: Gagnantes
  losers: Perdantes
  soda_and_winners: Soda & écart
  soda_and_losers: Soda & écart

bank:
  fortune: Banque {amount}
  limit: Limite
  limits: "{minimum} à {limit}"
  running_limit: Paroli max. {amount}
  case_limit: Sur dernière {amount}
  turn: Coup {turn} sur {turns}
  deal: Taille {deal}

keeper:
  title: Boulier
  key: G gagné, P perdu, S soda, X doublet
  won: G
  lost: P
  soda: S
  split: X
  hock: H
  key_with_hock: G gagné, P perdu, H hock, X doublet

tab:
  title: La fiche
  pull: Fiche
  key: 1 gagné, 0 perdu, X doublet, • soda, – hock. Appuyez pour la ranger.

rail:
  purse: Votre bourse

# Buttons
control:
  deal: Tirer
  shuffle: Battre
  new_deal: Nouvelle taille
  run_on: Enchaîner
  undo: Annuler
  repeat: Répéter
  clear: Retirer
  copper: Cuivre
  bar: Suspendre
  halve: Moitié
  marker: Marque
  help: Règles
  explain: Qu’est-ce ?
  menu: Menu
  run_on_note: jusqu’à un résultat
  more_bets: Autres mises

button:
  done: Terminé
  previous: Précédent
  next: Suivant
  resume: Retour à la table
  how_to_play: Comment jouer
  settings: Réglages
  cash_in: Encaisser
  title: Menu principal
  quit: Quitter
  play_again: Rejouer
  watch: Revoir la nuit
  leave_lesson: Quitter la leçon
  stay: Continuer à jouer
  keep_circuit: Garder celle-ci
  circuit: La route
  set_out: En route
  next_night: Jouer une nuit
  go_on: Continuer
  in_play: Dans une autre fenêtre
  ride_on: Reprendre la route
  new_circuit: Nouvelle histoire
  open_bank: Ouvrir la banque
  close_bank: Fermer la banque
  leave_table: Partir
  raise_limit: La relever
  keep_limit: La limite reste
  take_seat: Prendre place
  next_round: Manche suivante
  watch_round: Revoir
  save_and_leave: Garder ma place
  once_more: Encore
  say_nothing: Ne rien dire
  work: Travailler
  call_it_a_night: Aller dormir
  notebook: Carnet
  lesson_again: Revoir la leçon
  not_tonight: Pas ce soir
  get_up: Quitter la table
  stay_here: Rester encore
  see_table: Voir la table
  deal_on: Encore une taille

# The playbill and its sheets
title:
  above: Ce soir, et tous les soirs
  name: Faro
  below: Défiez le tigre au grand jeu du Far West
  play_money: Ici, on ne joue pas d’argent réel.
  play: Jouer
  go_on: Continuer
  new_night: Nouvelle nuit
  how_to_play: Comment jouer
  lessons: Leçons
  gallery: La galerie
  house_rules: Règles maison
  company: Compagnie
  ledger: Registre
  settings: Réglages
  quit: Quitter
  kept: L’autre reste au registre
  circuit: La tournée
  bank: Tenir la banque
  brace: Le jeu truqué
  story: La Bague en or
  free: Jeu libre
  learning: Apprendre
  houses: Les six maisons
  back: Retour
  about:
    story: L’histoire, qui vous apprend le jeu
    free: Une table honnête, ou votre propre banque
    learning: Les leçons, la triche et le passé du jeu
    play: Prenez place à une table honnête
    houses: Une maison au choix, sans triche
    bank: Fixez la limite, et taillez
    lessons: Cinq, courtes, dès la première mise
    brace: Exercez-vous à démasquer la triche
    gallery: D’où vient le faro
    go_on: La soirée laissée en cours

help:
  title: Comment jouer
  bet:
    title: 1. Misez sur une carte
    text: Glissez un jeton sur une carte, ou choisissez le jeton puis la carte. La couleur ne compte pas.
  deal:
    title: 2. Appuyez sur Tirer
    text: "Deux cartes sortent : la première perd, la seconde gagne autant que la mise. Les autres mises restent. « Enchaîner » tire jusqu’à la vôtre."
  copper:
    title: 3. Ou posez le cuivre
    text: "Un cuivre sur votre pile inverse la mise : vous gagnez quand cette carte perd."
  split:
    title: 4. Gare au doublet
    text: Si les deux cartes ont la même valeur, la banque prend la moitié des mises sur celle-ci. C’est son avantage.
  between:
    title: Couvrez plusieurs cartes
    text: "Posez un jeton entre des cartes, derrière l’une d’elles ou sur un coin : elles s’éclairent. Glissez une pile hors du tableau pour la reprendre."
  tokens:
    title: Appuyez sur la pile
    text: Suspendez-la un coup, jouez la moitié, faites paroli ou marquez une carte éloignée. Le boulier compte les cartes sorties.
  last_turn:
    title: Annoncez le dernier coup
    text: À trois cartes de la fin, devinez l’ordre des deux suivantes et gagnez 4 contre 1. Encaissez quand vous voulez, par le menu.
  bankers_turn: Le dernier coup

settings:
  title: Réglages
  volume: Volume
  music: Musique
  plain_signs: Indices
  speed: Cadence
  reduced_motion: Animation
  plain_layout: Tableau
  odds_line: Chances
  larger_text: Texte
  fullscreen: Écran
  language: Langue
  choice:
    subtle: Tels quels
    named: Nets et nommés
    slow: Lente
    normal: Normale
    fast: Rapide
    full: Complète
    reduced: Réduite
    every_spot: Complet
    plain: "Simple : sans coins"
    shown: Affichées
    hidden: Masquées
    usual: Normal
    larger: Plus grand
    window: Fenêtre
    whole_screen: Plein écran
    lamplight: À la lampe
    high: Élevé
    silent: Non
    spoken: À voix haute
  about:
    music: Piano, banjo et violon
    plain_signs: Comment se voit la triche
    volume: Jetons, cartes et la salle
    speed: Le rythme de chaque coup
    reduced_motion: Si jetons et cartes glissent
    plain_layout: Où un jeton peut se poser
    odds_line: Les chances de chaque mise
    larger_text: La taille des caractères
    fullscreen: Aussi avec F11
    language: Pour toute la table aussi
    high_contrast: Fonds unis et lettres simples
    speech: Aussi avec la touche V
  high_contrast: Contraste
  speech: Voix

rules:
  saloon:
    title: Saloon
    about: Le jeu honnête de l’Ouest américain, d’après le Hoyle de Foster.
    short: le jeu habituel
  maskelyne:
    title: Maskelyne
    about: "Tel que J. N. Maskelyne le décrit en 1894 : la gagnante sort d’abord."
    short: la première carte gagne
  quinn:
    title: Quinn
    about: Tel que J. P. Quinn, joueur repenti, le décrit en 1890.
    short: parolis à volonté
  hockelty:
    title: Hockelty
    about: Un jeu plus ancien, où la carte du fond revient à la banque. On en garde le paiement, non tous les usages.
    short: la banque prend le hock
  stuss:
    title: Stuss
    about: Un rude cousin du faro. On en garde le paiement, non tous les usages.
    short: le doublet prend tout
  pharaon:
    title: Pharaon
    about: Le jeu de la cour de France. On en garde les paiements, non tous les usages.
    short: ni soda, ni annonce

terms:
  title: Règles de la maison
  limits: Misez de {minimum} à {limit} par carte.
  case_limit: Sur une dernière, la limite est de {amount}.
  parlays:
    counted: Paroli permis {count} fois de suite, jusqu’à {amount}.
    unlimited: Parolis à volonté, jusqu’à {amount}.
    none: Pas de paroli.
  first_card:
    loses: La première carte d’un coup perd, la seconde gagne.
    wins: La première carte d’un coup gagne, la seconde perd.
  split:
    half: Sur un doublet, la banque prend la moitié de la mise.
    all: Sur un doublet, la banque prend toute la mise.
  high_card_pair:
    push: Sur Carte haute, une paire ne gagne ni ne perd.
  bar:
    until_lifted: Une mise suspendue attend d’être remise en jeu.
  hock:
    bank: La banque prend les mises sur la carte du fond de la boîte.
  no_soda: Ni soda ni annonce. Au 26e coup, une mise ne peut que perdre.
  calls: Une annonce juste paie {call}, ou {cat_hop} sur un cat-hop, qui a une paire.
  shown:
    half: "Doublet : la moitié"
    all: "Doublet : tout"
    call: L’annonce paie {odds}
    no_call: Pas d’annonce
  in_red: "En rouge : ce qui diffère du jeu de saloon."
  in_use: Votre prochaine nuit se joue selon ces règles.

company:
  title: La compagnie
  seated: À votre table
  choose: Choisissez un portrait pour lire sa fiche.
  standing: Au comptoir
  empty: Place libre
  seat: Offrir une place
  excuse: Congédier
  full: Plus de place. Congédiez d’abord quelqu’un.

punter:
  system: Son système
  tonight: Ce soir
  so_far: "A pris place avec {purse}. Mises gagnées : {won}. Perdues : {lost}. Doublets : {splits}."

system:
  picks:
    random: Mise sur la première carte qui lui vient à l’esprit.
    favourite: "Reste fidèle à sa favorite tant qu’elle dure : {spots}."
    groups: "Couvre plusieurs cartes d’une seule pile : {spots}."
    cases: Attend la dernière d’une valeur, qui ne peut faire doublet.
    three_on_a_side: Joue chaque dernière pour que sa valeur finisse à trois d’un côté et une de l’autre.
    break_even: Joue chaque dernière pour que sa valeur finisse sur un nombre pair de gains.
    colours: Mise sur une dernière si la précédente de sa valeur était de la teinte de la première carte de la taille ; sinon, pose le cuivre.
    both_ends: Mise aux deux bouts du tableau, et pose le cuivre au milieu.
    follow: Imite la personne qui mise le plus, même vous.
    oppose: Joue contre la personne qui mise le plus, même vous.
    at_once: A jusqu’à {count} mises à la fois.
    one_at_a_time: N’a qu’une mise à la fois.
    tab: Tient sa fiche, et suit le côté où sortent les cartes des deux bouts.
    needle: Pose le cuivre sur les figures dès que l’aiguille bouge au flanc de la boîte.
  stakes:
    flat: Mise {amount}.
    minimum: Mise le minimum permis par la maison.
    doubling: Double la mise après chaque perte, et recommence après un gain.
    progression: Monte d’un cran après une perte, descend d’un cran après un gain.
    parlay: Rejoue un gain deux fois, puis recommence.
    fraction: Risque {percent} % de sa bourse à chaque mise.
    most: Ne mise jamais plus de {amount}.
  habit:
    coppers: Aime poser le cuivre, pour gagner quand la carte perd.
    bars: Aime suspendre une mise, le temps d’un coup.
    halves: Aime ne jouer que la moitié d’une mise.
    parlays: Aime rejouer ses gains.
    calls: Aime annoncer le dernier coup.
  leaves:
    ahead: Se lève après {amount} de gains.
    behind: Se lève après {amount} de pertes.

summary:
  cashed_in: Vous encaissez
  broke: Vous êtes à sec
  bank_broken: Vous faites sauter la banque !
  dawn: L’aube
  verdict:
    ahead: Vous sortez plus riche de {amount}. Le tigre voudra sa revanche.
    behind: La nuit vous a coûté {amount}.
    level: Vous repartez avec ce que vous aviez en entrant.
    broke: Le tigre a croqué vos {amount}. Il y aura d’autres nuits.
    bank_broken: Le banquier retourne sa boîte. Il n’a plus de quoi payer.
  ask:
    title: Encaisser ?
    text: Vous partez avec {amount}, et cette nuit s’achève. Ou gardez votre place, pour reprendre plus tard.
  others_broke_bank: La banque a sauté

ledger:
  title: Le registre
  empty: Aucune nuit n’est encore inscrite. Le tigre attend.
  sat_down_with: À l’arrivée
  left_with: Au départ
  deals: Tailles jouées
  nights: Nuits jouées
  best_win: Meilleur gain
  banks_broken: Banques sautées
  net: Gain ou perte
  predicted: Selon les chances
  luck: Part du hasard
  by_turn: Votre argent, coup par coup
  by_night: Gain ou perte, nuit après nuit
  ending:
    open: Table quittée
    cashed_in: Jetons encaissés
    broke: À sec
    bank_broken: La banque a sauté
    dawn: Jusqu’à l’aube
    others_broke_bank: D’autres l’ont fait sauter
    called_brace: "Verdict : truqué"
    called_square: "Verdict : honnête"
    shown_door: Mise à la porte
    called_right: Verdict juste
    called_wrong: Verdict erroné
  column:
    when: Date
    where: Table
    how: Issue
    net: Solde
  all: Toutes les nuits
  adding: "Le commis fait les comptes : {count} nuits sur {nights}."
  taken: Cette nuit est finie, ou se joue dans une autre fenêtre.
  mode:
    bank: À la banque
    brace: Jeu truqué
    story: Dans l’histoire
  right_calls: Boîtes bien jugées
  saved: Sauvé des tricheurs
  points: Points de flair

replay:
  play: Lecture
  pause: Pause
  back: Reculer
  step: Un coup
  pace: Vitesse × {pace}
  export: Exporter
  leave: Quitter
  where: Taille {deal}, coup {turn}
  exported: La taille {deal} est enregistrée sous forme de script.
  not_begun: "La taille {deal} n’a pas commencé : il n’y a rien à exporter."
  not_exported: Le script n’a pas pu être enregistré.

notice:
  damaged: Une sauvegarde était abîmée. Elle a été mise de côté, sans rien en effacer.
  newer: Un fichier vient d’un Faro plus récent. Il a été mis de côté, tel quel.
  cannot_save: Sauvegarde impossible pour l’instant. Le jeu continue, mais cette nuit risque d’être perdue.
  unreadable: Cette nuit est illisible
  content: Un fichier de votre dossier de contenu contient une erreur et n’est pas utilisé. Le reste l’est.
  no_speech: Aucun service vocal ne répond. Le jeu continue sans voix.

calendar:
  weekday:
    1: lundi
    2: mardi
    3: mercredi
    4: jeudi
    5: vendredi
    6: samedi
    7: dimanche
  month:
    1: janvier
    2: février
    3: mars
    4: avril
    5: mai
    6: juin
    7: juillet
    8: août
    9: septembre
    10: octobre
    11: novembre
    12: décembre
  date: "{weekday} {day} {month}"
  span: de {opens} à {closes}
  today: Aujourd’hui
  yesterday: Hier
  short_date: "{day} {month} {year}"
  short_month:
    1: janv.
    2: févr.
    3: mars
    4: avril
    5: mai
    6: juin
    7: juil.
    8: août
    9: sept.
    10: oct.
    11: nov.
    12: déc.

# The circuit, lessons and gallery
circuit:
  title: La route du Comstock
  free_play: Jeu libre
  limits: Mises de {minimum} à {limit}
  sign:
    here: Vous êtes ici
    stake: Entrée dès {amount}
    passed: Étape franchie
  goal:
    title: Le but
    onward: Pour avancer, réunissez {amount} ou faites sauter la banque.
    last: Faites sauter cette banque avant l’aube pour gagner la tournée.
  best:
    title: Votre record
    none: Aucune nuit n’a encore été jouée sur cette route.
    won: Victoire complète
    sum: "{place}, avec {amount}"
    wins: "Tournées gagnées : {count}"
    line: "Record : {place}"
  plate:
    stake: But {amount}
    bank: Ruinez la banque
    deal: Taille {deal} sur {deals}
  have_stake: Vous avez la somme ! {house} vous attend.
  may_stay: Appuyez sur Avancer pour partir avec, ou continuez à vos risques.
  move_up: Avancer
  outcome:
    has_stake:
      title: Vous avancez
      text: "Vous avez la somme, et la diligence est à la porte. Prochain arrêt : {house}."
    broke_bank:
      title: Vous faites sauter la banque !
      text: "On retourne la boîte, et la nouvelle galope devant vous. Prochain arrêt : {house}."
    others_broke_bank:
      title: La banque a sauté
      text: "Vous en avez eu moins de la moitié : l’honneur n’est pas pour vous. Elle rouvre demain soir."
    won:
      title: Vous gagnez la tournée !
      text: La dernière banque de la route a sauté. Vous partez avec {amount}, et le registre s’en souviendra.
    ruined:
      title: Vous êtes à sec
      text: Cette tournée est finie. Un ami vous prête {amount} et une mule, et une autre commence.
  ask:
    title: Recommencer l’histoire ?
    text: Vous renoncez à vos {purse} et repartez avec {amount}. Vous gardez votre carnet et votre record.

lesson:
  title: Leçons
  none: Il n’y a pas de leçon ici.
  number: Leçon {number}
  step: Étape {step} sur {steps}
  finished: Terminée
  closing: La leçon est finie. Bien joué.
  onward: Continuer
  next: Leçon suivante
  done: Terminé
  do_it: Faites-le pour moi
  nudge:
    read: Ici, il suffit de lire. Appuyez sur « {button} » quand vous voudrez.
    deal: Laissez les mises comme elles sont, et appuyez sur Tirer.
    not_yet: Pas encore. Faites d’abord ce que montre la main.
    chip: Presque ! Prenez cette fois le jeton de {amount}.
    place: Pas là, cette fois. La main montre l’endroit.
    call: "Bonne idée, mais cette fois annoncez ceci : {order}."
    other: Gardez cela pour plus tard. Faites ce que montre la main.
  offer:
    title: Vous débutez au faro ?
    text: Le banquier vous l’apprend en une minute.
    take: Suivre la première leçon
  take_seat: À vous !

gallery:
  title: Galerie
  none: Il n’y a pas de panneau ici.
  source: "Source : {source}"

# "What is this?"
explain:
  prompt: Appuyez sur un objet pour savoir ce que c’est, ou sur Terminé pour reprendre.
  dealer:
    title: Le banquier
    text: Il tire les cartes et tient la banque. Ce que vous gagnez sort de sa propre fortune.
  speech:
    title: Ce que dit le banquier
    text: Il nomme ici la perdante et la gagnante de chaque coup. Dessous, il dit ce que cela change pour vous.
  soda:
    title: La soda
    text: "C’est la première carte visible dans la boîte. Tout le monde l’a vue : elle ne gagne ni ne perd."
  soda_pile:
    title: Le tas de la soda
    text: La soda, première carte montrée, est dessous, en travers. Chaque carte qui a joué dans la boîte vient dessus.
  spent_pile:
    title: Les cartes jouées
    text: Chaque carte qui a joué dans la boîte vient ici. Aucune ne revient avant qu’on batte le paquet.
  loser_pile:
    title: La perdante
    text: La première carte de chaque coup vient ici, et perd. La banque prend les mises sur cette valeur, sauf celles au cuivre.
  winner_pile:
    title: La gagnante
    text: Dans cette maison, la première carte de chaque coup vient ici, et gagne. Une mise sur cette valeur rapporte autant.
  box:
    title: La boîte
    text: "Le paquet est là-dedans, et les cartes sortent une à une. Deux cartes font un coup : l’une perd, l’autre gagne."
  winner_box:
    title: La gagnante, dans la boîte
    text: La carte qui reste visible dans la boîte gagne le coup. Une mise sur cette valeur rapporte autant.
  loser_box:
    title: La perdante, dans la boîte
    text: Dans cette maison, la carte visible dans la boîte perd. La banque prend les mises sur cette valeur, sauf celles au cuivre.
  hock:
    title: Le hock
    text: "C’est la carte du fond de la boîte : on la montre sans la jouer. La taille est finie, et les mises sont rendues."
  hockelty:
    title: Le hock
    text: "C’est la carte du fond de la boîte : on la montre sans la jouer. Ici, la banque prend les mises sur elle : c’est le hockelty."
  split:
    title: Un doublet
    text: "Les deux cartes de ce coup avaient la même valeur. La banque prend sa part des mises sur celle-ci : c’est son avantage."
  stand_off:
    title: Un coup nul
    text: Votre mise couvrait la perdante et la gagnante. Elle ne gagne ni ne perd.
  rack:
    title: Le casier à jetons
    text: La banque range ici ses jetons, appelés « checks ». S’il n’en reste plus, elle saute et la nuit s’achève.
  limit_card:
    title: La limite
    text: C’est le moins et le plus que l’on peut avoir sur une carte. Les gains rejoués peuvent monter jusqu’à la limite du paroli.
  case_keeper:
    title: Le boulier
    text: Ce cadre compte les cartes sorties de la boîte. Il a une tige par valeur et une boule par carte.
  beads:
    title: Les boules
    text: Une boule glisse chaque fois que sort une carte de cette valeur. La lettre dessous dit ce que cette carte a fait.
  case:
    title: Une dernière
    text: "Il ne reste qu’une carte de cette valeur dans la boîte. Elle ne peut faire doublet : les joueurs prudents l’attendent."
  dead:
    title: Une carte morte
    text: Les quatre cartes de cette valeur sont sorties. On n’y mise plus avant la prochaine taille.
  tab:
    title: La fiche
    text: Les joueurs notaient la taille sur ce papier. On y voit comment chaque carte est sortie, valeur par valeur.
  seat:
    title: Un ponte
    text: On appelle ponte quiconque mise contre la banque. Ses jetons portent une lettre et ne changent rien à vos gains.
  purse:
    title: Votre bourse
    text: C’est l’argent qu’il vous reste à miser. Vos gains y sont versés, et tout est pour de faux.
  slip:
    title: Le billet
    text: Quand vous tenez un jeton au-dessus du tableau, un billet décrit ici la mise. Si elle est refusée, il dit pourquoi.
  rail:
    title: Le rebord
    text: C’est le côté des joueurs. Tout ce qu’il faut pour jouer s’y trouve.
  board:
    title: Le tableau
    text: On mise sur ce tapis, qui montre une carte de chaque valeur. La place du jeton dit quelles cartes il joue.
  clock:
    title: Le temps qui reste
    text: "On voit ici ce qu’il reste à jouer. Rien ne bouge tant qu’on ne tire pas : prenez votre temps."
  card:
    title: Une carte du tableau
    text: Un jeton ici parie que cette valeur gagnera avant de perdre. La couleur ne compte pas.
  between:
    title: Entre deux cartes
    text: Un jeton ici joue les deux cartes. La première qui sort décide de la mise.
  behind:
    title: Derrière une carte
    text: Un jeton ici joue cette carte et ses deux voisines. La première qui sort décide de la mise.
  corner:
    title: Un coin extérieur
    text: Un jeton ici joue cette carte et celle qui est deux places plus loin. Il saute celle du milieu.
  inner_corner:
    title: Un coin intérieur
    text: Un jeton ici joue cette carte, sa voisine de ce côté et celle d’en face. Incliné, il joue cette carte et celle en diagonale.
  amid:
    title: Au milieu des cartes
    text: Un jeton ici joue toutes les cartes qui l’entourent. La première qui sort décide de la mise.
  pot:
    title: Le pot
    text: Un jeton ici joue le six, le sept et le huit. Le premier qui sort décide de la mise.
  odd:
    title: Impair
    text: On parie que les cartes impaires gagnent et que les paires perdent. L’as, le valet et le roi sont impairs.
  even:
    title: Pair
    text: On parie que les cartes paires gagnent et que les impaires perdent. La dame est paire.
  highs:
    title: Hautes
    text: On parie que les cartes du huit au roi gagnent, et que celles de l’as au six perdent. Le sept ne compte pas.
  lows:
    title: Basses
    text: On parie que les cartes de l’as au six gagnent, et que celles du huit au roi perdent. Le sept ne compte pas.
  high_card:
    title: Carte haute
    text: On parie que la carte gagnante sera plus haute que la perdante. L’as est la plus basse.
  stack:
    title: Votre pile
    text: "C’est votre mise : elle reste jusqu’à ce qu’un coup en décide. Entre deux coups, vous pouvez la déplacer, la grossir ou la reprendre."
  others_stack:
    title: La mise d’un autre ponte
    text: La lettre et la couleur disent à qui elle est. Elle se règle avec la banque et ne vous coûte rien.
  parlay:
    title: Un paroli
    text: "Une pile qui vient de gagner peut recevoir son gain : c’est un paroli. Elle peut alors dépasser la limite ordinaire."
  heel:
    title: Une pile inclinée
    text: Cette pile penche vers la carte en diagonale. Elle joue cette carte et celle où elle est posée.
  chip:
    title: Un jeton
    text: Son nombre dit ce qu’il vaut. Glissez-le sur une carte pour miser, ou appuyez dessus, puis sur la carte.
  copper:
    title: Le cuivre
    text: "Sur une pile, il inverse la mise : vous gagnez quand la carte perd. Les premiers étaient des cents de cuivre."
  bar:
    title: Suspendre
    text: Une pile suspendue reste sur le tableau sans jouer. Tant qu’elle porte cette pièce, elle ne gagne ni ne perd.
  halve:
    title: Moitié
    text: Avec ceci sur une pile, seule la moitié joue. L’autre moitié est à l’abri tant que vous ne l’ôtez pas.
  marker:
    title: La marque
    text: Elle ajoute une carte éloignée à une de vos mises. Une seule pile joue alors les deux cartes.
  deal:
    title: Tirer
    text: Le banquier tire le coup suivant, soit deux cartes. Après le dernier coup, il commence une nouvelle taille.
  run_on:
    title: Enchaîner
    text: Le banquier tire jusqu’à ce qu’une de vos mises soit décidée. Appuyez n’importe où pour l’arrêter plus tôt.
  undo:
    title: Annuler
    text: Ce bouton annule votre dernier geste. Il ne peut pas annuler un coup.
  repeat:
    title: Répéter
    text: Ce bouton remet les dernières mises qui ont quitté le tableau, sauf celles qui ne sont plus permises.
  clear:
    title: Retirer
    text: Ce bouton ôte toutes vos mises du tableau. L’argent retourne dans votre bourse.
  help:
    title: Comment jouer
    text: Ce bouton ouvre les règles, sur une page. Le jeu vous attend.
  menu:
    title: Menu
    text: Ce bouton ouvre les autres choix, comme quitter la table. Le jeu vous attend.
  language:
    title: Langue
    text: Ce bouton change la langue de tous les textes. Votre partie reste telle quelle.
  text_size:
    title: Taille du texte
    text: Ce bouton agrandit le texte. Appuyez encore pour revenir à la normale.
  reach:
    title: Table abaissée
    text: Les cartes et les boutons descendent en bas de l’écran. Appuyez encore pour les remonter.
  more_bets:
    title: Autres mises
    text: Ce bouton ouvre le reste du tableau. Vous pouvez alors jouer plusieurs cartes avec un jeton.
  motion:
    title: Animation
    text: Les cartes et les jetons cessent de glisser. Appuyez encore pour les animer.
  sound:
    title: Son
    text: Ce bouton règle le son. Tout ce qui s’entend se voit aussi.
  done:
    title: Terminer
    text: Ce bouton met fin à votre partie. La table est alors prête pour le joueur suivant.
  leave:
    title: Quitter
    text: Vous quittez la table. Vous pouvez revenir quand vous voulez.
  do_it:
    title: Faites-le pour moi
    text: Le banquier joue cette étape à votre place. Puis la leçon continue.
  call:
    title: Annoncer le coup
    text: Quand il reste trois cartes, on peut miser sur l’ordre des deux suivantes. Une annonce juste rapporte plus que la mise.
  cat_hop:
    title: Un cat-hop
    text: "Deux des trois dernières cartes font une paire : il n’y a que trois ordres. L’annonce est plus facile, et paie moins."
  alike:
    title: Trois pareilles
    text: Les trois dernières cartes ont la même valeur. On annonce les deux suivantes par rouge ou noir.
  last_three:
    title: Une des trois dernières
    text: Ces cartes sont encore dans la boîte, dans un ordre inconnu. Choisissez-en deux, l’une après l’autre, pour annoncer.
  order:
    title: Un ordre
    text: C’est une des façons dont les deux cartes peuvent sortir. Un jeton ici ne gagne que si elles sortent ainsi.
  call_brace:
    title: Truqué !
    text: Appuyez si vous pensez que le banquier triche. La manche s’arrête, et la boîte est ouverte.
  call_square:
    title: Honnête
    text: Appuyez si vous pensez que le jeu est honnête. La manche s’arrête, et la boîte est ouverte.
  you_deal:
    title: Vous taillez
    text: Ce soir, vous tirez les cartes et vous êtes la banque. Vous payez chaque gain et ramassez chaque perte.
  draw:
    title: Tirer
    text: Tire la carte suivante de la boîte. Vous pouvez aussi la faire glisser.
  let_it_run:
    title: Enchaîner
    text: Tire les coups pour vous, et s’arrête au moindre tumulte. Appuyez encore pour arrêter.
  fortune:
    title: Votre fortune
    text: Votre casier, moins loyer et dédommagements, plus ce qu’ont rendu les tricheurs. La courbe suit votre nuit depuis le trait rouge.
  explore:
    title: Explorer
    text: Montre ce qu’il y a d’autre à voir et à essayer. Vos mises vous attendent.
  take_back:
    title: Reprendre
    text: Remet votre dernier jeton dans votre bourse. Appuyez encore pour le précédent.
  notebook:
    title: Votre carnet
    text: Il suit le sort des mises révélatrices à cette table, et les signes notés. Appuyez dessus pour étudier chaque truc.
  lookout:
    title: Le guetteur
    text: Gagner remplit sa jauge, sauf s’il regarde ailleurs, et perdre ou miser petit le calme. Passé le trait, la triche peut cesser, et au bout, c’est la porte.
  look_again:
    title: Revoir
    text: Montre le dernier coup ou le mélange, de près et au ralenti. Regarder ne coûte rien.
  call_it:
    title: Verdict
    text: Nommez tout haut le truc du banquier. Voir juste rapporte ; se tromper coûte davantage.
  second_look:
    title: Revoir
    text: Remontre lentement le dernier coup. Si une mise ou un cuivre a bougé avant la paie, accusez son joueur.
  contrast:
    title: Contraste élevé
    text: Les fonds deviennent unis et le texte plus net. Appuyez encore pour revenir à la normale.
  own_rail:
    title: La place d’un joueur
    text: Chaque joueur a sa couleur et sa bourse. Touchez une place libre, puis glissez ses jetons sur les cartes.

# Be the bank, and the brace game
banker:
  title: À vous la banque
  story: Ce soir, vous tenez la banque, et les {fortune} du casier sont à vous. L’avantage aussi, mais il est mince. Une limite haute rapporte plus, et peut vous ruiner avant l’aube.
  minimum: Minimum
  limit: Limite
  draws: "Cette limite attire les flambeurs, qui misent tout ce que vous permettez : {names}."
  draws_none: Aucun flambeur ne traversera la rue pour cette limite. La nuit sera calme.
  you: Vous
  fortune: Votre fortune
  deal_of: Taille {deal} sur {deals}
  at_stake: "{amount} sur le tapis"
  draw: Tirer
  run: Enchaîner
  stop: Arrêter
  pause: "« Fermer la banque » finit la nuit : vous gardez votre fortune et voyez le bilan. « Partir » quitte la table sans bilan."
  prompt:
    dealing: Appuyez sur la boîte, ou faites glisser la carte du dessus.
    first_loses: Cette carte perd. Tirez-la pour montrer la gagnante.
    first_wins: Cette carte gagne. Tirez-la pour montrer la perdante.
    over: Appuyez sur la boîte pour ramasser les cartes.
    opening: Appuyez sur la boîte pour battre les cartes.
  result:
    take: Vous ramassez {taken}.
    pay: Vous payez {paid}.
    both: Vous ramassez {taken} et payez {paid}.
  broken: Vous n’avez plus de quoi payer.
  request:
    title: "{name} se penche vers vous"
    weigh: Elle vaudrait pour tous, jusqu’à l’aube. Vous avez {fortune}, et une telle mise en représente {percent} %.
    says:
      1: "« C’est un jeu de gagne-petit. Montez-vous la limite à {limit} ? »"
      2: "« Je ne joue pas pour des haricots. Mettez-la à {limit}. »"
      3: "« La nuit s’achève. Avez-vous le cran d’aller à {limit} ? »"
    at: À {limit}
    earns: Rapporte environ {amount}
  raised: "{name} insiste : vous montez la limite à {limit}."
  end:
    dawn: À l’aube, la banque tient
    bank_broken: Votre banque a sauté
    cashed_in: Vous fermez la banque
  verdict:
    lucky: L’avantage de la banque, {cents}¢ par dollar, a rapporté {edge}. La chance a ajouté {luck}.
    unlucky: L’avantage de la banque, {cents}¢ par dollar, a rapporté {edge}. La malchance a pris {luck}.
  account:
    opened_with: À l’ouverture
    limit: Votre limite
    raised_to: Relevée à
    decided: Mises décidées
    edge: Part de l’avantage
    luck: Part du hasard
    closed_with: À la fermeture
    decisions: Vos décisions
  by_turn: Votre fortune, coup par coup
  ruin:
    title: Le risque de ruine
    share: "{percent} %"
    told: Sur {nights} nuits simulées à {limit} de limite, la banque a sauté {broken} fois.
    key: Chaque marque est une nuit. En brun, la banque a sauté.
  several_deals: La nuit dure {deals} tailles.
  one_deal: Vous tirez le jeu une seule fois.
  net:
    ahead: Vous gagnez {amount}.
    behind: Vous perdez {amount}.
    level: Vous êtes quitte.
  lease:
    yours: À vous de dire qui s’assoit, combien l’on mise et quand fermer. Et surveillez leurs mains.
    rent: La table se loue {rent} la taille.
    rise: Le loyer monte de {rise} à chaque fois.
  door:
    title: Qui faites-vous asseoir ?
    free: La place {seat} sur {seats} est libre. Vous avez {fortune}.
    go: Placer
    money: Apporte {purse}, mise {stake}
    seat: Asseoir {name}
  way:
    cases: Ne mise que sur la dernière carte d’une valeur, qui ne fait jamais doublet.
    flat: Joue une carte à la fois, et tombe rarement sur un doublet.
    groups: Couvre plusieurs cartes d’une pile, et subit bien des doublets.
    caller: "Joue une carte et annonce toujours le dernier coup : le meilleur pari pour la banque."
    plunger: Mise la limite sur deux cartes, et en voudra plus. Rapporte gros, et peut faire sauter la banque.
  repute:
    vouched: Le patron répond de son honnêteté.
    unknown: Personne n’en dit ni bien ni mal.
    suspect: On lui prête des mains trop lestes.
  another:
    title: Continuer, ou fermer ?
    where: Voici la taille {deal} sur {deals}. Si vous fermez, vous gardez {fortune}.
    worth: Ce qu’elle devrait rapporter
    rent: Le loyer
    left: Il vous reste
  risk:
    chance: La ruine {percent} fois sur 100
    slight: Presque aucun risque de ruine
    price: Comptez ce risque pour {amount}.
    in_a_deal: La ruine en cette taille
  commotion:
    1: Un verre se renverse, et tous se retournent.
    2: Une manche frôle le tapis.
    3: Quelqu’un crie au comptoir.
    hint: Une mise a-t-elle bougé ? Revoyez pour accuser, ou continuez.
  look:
    watch: Rien ne bouge avant la paie.
    accuse: Accuser {name}
    stakes: Un tricheur rembourse et sort. Un innocent doit être dédommagé, et s’en va.
  charge:
    right: Bien vu ! {name} prend la porte.
    right_money: Vous récupérez {amount}.
    wrong: "{name} n’avait pas triché, et s’en va."
    wrong_money: La paix vous coûte {amount}.
  part:
    seating:
      title: Vos joueurs
      about: L’avantage sur leurs mises.
    limit:
      title: Relever la limite
      about: Ce que les hausses vous ont rapporté.
    closing:
      title: La fermeture
      about: Le loyer de vos tailles.
    cheats:
      title: Les tricheurs
      about: Ils ont pris {stolen}, et vous avez récupéré {back}.
  no_cheats: Personne n’a triché.
  sound: "Bons choix : {sound} sur {count}."
  grade:
    good: Bien jugé
    fair: Passable
    poor: Mal jugé
    none: Rien à décider
  fault:
    seat: Avant la taille {deal}, {best} valait mieux que {chosen}.
    raise: La hausse de la taille {deal} ne valait pas le risque de ruine.
    keep: À la taille {deal}, vous pouviez la relever.
    deal: La taille {deal} ne valait pas son loyer et son risque.
    close: La taille {deal} en valait encore la peine.
    missed: "Jamais pris : {names}."
    wronged: "Accusés à tort, pour {amount} : {names}."

brace:
  title: Cette boîte est-elle honnête ?
  story: "Ici, quatre jeux sur cinq sont truqués. Jouez une taille, appuyez sur chaque signe repéré, puis nommez le jeu. Un banquier honnête a aussi des tics : un seul signe ne prouve rien."
  splits_prove_little: "Les doublets prouvent peu : un paquet honnête en donne quatre ou plus environ une taille sur dix-sept."
  square: Honnête
  crooked: Truqué
  tell:
    shuffle:
      title: Un mélange parfait
      text: Battues honnêtement, les cartes tombent par paquets inégaux. Pour des doublets, on les tresse une à une.
    edge:
      title: Un bord double
      text: Une boîte truquée lâche deux cartes pour une, contre la plus grosse mise. Regardez la carte tirée.
    bead:
      title: Une boule en retard
      text: Le teneur du boulier est complice. Il attend un signe, et pousse la boule quand personne ne regarde.
  close_up: Le mélange, vu de côté
  dealer:
    boast: Ici, on joue franc jeu.
    watch: Appuyez sur Battre, et regardez mes mains.
    your_call: Alors, ma boîte est-elle honnête ? À vous de juger.
  call:
    brace: Truqué !
    square: Honnête
  pause: Partez sans verdict, et la boîte gardera son secret.
  verdict:
    right:
      honest: "Exact : la boîte était honnête"
      brace: "Exact : la boîte était truquée"
      stacked: "Exact : le paquet était préparé"
    wrong:
      honest: "Erreur : la boîte était honnête"
      brace: "Erreur : la boîte était truquée"
      stacked: "Erreur : le paquet était préparé"
  how:
    honest: Une boîte honnête n’a rien à cacher. Des ressorts pressent le paquet contre le couvercle, et la fente ne laisse passer qu’une carte. À cette table, tout n’était que hasard.
    brace: Quand la plus grosse mise d’un coup allait gagner, le banquier pressait le bouton. Deux cartes sortaient pour une, et la gagnante devenait perdante. Le complice corrigeait ensuite le boulier.
    unworked: La boîte était truquée, mais le banquier n’avait pas encore pressé le bouton. Il guettait une grosse mise sur le point de gagner.
    stacked: La boîte était honnête, mais pas le paquet. Un mélange parfait a réuni des paires, pour quatre ou cinq doublets par taille. Un paquet honnête en donne trois en deux tailles.
    stripped: "La boîte était honnête, mais les cartes biseautées. Le banquier a séparé les bouts des cartes du milieu, puis les a intercalés : chaque sorte restait d’un même côté."
    needle: Le paquet était honnête, mais chaque figure pressait un ressort. Quand une figure allait perdre, une aiguille sortait de la boîte, et le compère misait.
  label:
    window: La carte du dessus se voit par le couvercle.
    slit: La fente ne passe qu’une carte.
    springs: Des ressorts soulèvent le paquet.
    solid: Les parois et le fond sont pleins.
    stud: Un bouton se cache sous le pouce.
    lever: Il pousse un levier dans le double fond.
    lip: Le bord de la fente s’abaisse.
    two: Deux cartes sortent pour une.
    trimmed: Les cartes rognées se sentent au toucher.
    halves: On coupe en deux moitiés jumelles.
    weave: On les tresse, carte par carte.
    pairs: Les paires sortent en doublets.
    wedge: Les cartes sont taillées en biseau.
    ends: Les cartes choisies sont mises tête-bêche.
    pulled: On peut les tirer d’un seul geste.
    run_in: On les glisse entre les autres.
    court: Une figure est un peu plus large.
    spring: Elle presse un fin ressort.
    arm: Le ressort fait pivoter un bras.
    pin: Le bras pousse l’aiguille.
  account:
    splits: Doublets jusqu’au coup {turns}
    net: Gain ou perte
    predicted: Selon les chances
    sleights: Tricheries
    cost_table: Volé à la table
    cost_you: Volé sur vos mises
    saved: Sauvé par votre verdict
    right: Verdicts justes
    saved_in_all: Sauvé en tout
  of: "{right} sur {rounds}"
  next_sleight: Truc suivant
  mark:
    even: "Le mélange était trop parfait : une carte de chaque côté, d’un bout à l’autre."
    ragged: "Le mélange était honnête : les cartes tombaient par paquets."
    brace: "Tricherie {number} sur {count} : {card} aurait dû gagner."
    stacked: Doublet {number} sur {count} du paquet préparé.
    tag:
      brace: Deux en une
      stacked: Préparé
  cost:
    you: Cela vous a coûté {you}, et {table} à toute la table.
    others: Cela a coûté {table} à la table.
    nothing: Cela n’a rien coûté à la table.
  means:
    brace: il triche
    square: il ne triche pas
  terms: Un verdict juste vaut {right}, et {caught} de plus avec un vrai signe noté. Une erreur coûte {wrong}. Avant tout indice, il ne vaut rien.
  scored:
    right: "Vous avez vu juste. Points gagnés : {points}."
    guess: C’est juste, mais rien ne le montrait encore. Deviner ne vaut rien.
    wrong: "Ce n’était pas ce jeu. Points perdus : {points}."

# The kiosk
attract:
  invitation: Touchez l’écran pour jouer
  won: "{name} gagne {amount} sur {spot}."
  lost: "{name} perd {amount} sur {spot}."
  split: "{name} laisse {amount} à la banque."
  caption:
    back: Chacun pose ses jetons sur les cartes de son choix.
    two_cards: À chaque coup, une carte perd et une carte gagne.
    stands: Une mise reste en place jusqu’à ce que sa carte sorte.
    suits: La couleur ne compte pas. Une dame est une dame.
    keeper: Les boules comptent les cartes sorties.
  tagline: Le grand jeu de cartes du Far West

bill:
  tiger:
    above: Approchez, mesdames et messieurs
    title: Défiez le tigre !
    below: Ainsi appelait-on une partie de faro, le grand jeu de cartes du Far West.
  saloon:
    above: Ce soir, et tous les soirs
    title: Faro
    below: Une minute pour apprendre. Deux pour jouer.
  turn:
    above: Le jeu le plus simple de la ville
    title: L’une perd, l’autre gagne
    below: Choisissez une carte, posez-y un jeton, et voyez de quel côté elle tombe.
  company:
    above: Une place vous attend
    title: Prenez place
    below: Le banquier vous montre tout, pas à pas.

strip:
  lower: Baisser la table
  raise: Monter la table
  larger: Grand texte
  still: Moins d’animation
  mute: Couper le son
  finish: Terminer
  leave: Retour
  ok: OK
  higher: Trop haut ?
  arrows: Les flèches déplacent le cadre. OK appuie.
  title: Langue et accès
  arrow:
    left: Gauche
    up: Haut
    down: Bas
    right: Droite
  contrast: Contraste élevé

visit:
  turns_left: Coups
  motto: La première perd, la seconde gagne
  motto_first_wins: La première gagne, la seconde perd
  play_money: Ici, on ne joue pas d’argent réel.
  bet_first: Posez d’abord un jeton sur une carte.
  told:
    welcome: Bienvenue ! Ici, l’argent est pour de faux.
    suits: Chaque toucher mise {amount}. La couleur ne compte pas.
    two_cards: À chaque coup, une carte perd et une carte gagne.
    copper: "Le cuivre inverse la mise : elle gagne quand sa carte perd."
    coppered: Cette mise gagne maintenant si sa carte perd.
    more: On mise aussi entre les cartes et sur les cases.
    last_three: Il ne reste que trois cartes dans la boîte.
    token: La petite pièce brune est le cuivre. Elle parie qu’une carte perd.
    no_bet: Vous n’avez aucun jeton en jeu.
    no_guess: Vous n’avez pas deviné l’ordre.
  ask:
    bet: Touchez deux ou trois cartes sur la table verte, en bas.
    bet_more: Touchez encore une ou deux cartes.
    deal: Appuyez sur Tirer.
    copper: Touchez le cuivre.
    copper_where: Touchez un de vos jetons.
    bet_again: Touchez une carte pour miser encore.
    go_on: Misez encore, ou appuyez sur Tirer.
    call_first: Dernier coup ! Touchez la carte qui sortira en premier.
    call_second: Touchez celle qui sortira en second.
    last_turn: Appuyez sur Tirer pour le dernier coup.
    gap: Touchez entre deux cartes pour jouer les deux.
    or_deal: Touchez une carte, ou encore Tirer.
  dark_cards: "Une carte sombre est épuisée : les quatre sont sorties."
  staked: En jeu
  explore: Explorer
  offers:
    title: Encore à explorer
    lessons: Apprenez le jeu, pas à pas.
    bank: Prenez la place du banquier, et laissez miser les autres.
    brace: Trois banquiers, dont un triche. Verrez-vous lequel ?
    gallery: L’histoire du faro, en images.

closing:
  ahead: Vous gagnez {amount}
  behind: Vous perdez {amount}
  level: Ni gain ni perte
  began_with: Vous aviez
  won: Mises gagnées
  lost: Mises perdues
  splits: Doublets
  now: Vous avez
  why: Pourquoi la banque gagne
  split:
    half: Le plus souvent, les chances sont égales. Mais si les deux cartes ont la même valeur, la banque prend la moitié des mises sur celle-ci.
    all: Le plus souvent, les chances sont égales. Mais si les deux cartes ont la même valeur, la banque prend toutes les mises sur celle-ci.
  adds_up: Sur toute une nuit, cela compte.
  play_on: Continuer
  finish: Terminer
  lessons: Prendre une leçon
  gallery: Voir la galerie
  bank: Tenir la banque
  brace: Trouver le tricheur
  no_bet: Merci de votre visite

idle:
  title: Êtes-vous toujours là ?
  text: La table va être libérée pour le prochain visiteur. Touchez l’écran pour continuer.
  seconds: Secondes restantes
  stay: Je suis là

closed:
  title: La table est fermée
  text: Merci de revenir aux heures d’ouverture.
  today: Elle ouvre aujourd’hui à {time}.
  tomorrow: Elle ouvre demain à {time}.
  later: Elle ouvre le {date} à {time}.

staff:
  title: Personnel
  no_pin: "Aucun code PIN dans kiosk.yaml : le menu du personnel est désactivé."
  enter_pin: Saisissez le code PIN.
  wait: "Code erroné. Secondes avant le prochain essai : {seconds}"
  erase: Effacer
  enter: Valider
  cancel: Annuler
  volume: Volume
  quieter: Moins fort
  louder: Plus fort
  touch_test: Test tactile
  touch_here: Touchez chaque jeton, puis essayez plusieurs doigts à la fois. Un cercle doit paraître sous chaque doigt.
  fingers: "Doigts posés : {count}"
  clean: Mode nettoyage
  cleaning: Nettoyage en cours
  cleaning_text: L’écran ne réagit pas pendant qu’on l’essuie.
  reload: Recharger le contenu
  reloaded: Contenu rechargé.
  quit: Arrêter
  quit_again: Touchez encore pour arrêter
  cannot_save: Le disque a refusé d’enregistrer, et les totaux peuvent se perdre. Le journal dit pourquoi.
  close: Retour à l’exposition
  version: Faro {version}
  no_visits: Aucune visite n’a encore été comptée.
  usage:
    date: Jour
    visits: Visites
    completions: Achevées
    stay: Durée moy.
    languages: Langues
  content:
    own: Votre dossier de contenu est utilisé.
    shipped: Le contenu d’origine est utilisé.
    last_good: La dernière copie valide de votre contenu est utilisée.
    problems: "Problèmes dans le dossier de contenu : {count}. Le journal les cite tous."
    rest: Le reste de votre dossier de contenu est utilisé.
    file:
      last_good: "{file} : sa dernière copie valide est utilisée."
      shipped: "{file} : le fichier d’origine est utilisé."
      left_out: "{file} : laissé de côté."
  clock:
    now: "Horloge de cette machine : {date} {year}, {time}"
    hours: "Horaires du jour : {hours}"
    all_day: Ouvert toute la journée
    closed: Fermé aujourd’hui
    unset: "L’horloge n’est pas réglée : les horaires sont ignorés."
    extra: Reste ouvert jusqu’à {time}
  extra_hour: Ouvrir une heure
  another_hour: Une heure de plus
  usual_hours: Horaires habituels

# At the kiosk, plain.X is shown in place of X
plain:
  ranks:
    name:
      2: Deux
    the:
      2: le deux
    pair:
      2: Paire de deux
  piles:
    soda: Hors jeu
    hock: Hors jeu
    soda_and_winners: Déjà jouées
    soda_and_losers: Déjà jouées
  dealer:
    soda: "{card} est la première carte."
    opening_bets: Misez dès maintenant, ou attendez la première carte.
  keeper:
    title: Boulier
    key: G gagné, P perdu, X doublet, – nulle
    soda: –
    hock: –
    key_with_hock: G gagné, P perdu, X doublet, – nulle
  result:
    hockelty: Votre carte est restée dans la boîte. Vous perdez {amount}.
  refused:
    dead_card: Les quatre sont sorties. Choisissez une carte claire.
  call:
    the_call: l’ordre des cartes
    right: Votre pari gagne {amount} !
  bet:
    call: "{amount} sur cet ordre : {order}"
  brace:
    title: Le banquier triche-t-il ?
  tab:
    key: 1 gagné, 0 perdu, X doublet, • et – hors jeu. Touchez pour la ranger.
  control:
    undo: Reprendre
  climax:
    called: Bien deviné !

read:
  look_again: Revoir
  call_it: Verdict !
  leave: Partir
  notes: Notes
  notebook: Votre carnet
  the_turn: Le dernier coup, au ralenti
  the_shuffle: Observez le mélange
  point: Si vous voyez un signe, appuyez sur son nom pour le noter. Sinon, laissez.
  is_there: Regardez bien
  noted: Noté
  not_there: Rien ici
  in_the_notebook: "C’est noté. Un signe ne prouve rien : un banquier honnête a des tics."
  stared: Le guetteur a surpris votre regard.
  none_noted: Aucun signe noté
  won_and_lost: gagné {won}, perdu {lost}
  ends: Bouts–reste
  splits: Doublets
  bet_or_go: Misez, ou cédez la place.
  least_will_do: Le plus petit jeton suffit.
  name_it: À quoi joue-t-on ici ?
  course: Chaque barre est un coup gagné ou perdu. Un cuivre marque la triche.
  by_deal: "Taille par taille : {games}."
  went_square: Le banquier a pris peur à la taille {deal}, au coup {turn}, et a cessé de tricher.
  rumour_right: La rumeur disait vrai.
  rumour_wrong: La rumeur était fausse.
  true_signs: Vrais signes repérés
  fidgets: Simples tics notés
  by_the_trick: Votre gain, coups truqués ({count})
  by_luck: Votre gain par hasard
  leaf:
    dealers: Banquiers
    keepsakes: Souvenirs
  heading:
    cards: Dans les cartes
    table: À la table
    turning: Pour en profiter
  lookout:
    name: Le guetteur
    easy: Somnole
    glancing: Lorgne
    staring: Vous fixe
    risen: Debout
    rule: Gagner l’éveille. Perdre, miser petit ou passer un coup le calme.
    away: Regarde ailleurs
  sign:
    edge:
      name: Un bord double
      short: bord
      seen: La carte tirée a un second bord.
      unseen: La carte tirée est bien seule.
    bead:
      name: Boule en retard
      short: boule
      seen: Cette boule a été poussée en retard.
      unseen: Cette boule a bougé aussitôt.
    rap:
      name: Un toc
      short: toc
      seen: Le teneur du boulier l’a tapoté d’un jeton.
      unseen: Le teneur du boulier n’a pas bougé.
    pin:
      name: Aiguille sortie
      short: aiguille
      seen: L’aiguille dépasse du flanc de la boîte.
      unseen: L’aiguille est au ras de la boîte.
    pull:
      name: Tiré en long
      short: tirage
      seen: Le paquet est séparé dans sa longueur.
      unseen: Le banquier soulève la moitié du paquet.
    weave:
      name: Mélange trop net
      short: mélange
      seen: Les cartes tombent une de chaque côté.
      unseen: Les cartes tombent par paquets inégaux.
  game:
    honest:
      name: Jeu honnête
      gist: Aucun truc.
      was: Le jeu était honnête
    brace:
      name: Boîte truquée
      gist: La plus grosse mise perd sans cesse.
      was: La boîte était truquée
      mark: "Deux cartes pour une : {card} aurait dû gagner."
      cards: Qui mise le plus perd bien trop souvent.
      table: La carte tirée montre alors un bord double. Le teneur du boulier peut taper un jeton, ou pousser la boule en retard.
      turning: Misez sur les cartes de la plus grosse mise, mais moins, et posez le cuivre. Misez plus, et c’est vous que la boîte vole.
      lay: Contre {plunger}
    stripped:
      name: Paquet biseauté
      gist: Les bouts restent d’un côté.
      was: Le paquet était biseauté
      mark: Un bout contre une carte du milieu, comme prévu.
      cards: Les bouts (A 2 Q K et 6 7 8) gagnent sans cesse, ou perdent sans cesse. Le côté peut changer à chaque taille.
      table: Avant le mélange, le paquet est séparé dans sa longueur.
      turning: Observez quelques coups. Puis misez gros entre A 2 Q K et entre 6 7 8. Si les bouts perdent, posez le cuivre.
      lay: "Bouts : oui"
      lay_against: "Bouts : non"
    needle:
      name: Aiguille indicatrice
      gist: Une aiguille annonce les figures.
      was: Il y avait une aiguille indicatrice
      mark: L’aiguille était sortie, et {card} a perdu.
      cards: "Un ponte voit toujours juste sur les figures : valet, dame et roi."
      table: Une aiguille sort à droite de la boîte quand la prochaine perdante est une figure.
      turning: Si l’aiguille sort, misez juste sous la dame, pour couvrir J Q K, et posez le cuivre. Retirez la mise après le coup.
      lay: Contre figures
    stacked:
      name: Paquet préparé
      gist: Trop de doublets.
      was: Le paquet était préparé
      mark: Un doublet du paquet préparé.
      cards: Quatre ou cinq doublets par taille, quand un paquet honnête en donne un ou deux.
      table: "Le mélange est parfait : une carte de chaque côté, d’un bout à l’autre."
      turning: Impossible d’en profiter. Donnez votre verdict pour le prix du silence, ou partez.
  bet_or_watch: Misez, ou appuyez sur Tirer pour voir.
  signs: "Indices : {signs}"
  square_course: Chaque barre est un coup gagné ou perdu.
  each: "{amount} chaque"
  news:
    cigar:
      says: Le guetteur se tourne pour allumer un cigare.
      aside: Il manquera le prochain coup, quoi que vous gagniez.
    quarrel:
      says: Une querelle au bar distrait le guetteur.
      aside: "Le prochain coup passera inaperçu : un gain ne l’alertera pas."
    tray:
      says: Un plateau tombe, et le guetteur tourne la tête.
      aside: Il manquera le prochain coup. Misez autant que la triche le permet.
    still_away:
      says: Il regarde toujours ailleurs.
      aside: Une fois sur deux, il se retourne juste au coup suivant.
    seen:
      says: Il s’est retourné et vous a vu gagner.
      aside: La partie pâle de sa jauge montre ce que coûterait un autre gain.
    back:
      says: Le guetteur regarde de nouveau.
      aside: La partie pâle de sa jauge montre ce que coûterait un gain.
    glancing:
      says: Le guetteur a remarqué votre chance.
      aside: Continuez, ou prenez un petit jeton et attendez qu’il regarde ailleurs.
    staring:
      says: Il vous fixe. Un gain peut rendre le jeu honnête, ou vous faire chasser.
      aside: Continuez, faites-vous discret avec un petit jeton, ou rendez le verdict.
    risen:
      says: Le guetteur s’est levé.
      aside: "Jauge pleine : deux nuits dehors. Soyez discret, rendez le verdict ou partez."
    failing:
      says: Voilà deux pertes de suite.
      aside: Malchance, erreur de lecture, ou le banquier joue-t-il franc jeu ?
  kept_up: "{amount} par coup"
  until_news: jusqu’à du nouveau
  robbed: "{name} a perdu {amount} à ce coup. C’est noté."
  nobody_robbed: "Noté. Mais nul n’a perdu à ce coup : c’est peut-être un tic."
  outbids:
    says: C’est plus que ne mise {plunger}.
    aside: Une boîte truquée vole la plus grosse mise, qui est la vôtre.

story:
  place: "{house}  ·  {purse}"
  skip: Passer
  costs: Coûte {amount}.
  pays: Rapporte {amount}.
  night: "Nuit {night}. Tailles avant l’aube : {deals}"
  rumour: "Rumeur : {game}"
  company: "Habitués : {names}"
  has_dealt: "Déjà vu ici : {games}"
  ride_back: Y retourner
  blank_leaf: Cette page est encore blanche.
  closed:
    barred: Interdite jusqu’à la nuit {night}
    left: Fermée pour vous ce soir
    too_dear: Trop cher pour vous
  terms: "Si c’est juste, la maison paie votre silence : plus par indice noté, moins si le guetteur se méfie. Puis vous quittez la table. Sinon, vous perdez la nuit, et {forfeit} en mises et en dommages."
  the_call: Pour votre verdict
  leave:
    title: Quitter cette table ?
    text: "Vous reprenez vos mises, et apprenez quel était le jeu. Le reste de la taille est perdu. Tailles pour une autre table : {deals}."
    last: Vous reprenez vos mises, et apprenez quel était le jeu. Ce sera tout pour cette nuit.
  outcome:
    cashed_in: Vous ramassez vos jetons et partez.
    dawn: C’est l’aube, et le jeu est fini.
    broke: Votre bourse est vide.
    shown_door: Le guetteur vous montre la porte. Vous gardez vos gains, pas votre place.
    bank_broken: Vous faites sauter la banque ! On retourne la boîte.
    others_broke_bank: La banque a sauté, mais surtout grâce aux autres.
    called_right: Bien vu ! La maison paie {amount} votre silence.
    called_wrong: Erreur. Cela vous coûte {amount}, et la nuit.
  nights: Nuits sur la route
  fewest: Histoire la plus courte, en nuits
  wins: Histoires gagnées
  again: Vous pouvez refaire la route. Le hasard repart à neuf, et vous gardez votre carnet.
  effect:
    unnoticed: Les guetteurs se méfient {count} % moins vite.
    rumours: Les rumeurs disent vrai à {count} %.
    deals: "L’aube vient plus tard. Tailles en plus par nuit : {count}."
    silence: Un verdict juste rapporte {count} % de plus.
    wages: Le travail rapporte {count} % de plus.
    eye: Les signes se voient mieux.
  whispers: "{mentor} : {says}"
  whisper:
    watch:
      says: Observez d’abord. Appuyez sur Tirer.
      aside: Dès qu’une mise perd, scrutez la perdante. Surtout si c’est {plunger}.
    lookout:
      says: Gagné. Vous voyez la jauge du guetteur, en bas ?
      aside: Gagner la remplit, et pleine, c’est la porte. Se faire petit la vide.
    wary:
      says: Il vous fixe. La triche peut cesser d’un coup.
      aside: Partez avant que la jauge soit pleine, ou c’est deux nuits dehors.
    square:
      says: Rien vu ? C’est peut-être honnête, donc imbattable.
      aside: Appuyez sur Partir, et changez de table.
    see:
      brace:
        says: Là ! Vous avez vu ?
        aside: Appuyez sur la carte perdante, ou sur Revoir.
      needle:
        says: Regardez le côté droit de la boîte.
        aside: Appuyez sur l’aiguille pour la noter, et voyez si une figure perd.
    turn:
      brace:
        says: C’est peut-être une boîte truquée. Si c’est sûr, profitez-en.
        aside: Le bouton de laiton, puis Enchaîner. Misez moins que {plunger}.
      stripped:
        says: Biseauté, peut-être. Suivez les bouts au carnet.
        aside: S’ils vont d’un côté, le bouton de laiton joue ce côté. Puis Enchaîner.
      needle:
        says: Si les figures perdent après l’aiguille, profitez-en.
        aside: Quand elle sort, le bouton de laiton joue un coup contre les figures.
      stacked:
        says: Préparé, peut-être. Comptez les doublets.
        aside: Le doute levé, appuyez sur Verdict.
    call:
      says: Le dossier est bon. Avant de partir, donnez votre verdict.
      aside: Nommez la triche, on paie votre silence. Mais la partie s’arrête.
    more:
      says: "Le marqueur est complice : guettez un toc, une boule en retard."
      aside: Revoir montre tout au ralenti. Pointer à tort éveille le guetteur.
  not_met: On ne sait rien encore
  goal: "{worth} sur {amount}"
  deals_left: "Tailles avant l’aube : {deals}"
  choose: À vous de choisir
  memento: Inutile à table, mais cela fait partie de votre histoire.

work:
  title: Une nuit de travail
  about: Cela prend toute la nuit. La paie est maigre, mais sûre.
  wage: Jusqu’à {amount}
  paid: Vous touchez {amount}
  marks: "Coups réussis : {right} sur {turns}."
  learned: "De cette chaise, vous avez vu ce que {dealer} sait faire : {game}. C’est dans votre carnet."
  keeper:
    name: Tenir le boulier
    about: Poussez une boule par carte sortie. Vous saurez ensuite à quoi joue ce banquier.
    first: Appuyez sur la tige de la perdante.
    second: Puis sur la tige de la gagnante.
    wait: Regardez les cartes.
    wrong: Pas cette tige. C’était {card}.
    in_on_it: On vous paie pour ne rien voir.
  lookout:
    name: Faire le guet
    about: Repérez une mise déplacée trop tard, un cuivre escamoté ou une mise mal payée.
    note_them: "Retenez chaque mise : carte, montant et cuivre. Puis tirez."
    ask: Ce coup était-il honnête ? Sinon, qui a fauté ?
    faults: Une mise déplacée trop tard, un cuivre escamoté ou une mise mal payée
    square: Rien à dire
    dealer: Le banquier
    right: Bien vu.
    wrong: Non.
    fault:
      none: Ce coup était honnête.
      late: "{name} a glissé une mise sur la gagnante déjà sortie."
      copper: "{name} a escamoté un cuivre quand la carte a gagné."
      overpaid: Le banquier a payé double à {name}.

climax:
  last_turn: Le dernier coup
  called: Bien annoncé !
  miscalled: Pas cette fois
  parlay: Le paroli passe !
  big_win: Un gros gain !
  bank_broken: La banque saute !
  own_bank_broken: Votre banque a sauté
  broke: À sec
  unmasked: On triche !
  square: Franc jeu
  wrong_call: Vous faites erreur
  shown_door: À la porte
  your_call: "Vous avez dit : {order}"
  running: "{count} gains de suite"
  box_over: La boîte est retournée.
  tiger: Le tigre a croqué vos {amount}.
  forfeit: Il vous en coûte {amount}.

speech:
  install:
    linux: Installez speech-dispatcher et speech-dispatcher-espeak-ng.
    other: Lancez un lecteur d’écran, ou installez une voix dans les réglages du système.
  guide:
    desktop: La voix est activée. Les flèches déplacent, Entrée valide et Échap revient en arrière. S répète tout. À la table, 1 à 4 prennent un jeton, Haut et Bas choisissent une carte, et Entrée mise. D tire. Y dit vos mises, O les cartes qui restent et T la fiche. V coupe la voix.
    kiosk: Voici le faro, un jeu de cartes du Far West. Gauche et Droite passent d’un élément à l’autre, et Entrée valide. Parmi les cartes, Haut et Bas en choisissent une, et Entrée mise dessus. Les touches de volume règlent ma voix. Toute touche m’interrompt.
  off: La voix est coupée.
  visit_over: La visite est terminée. Au revoir.
  idle: La table va être libérée pour le prochain visiteur. Appuyez sur une flèche pour continuer.
  loudness: Volume {level}
  one_of: "{label}, {at} sur {of}"
  state:
    dimmed: Indisponible
    chosen: Sélectionné
    lit: Activé
    unlit: Désactivé
  picture: "L’image : {description}"
  panels: Mises sur de nombreuses cartes
  gaps: Entre les cartes
  stacks: Vos piles
  in_hand: "En main : {thing}"
  last_three: "Les trois dernières cartes : {cards}"
  hock: "Reste dans la boîte : {card}. La taille est finie."
  report:
    bets: Dire mes mises
    cases: Dire les cartes qui restent
  no_bets: Vous n’avez aucune mise en jeu.
  purse: Votre bourse contient {amount}.
  turns_left: "Coups restants : {count}"
  barred: Suspendue
  halved: Pour moitié
  left:
    0: "Il n’en reste aucune : {cards}"
    1: "Il en reste une : {cards}"
    2: "Il en reste deux : {cards}"
    3: "Il en reste trois : {cards}"
    4: "Il en reste quatre : {cards}"
  tab:
    empty: Aucune carte n’est encore sortie.
    soda: soda
    won: a gagné
    lost: a perdu
    split: doublet
    hock: hock
  instead:
    dealer:
      first_bet: Prenez un jeton avec 1 à 4, choisissez une carte avec Haut et Bas, et appuyez sur Entrée. Ensuite, D tire.
      first_bet_at_soda: Elle ne se joue pas. Prenez un jeton avec 1 à 4, choisissez une carte avec Haut et Bas, et appuyez sur Entrée. Ensuite, D tire.
      remark: "Le banquier : {line}"
    visit:
      told:
        suits: Chaque appui mise {amount}. La couleur ne compte pas.
        token: Le cuivre est un pion qui parie qu’une carte va perdre.
      ask:
        bet: Misez sur deux ou trois cartes. Haut et Bas en choisissent une, et Entrée mise.
        bet_more: Misez sur une ou deux cartes de plus.
        deal: Allez sur Tirer avec Gauche, puis appuyez sur Entrée.
        copper: Pour essayer, allez sur Cuivre et appuyez sur Entrée.
        copper_where: Choisissez une carte sur laquelle vous avez misé.
        bet_again: Choisissez une carte pour miser de nouveau.
        call_first: Dernier coup ! Devinez l’ordre.
        call_second: Choisissez maintenant la deuxième carte.
        gap: Allez sur Entre les cartes pour miser sur deux à la fois.
        or_deal: Choisissez une carte, ou appuyez encore sur Tirer.
    seats:
      ask:
        join: Choisissez une couleur avec Gauche et Droite, puis appuyez sur Entrée.
        bet: Misez sur deux ou trois cartes. Haut et Bas en choisissent une, et Entrée mise.
        copper_where: Choisissez une carte sur laquelle vous avez misé.
        call: Dernier coup ! Haut et Bas choisissent l’ordre qui sortira, et Entrée mise.
      told:
        token: Le cuivre est un pion qui parie qu’une carte va perdre.
  lesson:
    keys: Appuyez sur {key}, qui vous mène à l’endroit, puis sur Entrée. Ou allez sur « Faites-le pour moi ».
    do_it: Si vous ne trouvez pas, allez sur « Faites-le pour moi ».
  to_note: N le note, et K rend le verdict.
  note: Noter le signe

credit:
  link: Scannez le code ou visitez {address}

report:
  title: Bilan de la fréquentation
  period: Du {first} au {last}
  since: Depuis le {first}
  until: Jusqu’au {last}
  nothing: Aucune visite n’a été comptée sur cette période.
  visits: Visites
  share: Part
  players: Joueurs, au moins
  mean_stay: Durée moyenne
  completed: Parties menées à terme
  figures: Afficher les chiffres
  busiest: Le maximum est de {count} ({when}).
  of: "Visites comptées : {count}."
  of_some: "Visites comptées : {count} sur {all}."
  several: Une visite peut compter plusieurs fois.
  not_counted: Ce n’était pas encore compté sur cette période.
  earlier: Une version antérieure de Faro a compté {count} de ces visites. Elle n’a gardé que les dates, la durée totale, les langues et le nombre de parties menées à terme ; les autres graphiques les omettent donc.
  unread: Certains jours n’ont pas pu être lus en entier ; les totaux sont peut-être trop bas.
  method: Une visite dure du premier au dernier toucher et peut être celle d’un groupe. Les simples spectateurs ne sont pas comptés. La borne garde des totaux quotidiens, sans fiche sur aucun visiteur.
  chart:
    days: Visites par jour
    months: Visites par mois
    hours: Visites par heure d’arrivée
    weekdays: Visites par jour de la semaine
    stays: Durée de la visite
    groups: Taille du groupe
    languages: Langues
    offers: Autres activités ouvertes
    access: Aides à l’accessibilité utilisées
    given_up: Où les visites ont été abandonnées
  stay:
    0: Moins de 30 secondes
    30: De 30 à 60 secondes
    60: De 1 à 2 minutes
    120: De 2 à 5 minutes
    300: De 5 à 10 minutes
    600: 10 minutes ou plus
  alone: Un joueur
  group: "{count} joueurs"
  speech: Lecture vocale
  left:
    before_bet: Avant la première mise
    in_deal: Pendant la partie
    last_turn: Au dernier coup
    closing: Fin demandée plus tôt
  by_seats: Un groupe est compté d’après le plus de places occupées en même temps.

seats:
  name:
    blue: Bleu
    red: Rouge
    gold: Or
    purple: Violet
  join: Touchez pour jouer
  come_back: Touchez pour revenir
  new_purse: Touchez pour une autre bourse
  play_as: Prendre la place {name}
  you_are: Vous êtes {name}, avec {amount}.
  got_up: "{name} a quitté la table."
  full: Toutes les places sont prises.
  staked: "{amount} en jeu"
  ready: C’est bon
  last_bets: On tire dans {count}
  still_there: Encore là ? {count}
  wins: "{name} gagne {amount}."
  loses: "{name} perd {amount}."
  level: "{name} ne perd rien."
  join_first: Touchez d’abord un jeton de couleur pour jouer.
  whose: Pour qui ? Glissez un jeton de votre pile.
  told:
    welcome: Bienvenue ! On joue jusqu’à {count}, pour de faux.
    waiting: Dernières mises !
    token: Pour parier qu’une carte perd, glissez votre cuivre brun sur votre jeton.
  ask:
    join: Choisissez une couleur et touchez ses jetons.
    bet: Glissez vos jetons sur deux ou trois cartes.
    go_on: Misez encore, ou appuyez sur Tirer.
    copper_where: Posez-le sur un de vos jetons.
    call: Quelles deux cartes, dans quel ordre ? Misez sous cette paire.
    last_turn: Appuyez sur Tirer pour le dernier coup.
    waiting: On attend {names}…
    bet_by_name: "{names} : glissez un jeton sur une carte."
  about_to_leave: Appuyez sur une flèche pour garder votre place.
  closing:
    best: "{name} finit en tête"
    tie: Égalité en tête
    bank: Personne n’a battu la banque
    bets: Gagné {won}, perdu {lost}
    even: Quitte
  a_chip: "{amount} le jeton"
  of: "{name} : {said}"

catch:
  title: Démasquez le tricheur
  table: "{number} sur {count}"
  ask:
    pin: L’une de ces trois boîtes fait un signe secret. Regardez les rivets. À qui est-elle ?
    edge: Quelqu’un tire deux cartes à la fois. Regardez le bord de la carte. Qui est-ce ?
    pull: On coupe honnêtement en soulevant la moitié du jeu. Quelqu’un le tire par les bouts. Qui ?
  accuse: C’est {name} !
  cleared: "{name} est honnête, et le prend mal. Regardez encore les autres."
  cheat: TRICHE !
  how:
    needle: Une aiguille sortait dès qu’un valet, une dame ou un roi allait perdre. Un ami de la maison la guettait, et ne se trompait jamais.
    brace: Une pression du pouce laissait sortir deux cartes à la fois. La carte qui devait payer la plus grosse mise la faisait perdre.
    stripped: Les cartes étaient taillées en biseau. On retrouvait les bonnes au toucher, pour les placer là où elles perdraient.
  rank:
    0: Vous êtes un pied-tendre
    1: On ne vous la fait pas
    2: Vous feriez un bon guetteur
    3: L’œil le plus vif de l’Ouest
  score: "Tricheurs pris du premier coup : {caught} sur {count}"
  at_once: Du premier coup
  at_last: Après une erreur
  moral: Ces banquiers sont inventés, mais leurs tours étaient réels. Le faro honnête rapportait si peu que bien des banques trichaient.
  honest: Honnête

watch:
  saved: "Rechargé : {files}"
  watching: Enregistrez un fichier dans {folder} pour recharger la borne.
