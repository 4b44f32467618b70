# German: machine-made, and not yet reviewed by a native speaker.
# Maschinell übersetzt und noch nicht muttersprachlich geprüft.
#
# ranks.the is in the accusative ("auf den Buben"), so a message that takes {card}, {spot}, {win}
# or {lose} must need that case.
language: Deutsch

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
    a: Ass
    2: Zwei
    3: Drei
    4: Vier
    5: Fünf
    6: Sechs
    7: Sieben
    8: Acht
    9: Neun
    10: Zehn
    j: Bube
    q: Dame
    k: König
  the:
    a: das Ass
    2: die Zwei
    3: die Drei
    4: die Vier
    5: die Fünf
    6: die Sechs
    7: die Sieben
    8: die Acht
    9: die Neun
    10: die Zehn
    j: den Buben
    q: die Dame
    k: den König
  pair:
    a: Zwei Asse
    2: Zwei Zweien
    3: Zwei Dreien
    4: Zwei Vieren
    5: Zwei Fünfen
    6: Zwei Sechsen
    7: Zwei Siebenen
    8: Zwei Achten
    9: Zwei Neunen
    10: Zwei Zehnen
    j: Zwei Buben
    q: Zwei Damen
    k: Zwei Könige

dealer:
  name: Black Jake
  turning: Hier kommt der Zug.
  shuffling: Ich mische und hebe ab.
  new_deal: Eine neue Taille.
  opening_bets: Setz schon jetzt, oder warte auf die Soda.
  soda: Die Soda zeigt {card}.
  no_soda: Die Karten liegen verdeckt.
  first_loses: "{loser} verliert, {winner} gewinnt."
  first_wins: "{winner} gewinnt, {loser} verliert."
  split: "{pair}: Doublet."
  first_bet: Leg einen Jeton auf eine Karte und drück auf Ziehen.
  place_bets: Die Einsätze, bitte.
  ready: Bereit? Dann drück auf Ziehen.
  bets_stand: Deine Einsätze bleiben stehen.
  over: Das war die Taille. Noch eine?
  broken: Die Bank ist gesprengt.
  last_turn: Der letzte Zug. Sagst du ihn an?
  bankers_turn: Der letzte Zug gehört der Bank. Man kann nur verlieren.
  drawing_loses: "{card} verliert…"
  drawing_wins: "{card} gewinnt…"
  first_bet_at_soda: Sie zählt nicht. Leg einen Jeton auf eine Karte, dann Ziehen.
  soda_is_out: Sie zählt nicht.
  remark: "{line}"

result:
  won: Dein Einsatz auf {spot} gewinnt {amount}.
  lost: Dein Einsatz auf {spot} verliert {amount}.
  split: Die Bank nimmt {amount} von deinem Einsatz.
  stand_off: "Unentschieden: kein Gewinn, kein Verlust."
  hockelty: Deine Karte ist der Hock. Du verlierst {amount}.
  all_won: Du gewinnst {won}.
  all_lost: Du verlierst {lost}.
  both: Du gewinnst {won} und verlierst {lost}.
  level: Du gewinnst nichts und verlierst nichts.
  home: Dein Einsatz von {amount} geht zurück in den Beutel.
  unpaid: Im letzten Zug zahlt die Bank nichts.
  copper_won: Dein Einsatz gegen {spot} gewinnt {amount}.
  copper_lost: Dein Einsatz gegen {spot} verliert {amount}.

term:
  split:
    title: Ein Doublet
    note: "Zwei Karten, ein Wert: Die Bank nimmt ihren Teil der Einsätze darauf. Das ist ihr Vorteil."
  stand_off:
    title: Unentschieden
    note: Dein Einsatz galt für Verlierer und Gewinner zugleich, also bleibt er liegen.
  case:
    title: Eine Letzte
    note: "Von einem Wert ist nur eine Karte übrig: Kein Doublet droht. Der Zählrahmen zeigt, welche."
  dead:
    title: Eine tote Karte
    note: Alle vier sind heraus. Die Karte wird dunkel, und ein Einsatz auf sie allein geht zurück.
  hock:
    title: Der Hock
    note: Die unterste Karte im Kasten wird gezeigt, aber nicht gespielt. Alle Einsätze gehen zurück.
  hockelty:
    title: Hockelty
    note: In diesem Haus nimmt die Bank den Einsatz auf die unterste Karte im Kasten.
  parlay:
    title: Ein Paroli
    note: Drück vor dem nächsten Zug auf deinen Stapel, um den Gewinn stehen zu lassen.

bet:
  or: "{some} oder {last}"
  to_win: "{amount} auf {win} als Gewinner"
  to_lose: "{amount} auf {lose} als Verlierer"
  both_ways: "{amount} auf {win} als Gewinner oder {lose} als Verlierer"
  call: "{amount} auf die Ansage: {order}"

panel:
  odd:
    title: Ungerade
    rule: siegt, Gerade verliert
    bet: "{amount} darauf, dass ungerade Karten gewinnen und gerade verlieren"
    coppered: "{amount} darauf, dass ungerade Karten verlieren und gerade gewinnen"
  even:
    title: Gerade
    rule: siegt, Ungerade verliert
    bet: "{amount} darauf, dass gerade Karten gewinnen und ungerade verlieren"
    coppered: "{amount} darauf, dass gerade Karten verlieren und ungerade gewinnen"
  highs:
    title: Hoch
    rule: 8–K siegt, A–6 verliert
    bet: "{amount} darauf, dass 8 bis König gewinnen und Ass bis 6 verlieren"
    coppered: "{amount} darauf, dass 8 bis König verlieren und Ass bis 6 gewinnen"
  lows:
    title: Tief
    rule: A–6 siegt, 8–K verliert
    bet: "{amount} darauf, dass Ass bis 6 gewinnen und 8 bis König verlieren"
    coppered: "{amount} darauf, dass Ass bis 6 verlieren und 8 bis König gewinnen"
  high_card:
    title: Hohe Karte
    rule: Die höhere gewinnt
    bet: "{amount} darauf, dass die höhere Karte gewinnt"
    coppered: "{amount} darauf, dass die niedrigere Karte gewinnt"

slip:
  take: "{amount} zurücknehmen"
  bar: "Ausgesetzt: Dieser Einsatz pausiert im nächsten Zug"
  bar_until_lifted: "Ausgesetzt: Dieser Einsatz pausiert, bis du ihn wieder freigibst"
  unbar: Dieser Einsatz spielt wieder mit
  halve: "Halbiert: Dieser Einsatz spielt nur mit {amount}"
  unhalve: Der ganze Einsatz spielt wieder mit
  already_marked: Das liegt schon auf diesem Stapel.
  token_needs_stack: Leg das auf einen deiner Stapel.
  marker_needs_stack: Setz zuerst auf eine Karte. Die Marke nimmt dann eine zweite dazu.
  marker_next: Wähl jetzt die Karte, auf die die Marke soll.
  move_next: Wähl jetzt den neuen Platz.
  chip_first: Nimm erst einen Jeton vom Rand und wähl dann seinen Platz.

refused:
  deal_over: Die Taille ist zu Ende. Drück auf Neue Taille.
  no_bet: Dort hast du keinen Einsatz.
  same_spot: Dort liegt der Stapel schon.
  dead_card: "Diese Karte ist tot: Alle vier sind heraus."
  not_last_turn: Nur den letzten Zug kann man ansagen.
  impossible_call: In dieser Folge können die Karten nicht kommen.
  nothing_to_parlay: Paroli geht nur mit einem Einsatz, der eben gewonnen hat.
  parlay_limit: Mehr Parolis erlaubt das Haus mit diesem Einsatz nicht.
  short_purse: Du hast nur {purse} im Beutel.
  short_stack: So viel liegt nicht im Stapel.
  under_minimum: Unter {minimum} nimmt das Haus nichts an.
  over_limit: "Über dem Limit: Dort darfst du höchstens {most} liegen haben."
  nothing_to_undo: Seit dem letzten Zug gibt es nichts zurückzunehmen.

odds:
  decimal_mark: ","
  case: "Eine Letzte: Bei dieser Karte hat die Bank keinen Vorteil"
  fair: "Gleiche Chancen: Bei diesem Einsatz hat die Bank keinen Vorteil"
  edge: "Vorteil der Bank: {cents}¢ je Dollar, wenn der nächste Zug entscheidet"
  yours: "Dein Vorteil: {cents}¢ je Dollar, wenn der nächste Zug entscheidet"
  call: "Eine Chance von {orders}: Die Bank behält im Schnitt {cents}¢ je Dollar"
  call_fair: "Eine Chance von {orders}, fair bezahlt: Die Bank hat keinen Vorteil"
  call_yours: "Eine Chance von {orders}: Du gewinnst im Schnitt {cents}¢ je Dollar"

stack:
  parlay: Paroli {amount}
  copper: Kupfer
  uncopper: Kupfer weg
  bar: Aussetzen
  unbar: Freigeben
  halve: Halbieren
  unhalve: Alles spielen
  heel: Kippen
  unheel: Aufrichten
  marker: Marke dazu
  unmark: Marke weg
  move: Verschieben
  take: "{amount} zurück"
  take_all: "Alles zurück: {amount}"
  hint:
    parlay: Gewinn stehen lassen
    copper: auf Verlieren setzen
    uncopper: auf Gewinnen setzen
    bar: spielt nicht mit
    unbar: spielt wieder mit
    halve: nur die Hälfte wagen
    unhalve: den ganzen Stapel wagen
    heel: die Diagonale spielen
    unheel: alle drei Karten spielen
    marker: eine ferne Karte dazu
    unmark: nur eine Karte spielen
    move: an einen anderen Platz
  add: "{amount} dazu"

call:
  title: "Sag den Zug an: {odds}"
  cat_hop: "Ein Paar ist übrig: Cat-Hop, {odds}"
  alike: "Rot oder Schwarz: {odds}"
  odds: "{pays} zu {stake}"
  pick_first: "Ansage für {amount}: Wähl die Karte, die zuerst kommt. Oder drück auf Ziehen."
  pick_second: Wähl jetzt die Karte, die als zweite kommt.
  first: Zuerst
  came: "So kam es: {order}"
  order: "{first}, dann {second}"
  red: Rot
  black: Schwarz
  the_call: die Ansage
  to_layout: Zum Tableau
  open: Den Zug ansagen
  placed: Deine Ansage steht. Drück auf Ziehen, oder sag noch eine Folge an.
  right: "Richtig angesagt: Du gewinnst {amount}!"
  guess:
    title: Errate die Reihenfolge
    pays: Rätst du richtig, gewinnst du {won} für deine {amount}.
    yours: Dein Tipp
    came: Die Reihenfolge war
  second: Danach
  other_bets: Andere Wetten
  in_the_box: Noch im Kasten

cloth:
  wins: Gewinnt
  loses: Verliert
  split: Doublet
  to_lose: Als Verlierer
  stands: Bleibt

token:
  barred: AUS
  halved: ½

piles:
  soda: Soda
  loser: Verlierer
  winner: Gewinner
  hock: Hock
  winners: Gewinner
  losers: Verlierer
  soda_and_winners: Soda & Ablage
  soda_and_losers: Soda & Ablage

bank:
  fortune: Bank {amount}
  limit: Limit
  limits: "{minimum} bis {limit}"
  running_limit: Paroli bis {amount}
  case_limit: Auf Letzte {amount}
  turn: Zug {turn} von {turns}
  deal: Taille {deal}

keeper:
  title: Zählrahmen
  key: G gewann, V verlor, S Soda, X Doublet
  won: G
  lost: V
  soda: S
  split: X
  hock: H
  key_with_hock: G gewann, V verlor, H Hock, X Doublet

tab:
  title: Der Zettel
  pull: Zettel
  key: 1 Gewinn, 0 Verlust, X Doublet, • Soda, – Hock. Drücken zum Weglegen.

rail:
  purse: Dein Beutel

# Buttons
control:
  deal: Ziehen
  shuffle: Mischen
  new_deal: Neue Taille
  run_on: Durchziehen
  undo: Zurück
  repeat: Nochmal
  clear: Abräumen
  copper: Kupfer
  bar: Aussetzen
  halve: Hälfte
  marker: Marke
  help: Regeln
  explain: Was ist das?
  menu: Menü
  run_on_note: bis zum Ergebnis
  more_bets: Mehr Wetten

button:
  done: Fertig
  previous: Vorige
  next: Weiter
  resume: Zurück zum Tisch
  how_to_play: So wird gespielt
  settings: Einstellungen
  cash_in: Auszahlen
  title: Hauptmenü
  quit: Beenden
  play_again: Noch einmal
  watch: Nacht ansehen
  leave_lesson: Lektion verlassen
  stay: Weiterspielen
  keep_circuit: Diese behalten
  circuit: Der Weg
  set_out: Aufbrechen
  next_night: Eine Nacht spielen
  go_on: Weiter
  in_play: In anderem Fenster
  ride_on: Weiterreiten
  new_circuit: Neue Geschichte
  open_bank: Bank eröffnen
  close_bank: Bank schließen
  leave_table: Gehen
  raise_limit: Erhöhen
  keep_limit: Das Limit bleibt
  take_seat: Platz nehmen
  next_round: Nächste Runde
  watch_round: Noch mal ansehen
  save_and_leave: Speichern und gehen
  once_more: Noch einmal
  say_nothing: Nichts sagen
  work: Arbeit suchen
  call_it_a_night: Schlafen gehen
  notebook: Notizbuch
  lesson_again: Lektion noch mal
  not_tonight: Heute nicht
  get_up: Tisch verlassen
  stay_here: Noch bleiben
  see_table: Zum Tisch
  deal_on: Noch eine Taille

# The playbill and its sheets
title:
  above: Heute und jeden Abend
  name: Faro
  below: Reiz den Tiger beim großen Spiel des Wilden Westens
  play_money: Hier gibt es nur Spielgeld.
  play: Spielen
  go_on: Weiterspielen
  new_night: Neue Nacht
  how_to_play: So wird gespielt
  lessons: Lektionen
  gallery: Die Galerie
  house_rules: Hausregeln
  company: Tischrunde
  ledger: Kassenbuch
  settings: Einstellungen
  quit: Beenden
  kept: Die letzte bleibt notiert
  circuit: Die Tour
  bank: Sei die Bank
  brace: Das Falschspiel
  story: Der Goldring
  free: Freies Spiel
  learning: Lernen
  houses: Die sechs Häuser
  back: Zurück
  about:
    story: Die Geschichte, die dir das Spiel beibringt
    free: Ein ehrlicher Tisch oder deine eigene Bank
    learning: Lektionen, Tricks und Historisches
    play: Setz dich an einen ehrlichen Tisch
    houses: Jedes Haus am Weg, mit ehrlichem Kasten
    bank: Bestimm das Limit und gib
    lessons: Fünf kurze, vom ersten Einsatz an
    brace: Üb, Betrüger zu ertappen
    gallery: Woher Faro kommt
    go_on: Die Nacht, die du unterbrochen hast

help:
  title: So wird gespielt
  bet:
    title: 1. Setz auf eine Karte
    text: Zieh einen Jeton auf eine Karte, oder wähl erst ihn, dann die Karte. Die Farbe spielt keine Rolle.
  deal:
    title: 2. Drück auf Ziehen
    text: "Zwei Karten kommen: Die erste verliert, die zweite gewinnt eins zu eins. Der Rest bleibt stehen. „Durchziehen“ zieht, bis deine Karte kommt."
  copper:
    title: 3. Oder mit Kupfer
    text: "Ein Kupfer auf deinem Stapel dreht die Wette um: Du gewinnst, wenn die Karte verliert."
  split:
    title: 4. Vorsicht, Doublet
    text: Haben beide Karten denselben Wert, nimmt die Bank die Hälfte jedes Einsatzes darauf. Das ist ihr Vorteil.
  between:
    title: Setz auf mehrere Karten
    text: Leg einen Jeton zwischen Karten, hinter eine oder auf ihre Ecke. Sie leuchten vorher auf. Zieh einen Stapel vom Tableau, um ihn zurückzunehmen.
  tokens:
    title: Drück auf den Stapel
    text: Setz einen Zug aus, halbiere, spiel Paroli oder leg die Marke auf eine ferne Karte. Der Zählrahmen zeigt, welche Karten heraus sind.
  last_turn:
    title: Sag den letzten Zug an
    text: Sind drei Karten übrig, nenn die Folge der nächsten zwei und gewinn 4 zu 1. Auszahlen geht jederzeit im Menü.
  bankers_turn: Der letzte Zug

settings:
  title: Einstellungen
  volume: Lautstärke
  music: Musik
  plain_signs: Zeichen
  speed: Tempo
  reduced_motion: Bewegung
  plain_layout: Tableau
  odds_line: Chancen
  larger_text: Schrift
  fullscreen: Anzeige
  language: Sprache
  choice:
    subtle: Wie sie kommen
    named: Klar und benannt
    slow: Langsam
    normal: Ruhig
    fast: Schnell
    full: Voll
    reduced: Weniger
    every_spot: Alle Plätze
    plain: "Einfach: ohne Ecken"
    shown: Zeigen
    hidden: Verbergen
    usual: Normal
    larger: Größer
    window: Fenster
    whole_screen: Vollbild
    lamplight: Lampenlicht
    high: Hoch
    silent: Aus
    spoken: Vorlesen
  about:
    music: Klavier, Banjo und Fiedel
    plain_signs: Wie sich Betrug verrät
    volume: Jetons, Karten und der Saal
    speed: Wie schnell ein Zug abläuft
    reduced_motion: Ob Jetons und Karten gleiten
    plain_layout: Wo ein Jeton liegen darf
    odds_line: Die Chancen jeder Wette
    larger_text: Die Größe der Schrift
    fullscreen: Auch mit F11
    language: Auch für die ganze Runde
    high_contrast: Glatte Flächen, klare Schrift
    speech: Auch mit der Taste V
  high_contrast: Kontrast
  speech: Sprachausgabe

rules:
  saloon:
    title: Saloon
    about: Das ehrliche Spiel des amerikanischen Westens, nach Fosters Hoyle.
    short: das übliche Spiel
  maskelyne:
    title: Maskelyne
    about: "Wie J. N. Maskelyne es 1894 beschrieb: Der Gewinner kommt zuerst."
    short: die erste Karte gewinnt
  quinn:
    title: Quinn
    about: Wie der bekehrte Spieler J. P. Quinn es 1890 beschrieb.
    short: Paroli ohne Ende
  hockelty:
    title: Hockelty
    about: Ein älteres Spiel, in dem die unterste Karte der Bank gehört. Übernommen ist die Auszahlung, nicht jeder Brauch.
    short: die Bank nimmt den Hock
  stuss:
    title: Stuss
    about: Ein rauer Vetter des Faro. Übernommen ist die Auszahlung, nicht jeder Brauch.
    short: ein Doublet nimmt alles
  pharaon:
    title: Pharaon
    about: Das Spiel des französischen Hofes. Übernommen sind die Auszahlungen, nicht jeder Brauch.
    short: ohne Soda und Ansage

terms:
  title: Hausregeln
  limits: Setz {minimum} bis {limit} auf eine Karte.
  case_limit: Auf eine Letzte ist das Limit {amount}.
  parlays:
    counted: Paroli höchstens {count}-mal, bis {amount}.
    unlimited: Paroli, sooft du willst, bis {amount}.
    none: Kein Paroli.
  first_card:
    loses: Die erste Karte eines Zugs verliert, die zweite gewinnt.
    wins: Die erste Karte eines Zugs gewinnt, die zweite verliert.
  split:
    half: Beim Doublet nimmt die Bank den halben Einsatz.
    all: Beim Doublet nimmt die Bank den ganzen Einsatz.
  high_card_pair:
    push: Bei „Hohe Karte“ gilt ein Paar als unentschieden.
  bar:
    until_lifted: Ein Einsatz setzt aus, bis du ihn freigibst.
  hock:
    bank: Die Bank nimmt den Einsatz auf die unterste Karte.
  no_soda: Keine Soda, keine Ansage. Im 26. Zug kann man nur verlieren.
  calls: Die richtige Ansage zahlt {call}, beim Cat-Hop mit Paar {cat_hop}.
  shown:
    half: "Doublet: die Hälfte"
    all: "Doublet: alles"
    call: Ansage zahlt {odds}
    no_call: Keine Ansage
  in_red: "In Rot: was anders ist als im Saloon."
  in_use: Deine nächste Nacht wird nach diesen Regeln gespielt.

company:
  title: Die Tischrunde
  seated: An deinem Tisch
  choose: Wähl ein Bild, um mehr zu erfahren.
  standing: An der Theke
  empty: Freier Platz
  seat: Platz anbieten
  excuse: Verabschieden
  full: Alles besetzt. Verabschiede erst jemanden.

punter:
  system: Das System
  tonight: Heute Nacht
  so_far: "Kam mit {purse}. Wetten gewonnen: {won}. Verloren: {lost}. Doublets: {splits}."

system:
  picks:
    random: Setzt nach Laune auf irgendeine Karte.
    favourite: "Bleibt einer Lieblingskarte treu, solange es geht: {spots}."
    groups: "Deckt mehrere Karten mit einem Stapel: {spots}."
    cases: Wartet auf die Letzte eines Werts, bei der kein Doublet droht.
    three_on_a_side: Spielt jede Letzte so, dass ihr Wert drei zu eins enden würde.
    break_even: Spielt jede Letzte so, dass ihr Wert eine gerade Zahl von Siegen hätte.
    colours: Setzt auf eine Letzte, wenn die Vorletzte so rot oder schwarz war wie die erste Karte der Taille, sonst mit Kupfer dagegen.
    both_ends: Setzt auf beide Enden des Tableaus und mit Kupfer gegen die Mitte.
    follow: Macht es dem nach, der am meisten setzt, auch dir.
    oppose: Wettet gegen den, der am meisten setzt, auch gegen dich.
    at_once: Hat bis zu {count} Einsätze zugleich liegen.
    one_at_a_time: Hat immer nur einen Einsatz liegen.
    tab: Führt den Zettel und folgt der Seite, auf die die Karten beider Enden fallen.
    needle: Setzt mit Kupfer gegen die Bilder, sobald sich die Nadel am Kasten regt.
  stakes:
    flat: Setzt {amount}.
    minimum: Setzt so wenig, wie das Haus erlaubt.
    doubling: Verdoppelt nach jedem Verlust und fängt nach einem Gewinn neu an.
    progression: Setzt nach einem Verlust eine Stufe mehr, nach einem Gewinn eine weniger.
    parlay: Lässt einen Gewinn zweimal stehen und fängt dann neu an.
    fraction: Setzt jedes Mal {percent} % des Beutels.
    most: Setzt nie mehr als {amount}.
  habit:
    coppers: Nimmt gern das Kupfer, um zu gewinnen, wenn die Karte verliert.
    bars: Setzt gern einen Zug aus.
    halves: Spielt gern nur den halben Einsatz.
    parlays: Lässt Gewinne gern stehen.
    calls: Sagt gern den letzten Zug an.
  leaves:
    ahead: Geht bei {amount} Gewinn.
    behind: Geht bei {amount} Verlust.

summary:
  cashed_in: Du machst Kasse
  broke: Du bist pleite
  bank_broken: Du sprengst die Bank!
  dawn: Der Morgen graut
  verdict:
    ahead: Du gehst um {amount} reicher. Der Tiger wird es zurückhaben wollen.
    behind: Die Nacht hat dich {amount} gekostet.
    level: Du gehst mit genau dem, was du mitgebracht hast.
    broke: Der Tiger hat deine {amount} gefressen. Es kommt wieder eine Nacht.
    bank_broken: Der Geber dreht seinen Kasten um. Er kann nicht mehr zahlen.
  ask:
    title: Auszahlen?
    text: Du gehst mit {amount}, und diese Nacht ist vorbei. Oder behalte deinen Platz und spiel später weiter.
  others_broke_bank: Die Bank ist gesprengt

ledger:
  title: Das Kassenbuch
  empty: Noch ist keine Nacht eingetragen. Der Tiger wartet.
  sat_down_with: Gekommen mit
  left_with: Gegangen mit
  deals: Gespielte Taillen
  nights: Gespielte Nächte
  best_win: Bester Gewinn
  banks_broken: Gesprengte Banken
  net: Gewinn oder Verlust
  predicted: Zu erwarten war
  luck: Dein Glück
  by_turn: Dein Geld, Zug um Zug
  by_night: Gewinn oder Verlust, Nacht für Nacht
  ending:
    open: Tisch verlassen
    cashed_in: Kasse gemacht
    broke: Pleite gegangen
    bank_broken: Bank gesprengt
    dawn: Bis zum Morgen
    others_broke_bank: Von anderen gesprengt
    called_brace: "„Betrug!“ gerufen"
    called_square: Für ehrlich erklärt
    shown_door: Vor die Tür gesetzt
    called_right: Spiel erkannt
    called_wrong: Falsch geurteilt
  column:
    when: Datum
    where: Tisch
    how: Ausgang
    net: Saldo
  all: Alle Nächte
  adding: "Der Schreiber rechnet noch: {count} von {nights} Nächten."
  taken: Diese Nacht ist vorbei oder läuft in einem anderen Fenster.
  mode:
    bank: Als Bank
    brace: Falschspiel
    story: In der Geschichte
  right_calls: Richtig erkannt
  saved: Vor Betrug gerettet
  points: Punkte für Scharfblick

replay:
  play: Abspielen
  pause: Pause
  back: Zug zurück
  step: Ein Zug
  pace: Tempo × {pace}
  export: Exportieren
  leave: Verlassen
  where: Taille {deal}, Zug {turn}
  exported: Taille {deal} ist als Skript gespeichert.
  not_begun: Taille {deal} hat noch nicht begonnen, es gibt nichts zu exportieren.
  not_exported: Das Skript ließ sich nicht speichern.

notice:
  damaged: Eine Datei war beschädigt. Sie wurde beiseitegelegt, nichts darin ist gelöscht.
  newer: Eine Datei stammt von einem neueren Faro. Sie wurde unverändert beiseitegelegt.
  cannot_save: Speichern geht gerade nicht. Das Spiel läuft weiter, doch diese Nacht geht vielleicht verloren.
  unreadable: Diese Nacht ist nicht lesbar
  content: Eine Datei in deinem Inhaltsordner hat einen Fehler und wird nicht verwendet. Der Rest schon.
  no_speech: Kein Sprachdienst antwortet. Das Spiel geht ohne Stimme weiter.

calendar:
  weekday:
    1: Montag
    2: Dienstag
    3: Mittwoch
    4: Donnerstag
    5: Freitag
    6: Samstag
    7: Sonntag
  month:
    1: Januar
    2: Februar
    3: März
    4: April
    5: Mai
    6: Juni
    7: Juli
    8: August
    9: September
    10: Oktober
    11: November
    12: Dezember
  date: "{weekday}, {day}. {month}"
  span: "{opens} bis {closes}"
  today: Heute
  yesterday: Gestern
  short_date: "{day}. {month} {year}"
  short_month:
    1: Jan.
    2: Feb.
    3: März
    4: April
    5: Mai
    6: Juni
    7: Juli
    8: Aug.
    9: Sept.
    10: Okt.
    11: Nov.
    12: Dez.

# The circuit, lessons and gallery
circuit:
  title: Der Comstock-Weg
  free_play: Freies Spiel
  limits: Einsatz {minimum} bis {limit}
  sign:
    here: Du bist hier
    stake: Zutritt ab {amount}
    passed: Geschafft
  goal:
    title: Das Ziel
    onward: Bring es auf {amount} oder spreng die Bank, um aufzusteigen.
    last: Spreng diese Bank vor dem Morgen, und die Tour ist gewonnen.
  best:
    title: Dein Rekord
    none: Auf diesem Weg wurde noch keine Nacht gespielt.
    won: Gesamtsieg
    sum: "{place}, mit {amount}"
    wins: "Gewonnene Touren: {count}"
    line: "Rekord: {place}"
  plate:
    stake: Ziel {amount}
    bank: Spreng die Bank
    deal: Taille {deal} von {deals}
  have_stake: Du hast genug beisammen! {house} wartet.
  may_stay: Drück auf Aufsteigen und nimm das Geld mit, oder spiel weiter und riskier es.
  move_up: Aufsteigen
  outcome:
    has_stake:
      title: Du steigst auf
      text: "Du hast das Geld, und die Kutsche steht vor der Tür. Nächster Halt: {house}."
    broke_bank:
      title: Du sprengst die Bank!
      text: "Der Kasten wird umgedreht, und die Kunde eilt dir voraus. Nächster Halt: {house}."
    others_broke_bank:
      title: Die Bank ist gesprengt
      text: Weniger als die Hälfte ging an dich, also ist es nicht dein Verdienst. Morgen Abend öffnet sie wieder.
    won:
      title: Du gewinnst die Tour!
      text: Die letzte Bank am Weg ist gesprengt. Du gehst mit {amount}, und das Kassenbuch vergisst es nicht.
    ruined:
      title: Du bist pleite
      text: Diese Tour ist vorbei. Ein Freund leiht dir {amount} und ein Maultier, und eine neue beginnt.
  ask:
    title: Neue Geschichte beginnen?
    text: Du gibst deine {purse} auf und beginnst neu mit {amount}. Notizbuch und Rekord bleiben dir.

lesson:
  title: Lektionen
  none: Hier gibt es keine Lektionen.
  number: Lektion {number}
  step: Schritt {step} von {steps}
  finished: Geschafft
  closing: Das war die Lektion. Gut gespielt.
  onward: Weiter
  next: Nächste Lektion
  done: Fertig
  do_it: Mach es für mich
  nudge:
    read: Hier musst du nur lesen. Drück auf „{button}“, wenn du so weit bist.
    deal: Lass die Einsätze erst einmal liegen und drück auf Ziehen.
    not_yet: Noch nicht. Mach zuerst, was die Hand zeigt.
    chip: Fast! Nimm diesmal den {amount}-Jeton.
    place: Diesmal nicht dort. Die Hand zeigt den Platz.
    call: "Gut geraten, aber sag diesmal so an: {order}."
    other: Heb dir das für später auf. Mach jetzt, was die Hand zeigt.
  offer:
    title: Neu beim Faro?
    text: Der Geber bringt es dir in einer Minute bei.
    take: Zur ersten Lektion
  take_seat: Jetzt spielen!

gallery:
  title: Galerie
  none: Hier gibt es keine Tafeln.
  source: "Quelle: {source}"

# "What is this?"
explain:
  prompt: Drück auf etwas, um zu erfahren, was es ist. Mit Fertig spielst du weiter.
  dealer:
    title: Der Geber
    text: Er zieht die Karten und ist zugleich die Bank. Was du gewinnst, zahlt er aus eigener Tasche.
  speech:
    title: Was der Geber sagt
    text: Hier nennt er Verlierer und Gewinner jedes Zugs. Darunter steht, was das für dich bedeutet.
  soda:
    title: Die Soda
    text: Diese Karte liegt als erste offen im Kasten. Alle haben sie gesehen, darum zählt sie nicht.
  soda_pile:
    title: Der Soda-Stapel
    text: Die Soda, die erste offene Karte, liegt quer zuunterst. Darauf kommt jede Karte, die im Kasten an der Reihe war.
  spent_pile:
    title: Die gespielten Karten
    text: Hierher kommt jede Karte, die im Kasten an der Reihe war. Bis zum nächsten Mischen kehrt keine zurück.
  loser_pile:
    title: Der Verlierer
    text: Die erste Karte jedes Zugs kommt hierher und verliert. Die Bank nimmt die Einsätze auf diesen Wert, außer denen mit Kupfer.
  winner_pile:
    title: Der Gewinner
    text: In diesem Haus kommt die erste Karte jedes Zugs hierher und gewinnt. Ein Einsatz auf diesen Wert zahlt eins zu eins.
  box:
    title: Der Kasten
    text: "Hier liegen die Karten und gleiten einzeln heraus. Zwei Karten sind ein Zug: Eine verliert, eine gewinnt."
  winner_box:
    title: Der Gewinner im Kasten
    text: Die Karte, die offen im Kasten bleibt, gewinnt den Zug. Ein Einsatz auf diesen Wert zahlt eins zu eins.
  loser_box:
    title: Der Verlierer im Kasten
    text: In diesem Haus verliert die Karte, die offen im Kasten bleibt. Die Bank nimmt die Einsätze darauf, außer denen mit Kupfer.
  hock:
    title: Der Hock
    text: Die unterste Karte im Kasten wird gezeigt, aber nie gespielt. Die Taille ist zu Ende, alle Einsätze gehen zurück.
  hockelty:
    title: Der Hock
    text: Die unterste Karte im Kasten wird gezeigt, aber nie gespielt. Hier nimmt die Bank die Einsätze darauf. Das heißt Hockelty.
  split:
    title: Ein Doublet
    text: Beide Karten dieses Zugs hatten denselben Wert. Die Bank nimmt ihren Teil jedes Einsatzes darauf. Das ist ihr Vorteil.
  stand_off:
    title: Unentschieden
    text: Dein Einsatz galt für Verlierer und Gewinner zugleich. Er gewinnt nicht und verliert nicht.
  rack:
    title: Die Jetonlade
    text: Hier liegen die Jetons der Bank, damals „checks“ genannt. Gehen sie aus, ist die Bank gesprengt und die Nacht vorbei.
  limit_card:
    title: Das Limit
    text: So viel musst und darfst du auf einer Karte haben. Stehen gelassene Gewinne dürfen bis zum Paroli-Limit wachsen.
  case_keeper:
    title: Der Zählrahmen
    text: Er zählt die Karten, die den Kasten verlassen haben. Jeder Wert hat einen Draht, jede Karte eine Perle.
  beads:
    title: Die Perlen
    text: Für jede Karte dieses Werts rückt eine Perle weiter. Der Buchstabe darunter sagt, wie die Karte ausging.
  case:
    title: Eine Letzte
    text: Von diesem Wert ist nur noch eine Karte im Kasten. Da kein Doublet droht, warten Vorsichtige auf sie.
  dead:
    title: Eine tote Karte
    text: Alle vier Karten dieses Werts sind heraus. Bis zur nächsten Taille kann niemand darauf setzen.
  tab:
    title: Der Zettel
    text: Auf solchem Papier schrieben die Spieler selbst mit. Es zeigt, wie jede Karte ausging, Wert für Wert.
  seat:
    title: Ein Mitspieler
    text: Alle am Tisch setzen gegen die Bank. Fremde Jetons tragen einen Buchstaben und ändern nichts an deinem Gewinn.
  purse:
    title: Dein Beutel
    text: So viel Geld hast du noch zum Setzen. Gewinne kommen hier hinein, und alles ist Spielgeld.
  slip:
    title: Der Hinweis
    text: Hältst du einen Jeton über einen Platz, steht hier die Wette in Worten. Ist sie nicht erlaubt, steht hier der Grund.
  rail:
    title: Der Tischrand
    text: Das ist die Seite der Spieler. Hier liegt alles, was du zum Spielen brauchst.
  board:
    title: Das Tableau
    text: Gesetzt wird auf diesem Tuch, das von jedem Wert eine Karte zeigt. Der Platz des Jetons sagt, für welche er gilt.
  clock:
    title: Die Restzeit
    text: Hier siehst du, wie lange das Spiel noch geht. Die Zeit läuft nur beim Ziehen, also keine Eile.
  card:
    title: Eine Karte des Tableaus
    text: Ein Jeton hier wettet, dass dieser Wert gewinnt, bevor er verliert. Die Farbe spielt keine Rolle.
  between:
    title: Zwischen zwei Karten
    text: Ein Jeton hier gilt für beide Karten. Die erste, die kommt, entscheidet.
  behind:
    title: Hinter einer Karte
    text: Ein Jeton hier gilt für diese Karte und ihre beiden Nachbarn. Die erste, die kommt, entscheidet.
  corner:
    title: Eine äußere Ecke
    text: Ein Jeton hier gilt für diese Karte und die übernächste. Die dazwischen überspringt er.
  inner_corner:
    title: Eine innere Ecke
    text: Ein Jeton hier gilt für diese Karte, die daneben und die gegenüber. Gekippt gilt er für diese und die schräg gegenüber.
  amid:
    title: Mitten zwischen Karten
    text: Ein Jeton hier gilt für alle Karten ringsum. Die erste, die kommt, entscheidet.
  pot:
    title: Der Pott
    text: Ein Jeton hier gilt für Sechs, Sieben und Acht. Die erste, die kommt, entscheidet.
  odd:
    title: Ungerade
    text: Du wettest, dass ungerade Karten gewinnen und gerade verlieren. Ass, Bube und König sind ungerade.
  even:
    title: Gerade
    text: Du wettest, dass gerade Karten gewinnen und ungerade verlieren. Die Dame ist gerade.
  highs:
    title: Hoch
    text: Du wettest, dass Acht bis König gewinnen und Ass bis Sechs verlieren. Die Sieben zählt nicht.
  lows:
    title: Tief
    text: Du wettest, dass Ass bis Sechs gewinnen und Acht bis König verlieren. Die Sieben zählt nicht.
  high_card:
    title: Hohe Karte
    text: Du wettest, dass der Gewinner höher ist als der Verlierer. Das Ass ist die niedrigste Karte.
  stack:
    title: Dein Stapel
    text: Dein Einsatz bleibt, bis ein Zug ihn entscheidet. Zwischen den Zügen darfst du ihn verschieben, erhöhen oder zurücknehmen.
  others_stack:
    title: Ein fremder Einsatz
    text: Buchstabe und Farbe zeigen, wem er gehört. Er wird mit der Bank abgerechnet und kostet dich nichts.
  parlay:
    title: Ein Paroli
    text: "Hat ein Stapel eben gewonnen, darf der Gewinn obendrauf: ein Paroli. Dann darf er über das übliche Limit wachsen."
  heel:
    title: Ein gekippter Stapel
    text: Er neigt sich zur Karte schräg gegenüber. Er gilt für sie und für die Karte, auf der er steht.
  chip:
    title: Ein Jeton
    text: Die Zahl sagt, was er wert ist. Zieh ihn auf eine Karte, oder drück erst auf ihn und dann auf die Karte.
  copper:
    title: Das Kupfer
    text: "Auf einem Stapel dreht es die Wette um: Du gewinnst, wenn die Karte verliert. Anfangs nahm man dafür Kupfercents."
  bar:
    title: Aussetzen
    text: Der Stapel bleibt auf dem Tableau, spielt aber nicht mit. Solange er aussetzt, kann er weder gewinnen noch verlieren.
  halve:
    title: Halbieren
    text: Liegt das auf einem Stapel, spielt nur die Hälfte mit. Die andere ist sicher, bis du es wegnimmst.
  marker:
    title: Die Marke
    text: Sie nimmt eine entfernte Karte zu deinem Einsatz dazu. Der eine Stapel gilt dann für beide.
  deal:
    title: Ziehen
    text: Der Geber zieht die nächsten zwei Karten. Nach dem letzten Zug beginnt er eine neue Taille.
  run_on:
    title: Durchziehen
    text: Der Geber zieht weiter, bis einer deiner Einsätze entschieden ist. Drück irgendwohin, und er hält früher an.
  undo:
    title: Zurück
    text: Das macht rückgängig, was du zuletzt getan hast. Gezogene Karten holt es nicht zurück.
  repeat:
    title: Nochmal
    text: Das legt die Einsätze wieder hin, die zuletzt vom Tableau gingen. Was nicht mehr erlaubt ist, fällt weg.
  clear:
    title: Abräumen
    text: Das nimmt alle deine Einsätze vom Tableau. Das Geld geht zurück in deinen Beutel.
  help:
    title: So wird gespielt
    text: Das zeigt die Regeln auf einer Seite. Das Spiel wartet auf dich.
  menu:
    title: Menü
    text: Hier findest du alles Weitere, etwa den Weg vom Tisch. Das Spiel wartet auf dich.
  language:
    title: Sprache
    text: Das wechselt die Sprache aller Texte. Dein Spiel bleibt, wie es ist.
  text_size:
    title: Schriftgröße
    text: Das macht die Schrift größer. Drück noch einmal für die normale Größe.
  reach:
    title: Niedriger Tisch
    text: Das rückt Karten und Knöpfe an den unteren Rand. Drück noch einmal, und sie rücken zurück.
  more_bets:
    title: Mehr Wetten
    text: Das öffnet den Rest des Tableaus. Dann kannst du mit einem Jeton auf mehrere Karten setzen.
  motion:
    title: Bewegung
    text: Karten und Jetons gleiten dann nicht mehr umher. Drück noch einmal, und sie bewegen sich wieder.
  sound:
    title: Ton
    text: Das ändert den Ton. Alles, was du hörst, ist auch zu sehen.
  done:
    title: Beenden
    text: Das beendet dein Spiel. Der Tisch ist dann frei für den nächsten Gast.
  leave:
    title: Verlassen
    text: Damit stehst du vom Tisch auf. Du kannst jederzeit wiederkommen.
  do_it:
    title: Mach es für mich
    text: Der Geber macht diesen Schritt für dich. Dann geht die Lektion weiter.
  call:
    title: Den Zug ansagen
    text: Sind drei Karten übrig, darfst du auf die Folge der nächsten zwei wetten. Das zahlt mehr als eins zu eins.
  cat_hop:
    title: Ein Cat-Hop
    text: Zwei der letzten drei Karten sind ein Paar, also gibt es nur drei Folgen. Die Ansage ist leichter und zahlt weniger.
  alike:
    title: Drei Gleiche
    text: Die letzten drei Karten haben denselben Wert. Du sagst die nächsten zwei nach Rot und Schwarz an.
  last_three:
    title: Eine der letzten drei
    text: Diese Karten sind noch im Kasten, und niemand kennt ihre Folge. Wähl zwei nacheinander, um sie anzusagen.
  order:
    title: Eine Folge
    text: So können die nächsten zwei Karten kommen. Ein Jeton hier gewinnt nur, wenn beide genau so kommen.
  call_brace:
    title: Betrug!
    text: Drück hier, wenn du sicher bist, dass der Geber betrügt. Die Runde endet, und der Kasten wird geöffnet.
  call_square:
    title: Ehrlich
    text: Drück hier, wenn du sicher bist, dass das Spiel ehrlich ist. Die Runde endet, und der Kasten wird geöffnet.
  you_deal:
    title: Du gibst
    text: Heute ziehst du die Karten und bist die Bank. Du zahlst jeden Gewinn und kassierst jeden Verlust.
  draw:
    title: Ziehen
    text: Zieht die nächste Karte aus dem Kasten. Du kannst sie auch selbst herausziehen.
  let_it_run:
    title: Durchziehen
    text: Zieht Zug um Zug für dich und hält bei Unruhe an. Drück noch einmal, um anzuhalten.
  fortune:
    title: Dein Vermögen
    text: Deine Lade, abzüglich Miete und Entschädigungen, plus Rückzahlungen von Betrügern. Die Linie folgt deiner Nacht ab dem roten Strich.
  explore:
    title: Entdecken
    text: Zeigt, was es sonst zu sehen und zu probieren gibt. Deine Einsätze warten auf dich.
  take_back:
    title: Jeton zurück
    text: Legt deinen letzten Jeton zurück in den Beutel. Drück noch mal für den davor.
  notebook:
    title: Dein Notizbuch
    text: Es zählt, wie die verräterischen Einsätze hier ausgingen und welche Zeichen du notiert hast. Drück darauf, um jeden Trick nachzulesen.
  lookout:
    title: Der Aufpasser
    text: Gewinne füllen den Balken, außer er schaut weg, und Verluste oder kleine Einsätze leeren ihn. Ab dem Strich endet der Betrug vielleicht, am Anschlag fliegst du.
  look_again:
    title: Hinsehen
    text: Zeigt den letzten Zug oder das Mischen nah und langsam. Hinsehen kostet nichts.
  call_it:
    title: Urteil
    text: Nenn laut den Trick des Gebers. Hast du recht, bringt es Geld. Ein Irrtum kostet mehr.
  second_look:
    title: Noch einmal ansehen
    text: Zeigt den letzten Zug langsam. Hat sich vor dem Zahlen ein Einsatz oder Kupfer bewegt, beschuldige den Spieler.
  contrast:
    title: Hoher Kontrast
    text: Das macht die Flächen glatt und die Schrift klarer. Drück noch einmal für das übliche Bild.
  own_rail:
    title: Ein Platz am Tisch
    text: Alle haben ihre Farbe und ihren Beutel. Tipp auf einen freien Platz und schieb seine Jetons auf die Karten.

# Be the bank, and the brace game
banker:
  title: Deine Nacht als Bank
  story: Heute bist du die Bank, und die {fortune} in der Lade gehören dir. Der Vorteil auch, doch er ist klein. Ein hohes Limit bringt mehr ein und kann dich vor dem Morgen ruinieren.
  minimum: Minimum
  limit: Limit
  draws: "Dieses Limit lockt Draufgänger an, die setzen, so viel du erlaubst: {names}."
  draws_none: Für dieses Limit geht kein Draufgänger über die Straße. Es wird eine ruhige Nacht.
  you: Du
  fortune: Dein Vermögen
  deal_of: Taille {deal} von {deals}
  at_stake: "{amount} auf dem Tuch"
  draw: Ziehen
  run: Durchziehen
  stop: Halt
  pause: "„Bank schließen“ beendet die Nacht: Du behältst dein Vermögen und siehst die Bilanz. „Gehen“ verlässt den Tisch ohne Bilanz."
  prompt:
    dealing: Drück auf den Kasten oder schieb die oberste Karte heraus.
    first_loses: Diese Karte verliert. Zieh sie, um den Gewinner zu zeigen.
    first_wins: Diese Karte gewinnt. Zieh sie, um den Verlierer zu zeigen.
    over: Drück auf den Kasten, um die Karten einzusammeln.
    opening: Drück zum Mischen auf den Kasten.
  result:
    take: Du nimmst {taken} ein.
    pay: Du zahlst {paid}.
    both: Du nimmst {taken} ein und zahlst {paid}.
  broken: Du kannst nicht mehr zahlen.
  request:
    title: "{name} beugt sich vor"
    weigh: Es gälte für alle, bis zum Morgen. Du hast {fortune}, und ein solcher Einsatz ist {percent} % davon.
    says:
      1: "„Das ist ja ein Spiel für Knauser. Erhöhst du das Limit auf {limit}?“"
      2: "„Ich spiele hier nicht um Bohnen. Mach {limit} daraus.“"
      3: "„Die Nacht ist bald um. Hast du den Mut zu {limit}?“"
    at: Bei {limit}
    earns: Bringt etwa {amount} bis morgen
  raised: "{name} will mehr, und du erhöhst das Limit auf {limit}."
  end:
    dawn: Es tagt, und die Bank hält
    bank_broken: Deine Bank ist gesprengt
    cashed_in: Du schließt die Bank
  verdict:
    lucky: Der Vorteil der Bank, {cents}¢ je Dollar, brachte {edge}. Das Glück gab {luck} dazu.
    unlucky: Der Vorteil der Bank, {cents}¢ je Dollar, brachte {edge}. Das Pech nahm {luck}.
  account:
    opened_with: Eröffnet mit
    limit: Dein Limit
    raised_to: Erhöht auf
    decided: Entschiedene Einsätze
    edge: Der Vorteil brachte
    luck: Zufall
    closed_with: Geschlossen mit
    decisions: Deine Entscheidungen
  by_turn: Dein Vermögen, Zug um Zug
  ruin:
    title: Die Gefahr des Ruins
    share: "{percent} %"
    told: In {broken} von {nights} simulierten Nächten mit {limit} Limit wurde die Bank gesprengt.
    key: Jede Marke ist eine Nacht. In den braunen fiel die Bank.
  several_deals: Die Nacht hat {deals} Taillen.
  one_deal: Du ziehst das Spiel einmal durch.
  net:
    ahead: Du hast {amount} gewonnen.
    behind: Du hast {amount} verloren.
    level: Du stehst bei null.
  lease:
    yours: Du bestimmst, wer sitzt, wie hoch gespielt wird und wann Schluss ist. Und achte auf ihre Hände.
    rent: Der Tisch kostet {rent} Miete je Taille.
    rise: Sie steigt jedes Mal um {rise}.
  door:
    title: Wer darf sich setzen?
    free: Platz {seat} von {seats} ist frei. Du hast {fortune}.
    go: Einlass
    money: Hat {purse}, setzt {stake}
    seat: Platz für {name}
  way:
    cases: Setzt nur auf die letzte Karte eines Werts, bei der es nie ein Doublet gibt.
    flat: Spielt immer nur eine Karte und gerät selten in ein Doublet.
    groups: Deckt mehrere Karten mit einem Stapel und gerät in viele Doublets.
    caller: "Spielt eine Karte und sagt stets den letzten Zug an: die beste Wette für die Bank."
    plunger: Setzt das Limit auf zwei Karten und will bald mehr. Bringt viel ein und kann die Bank sprengen.
  repute:
    vouched: Der Wirt bürgt für diesen Gast.
    unknown: Niemand sagt Gutes oder Schlechtes.
    suspect: Soll flinke Finger haben.
  another:
    title: Weiter oder schließen?
    where: Es folgt Taille {deal} von {deals}. Schließt du jetzt, behältst du {fortune}.
    worth: Was sie bringen sollte
    rent: Die Miete
    left: Bleibt für dich
  risk:
    chance: Ruin in {percent} von 100 Nächten
    slight: Kaum Gefahr des Ruins
    price: Rechne dieses Risiko mit {amount}.
    in_a_deal: Ruin in dieser Taille
  commotion:
    1: Ein Glas fällt um, und alle sehen hin.
    2: Ein Ärmel streift das Tuch.
    3: Am Tresen schreit jemand.
    hint: Hat sich ein Einsatz bewegt? Sieh nach und klag an, oder zieh weiter.
  look:
    watch: Vor dem Zahlen bleibt alles liegen.
    accuse: "{name} beschuldigen"
    stakes: Wer betrügt, zahlt zurück und fliegt. Wer ehrlich war, wird entschädigt und geht.
  charge:
    right: Ertappt! {name} fliegt hinaus.
    right_money: Du bekommst {amount} zurück.
    wrong: "{name} hat ehrlich gespielt und geht."
    wrong_money: Der Frieden kostet dich {amount}.
  part:
    seating:
      title: Deine Gäste
      about: Der Vorteil an ihren Einsätzen.
    limit:
      title: Das Limit erhöhen
      about: Was dir höhere Limits einbrachten.
    closing:
      title: Wann Schluss war
      about: Die Miete für deine Taillen.
    cheats:
      title: Betrüger fassen
      about: Sie nahmen {stolen}, und du bekamst {back} zurück.
  no_cheats: Niemand hat dich betrogen.
  sound: "Gut gewählt: {sound} von {count}."
  grade:
    good: Gut
    fair: Mittelmäßig
    poor: Schlecht
    none: Keine Wahl
  fault:
    seat: Vor Taille {deal} wäre {best} besser gewesen als {chosen}.
    raise: Die Erhöhung in Taille {deal} war die Gefahr des Ruins nicht wert.
    keep: In Taille {deal} hättest du erhöhen können.
    deal: Taille {deal} war Miete und Gefahr nicht wert.
    close: Taille {deal} hätte sich noch gelohnt.
    missed: "Nie ertappt: {names}."
    wronged: "Zu Unrecht beschuldigt, für {amount}: {names}."

brace:
  title: Ist dieser Kasten ehrlich?
  story: "Hier wird in vier von fünf Spielen betrogen. Spiel eine Taille, drück auf jedes Zeichen, das du siehst, und urteile dann. Auch ehrliche Geber zappeln: Ein Zeichen allein beweist nichts."
  splits_prove_little: "Doublets allein beweisen wenig: Auch ehrliche Karten bringen in etwa jeder siebzehnten Taille vier oder mehr."
  square: Ehrlich
  crooked: Falsch
  tell:
    shuffle:
      title: Zu perfekt gemischt
      text: Ehrlich gemischt fallen die Karten in losen Päckchen. Für Doublets verzahnt man sie, je eine von jeder Seite.
    edge:
      title: Eine doppelte Kante
      text: Ein präparierter Kasten gibt zwei Karten als eine aus, gegen den höchsten Einsatz. Achte auf die gezogene Karte.
    bead:
      title: Eine späte Perle
      text: Der Mann am Zählrahmen ist eingeweiht. Auf ein Zeichen schiebt er die Perle, wenn niemand hinsieht.
  close_up: Das Mischen, von der Seite
  dealer:
    boast: Ehrlicher spielt keiner.
    watch: Drück auf Mischen und sieh mir auf die Finger.
    your_call: Nun, ist mein Kasten ehrlich? Dein Urteil, bitte.
  call:
    brace: Betrug!
    square: Ehrlich
  pause: Gehst du ohne Urteil, behält der Kasten sein Geheimnis.
  verdict:
    right:
      honest: "Richtig: Der Kasten war ehrlich"
      brace: "Richtig: Der Kasten war präpariert"
      stacked: "Richtig: Die Karten waren gelegt"
    wrong:
      honest: "Irrtum: Der Kasten war ehrlich"
      brace: "Irrtum: Der Kasten war präpariert"
      stacked: "Irrtum: Die Karten waren gelegt"
  how:
    honest: Ein ehrlicher Kasten hat nichts zu verbergen. Federn drücken die Karten gegen den Deckel, und durch den Schlitz passt nur eine. Was an diesem Tisch geschah, war Zufall.
    brace: Stand der höchste Einsatz eines Zugs vor dem Gewinn, drückte der Geber den Knopf. Zwei Karten kamen als eine, und der Gewinner wurde zum Verlierer. Der Komplize berichtigte danach die Zählung.
    unworked: Der Kasten war präpariert, doch der Geber hatte den Knopf noch nicht gedrückt. Er wartete auf einen hohen Einsatz kurz vor dem Gewinn.
    stacked: Der Kasten war ehrlich, die Karten nicht. Perfektes Mischen legte Paare zusammen, für vier oder fünf Doublets je Taille. Ehrliche Karten bringen drei in zwei Taillen.
    stripped: Der Kasten war ehrlich, doch die Karten beschnitten. Der Geber zog die Enden aus den Mittelkarten und schob sie so ein, dass jede Sorte auf einer Seite blieb.
    needle: Die Karten waren ehrlich, doch jedes Bild drückte auf eine Feder. Bevor ein Bild verlor, ragte eine Nadel aus dem Kasten, und der Lockvogel setzte darauf.
  label:
    window: Der Deckel zeigt die oberste Karte.
    slit: Durch den Schlitz passt nur eine Karte.
    springs: Federn drücken die Karten hoch.
    solid: Wände und Boden sind massiv.
    stud: Unter dem Daumen sitzt ein Knopf.
    lever: Er kippt einen Hebel im doppelten Boden.
    lip: Der Rand des Schlitzes senkt sich.
    two: Zwei Karten gleiten als eine heraus.
    trimmed: Beschnittene Karten lassen sich ertasten.
    halves: Man teilt sie in zwei gleiche Hälften.
    weave: Sie werden Karte um Karte verzahnt.
    pairs: Paare kommen als Doublets heraus.
    wedge: Die Karten sind keilförmig beschnitten.
    ends: Die gewählten Karten liegen andersherum.
    pulled: Man zieht sie auf einmal heraus.
    run_in: Sie kommen zwischen die übrigen.
    court: Ein Bild ist etwas breiter.
    spring: Es drückt auf eine feine Feder.
    arm: Die Feder schwenkt einen Arm.
    pin: Der Arm schiebt die Nadel heraus.
  account:
    splits: Doublets bis Zug {turns}
    net: Gewinn oder Verlust
    predicted: Zu erwarten war
    sleights: Kniffe
    cost_table: Dem Tisch genommen
    cost_you: Dir genommen
    saved: Dein Urteil rettete
    right: Bisher richtig
    saved_in_all: Bisher gerettet
  of: "{right} von {rounds}"
  next_sleight: Nächster Trick
  mark:
    even: "Zu perfekt gemischt: immer eine Karte von jeder Seite, bis zum Schluss."
    ragged: "Ehrlich gemischt: Die Karten fielen in Päckchen."
    brace: "Kniff {number} von {count}: Er brachte {card} um den Sieg."
    stacked: Doublet {number} von {count} aus den gelegten Karten.
    tag:
      brace: Zwei als eine
      stacked: Gelegt
  cost:
    you: Das kostete dich {you} und den ganzen Tisch {table}.
    others: Das kostete den Tisch {table}.
    nothing: Das kostete den Tisch nichts.
  means:
    brace: er spielt falsch
    square: alles ist sauber
  terms: Richtig bringt {right}, mit einem echten Zeichen {caught} mehr. Falsch kostet {wrong}. Bevor etwas zu sehen war, gibt es nichts.
  scored:
    right: "Richtig erkannt. Punkte: {points}."
    guess: Richtig, aber noch war nichts zu sehen. Raten bringt nichts.
    wrong: "Falsch geurteilt. Punktabzug: {points}."

# The kiosk
attract:
  invitation: Zum Spielen einfach tippen
  won: "{name} setzte auf {spot} und gewinnt {amount}."
  lost: "{name} setzte auf {spot} und verliert {amount}."
  split: "{name} muss der Bank {amount} lassen."
  caption:
    back: Alle legen ihre Jetons auf Karten ihrer Wahl.
    two_cards: In jedem Zug verliert eine Karte, und eine gewinnt.
    stands: Ein Einsatz bleibt liegen, bis seine Karte kommt.
    suits: Die Farbe spielt keine Rolle. Dame ist Dame.
    keeper: Die Perlen zählen, welche Karten heraus sind.
  tagline: Das große Kartenspiel des Wilden Westens

bill:
  tiger:
    above: Hereinspaziert, meine Herrschaften
    title: Reiz den Tiger!
    below: So sagte man, wenn es zum Faro ging, dem großen Kartenspiel des Wilden Westens.
  saloon:
    above: Heute und jeden Abend
    title: Faro
    below: In einer Minute gelernt. In zweien gespielt.
  turn:
    above: Das einfachste Spiel der Stadt
    title: Eine verliert, eine gewinnt
    below: Wähl eine Karte, leg einen Jeton darauf und sieh, wie sie fällt.
  company:
    above: Ein Platz ist noch frei
    title: Setz dich dazu
    below: Der Geber zeigt dir alles, Schritt für Schritt.

strip:
  lower: Tisch senken
  raise: Tisch heben
  larger: Große Schrift
  still: Weniger Bewegung
  mute: Ton aus
  finish: Beenden
  leave: Zurück
  ok: OK
  higher: Zu hoch?
  arrows: Die Pfeile bewegen den Rahmen. OK drückt.
  title: Sprache und Zugang
  arrow:
    left: Links
    up: Oben
    down: Unten
    right: Rechts
  contrast: Hoher Kontrast

visit:
  turns_left: Züge übrig
  motto: Die erste verliert, die zweite gewinnt
  motto_first_wins: Die erste gewinnt, die zweite verliert
  play_money: Hier gibt es nur Spielgeld.
  bet_first: Leg zuerst einen Jeton auf eine Karte.
  told:
    welcome: Willkommen! Alles ist nur Spielgeld.
    suits: Jedes Tippen setzt {amount}. Die Farbe ist egal.
    two_cards: In jedem Zug verliert eine Karte, und eine gewinnt.
    copper: "Das Kupfer dreht die Wette um: Sie gewinnt, wenn die Karte verliert."
    coppered: Dieser Einsatz gewinnt jetzt, wenn seine Karte verliert.
    more: Jetzt zählen auch die Lücken und die Felder.
    last_three: Nur noch drei Karten liegen im Kasten.
    token: Die kleine braune Marke ist das Kupfer. Es wettet, dass eine Karte verliert.
    no_bet: Du hast keinen Jeton im Spiel.
    no_guess: Du hast die Reihenfolge nicht getippt.
  ask:
    bet: Tipp unten auf dem grünen Tisch auf zwei, drei Karten.
    bet_more: Tipp auf noch ein, zwei Karten.
    deal: Drück jetzt auf Ziehen.
    copper: Tipp aufs Kupfer.
    copper_where: Tipp auf einen deiner Jetons.
    bet_again: Tipp auf eine Karte, um neu zu setzen.
    go_on: Setz weiter oder drück auf Ziehen.
    call_first: Letzter Zug! Tipp auf die Karte, die zuerst kommt.
    call_second: Tipp auf die Karte, die als zweite kommt.
    last_turn: Drück auf Ziehen für den letzten Zug.
    gap: "Tipp in eine Lücke: Das gilt für beide Karten."
    or_deal: Tipp auf eine Karte oder noch mal auf Ziehen.
  dark_cards: "Eine dunkle Karte ist verbraucht: Alle vier sind heraus."
  staked: Im Spiel
  explore: Entdecken
  offers:
    title: Mehr zu entdecken
    lessons: Lern das Spiel Schritt für Schritt.
    bank: Übernimm die Bank und lass die anderen setzen.
    brace: Drei Geber, und einer betrügt. Siehst du, wer?
    gallery: Die Geschichte des Faro in Bildern.

closing:
  ahead: Du hast {amount} gewonnen
  behind: Du hast {amount} verloren
  level: Plus minus null
  began_with: Am Anfang
  won: Wetten gewonnen
  lost: Wetten verloren
  splits: Doublets
  now: Jetzt hast du
  why: Warum die Bank gewinnt
  split:
    half: Meist stehen die Chancen gleich. Doch haben beide Karten denselben Wert, nimmt die Bank die Hälfte jedes Einsatzes darauf.
    all: Meist stehen die Chancen gleich. Doch haben beide Karten denselben Wert, nimmt die Bank jeden Einsatz darauf.
  adds_up: In einer langen Nacht kommt da viel zusammen.
  play_on: Weiterspielen
  finish: Beenden
  lessons: Lern dazu
  gallery: Zur Galerie
  bank: Sei die Bank
  brace: Fang den Betrüger
  no_bet: Danke für deinen Besuch

idle:
  title: Bist du noch da?
  text: Gleich wird der Tisch für den nächsten Gast geräumt. Tipp irgendwohin, um weiterzuspielen.
  seconds: Sekunden übrig
  stay: Ich bin noch da

closed:
  title: Der Tisch ist geschlossen
  text: Bitte komm zu den Öffnungszeiten wieder.
  today: Er öffnet heute um {time} Uhr.
  tomorrow: Er öffnet morgen um {time} Uhr.
  later: Er öffnet am {date}, um {time} Uhr.

staff:
  title: Personal
  no_pin: In kiosk.yaml steht keine PIN, darum ist das Personalmenü aus.
  enter_pin: Gib die PIN ein.
  wait: "Falsche PIN. Sekunden bis zum nächsten Versuch: {seconds}"
  erase: Löschen
  enter: OK
  cancel: Abbrechen
  volume: Lautstärke
  quieter: Leiser
  louder: Lauter
  touch_test: Touch-Test
  touch_here: Tipp auf jeden Jeton, auch mit mehreren Fingern zugleich. Unter jedem Finger soll ein Ring erscheinen.
  fingers: "Erkannte Finger: {count}"
  clean: Putzsperre
  cleaning: Zum Putzen gesperrt
  cleaning_text: Der Bildschirm reagiert nicht, solange er gewischt wird.
  reload: Inhalte neu laden
  reloaded: Neu geladen.
  quit: Abschalten
  quit_again: Zum Abschalten noch einmal
  cannot_save: Das Speichern schlug fehl, Summen können verloren gehen. Das Protokoll nennt den Grund.
  close: Zurück zur Ausstellung
  version: Faro {version}
  no_visits: Noch wurde kein Besuch gezählt.
  usage:
    date: Tag
    visits: Besuche
    completions: Beendet
    stay: Mittl. Dauer
    languages: Sprachen
  content:
    own: Dein Inhaltsordner wird verwendet.
    shipped: Die mitgelieferten Inhalte werden verwendet.
    last_good: Die letzte gute Kopie deiner Inhalte wird verwendet.
    problems: "Probleme im Inhaltsordner: {count}. Das Protokoll nennt alle."
    rest: Der Rest deines Inhaltsordners wird verwendet.
    file:
      last_good: "{file}: Die letzte gute Kopie wird verwendet."
      shipped: "{file}: Die mitgelieferte Datei wird verwendet."
      left_out: "{file}: weggelassen."
  clock:
    now: "Uhr dieses Rechners: {date} {year}, {time}"
    hours: "Heute geöffnet: {hours}"
    all_day: Heute ganztägig geöffnet
    closed: Heute geschlossen
    unset: Die Uhr ist nicht gestellt, daher gelten keine Öffnungszeiten.
    extra: Bleibt bis {time} Uhr geöffnet
  extra_hour: Eine Stunde öffnen
  another_hour: Eine Stunde länger
  usual_hours: Übliche Zeiten

# At the kiosk, plain.X is shown in place of X
plain:
  ranks:
    name:
      2: Zwei
    the:
      2: die Zwei
    pair:
      2: Zwei Zweien
  piles:
    soda: Zählt nicht
    hock: Zählt nicht
    soda_and_winners: Ablage
    soda_and_losers: Ablage
  dealer:
    soda: Die oberste Karte zeigt {card}.
    opening_bets: Setz schon jetzt, oder warte auf die oberste Karte.
  keeper:
    title: Zählrahmen
    key: G gewann, V verlor, X Doublet, – ruht
    soda: –
    hock: –
    key_with_hock: G gewann, V verlor, X Doublet, – ruht
  result:
    hockelty: Deine Karte blieb im Kasten. Du verlierst {amount}.
  refused:
    dead_card: Alle vier sind heraus. Wähl eine helle Karte.
  call:
    the_call: die Reihenfolge
    right: Dein Tipp gewinnt {amount}!
  bet:
    call: "{amount} auf diese Folge: {order}"
  brace:
    title: Betrügt der Geber?
  tab:
    key: 1 Gewinn, 0 Verlust, X Doublet, • und – spielen nicht. Tippen zum Weglegen.
  control:
    undo: Jeton zurück
  climax:
    called: Richtig geraten!

read:
  look_again: Hinsehen
  call_it: Urteil!
  leave: Gehen
  notes: Notizen
  notebook: Dein Notizbuch
  the_turn: Der letzte Zug, langsam
  the_shuffle: Achte auf das Mischen
  point: Siehst du ein Zeichen, drück auf den Namen, um es zu notieren. Sonst lass es.
  is_there: Sieh genau hin
  noted: Notiert
  not_there: Da ist nichts
  in_the_notebook: "Notiert. Ein Zeichen beweist nichts: Auch ehrliche Geber zappeln."
  stared: Der Aufpasser sah dich starren.
  none_noted: Noch keine Zeichen
  won_and_lost: "{won} gew., {lost} verl."
  ends: Enden–Rest
  splits: Doublets
  bet_or_go: Setz, oder mach den Platz frei.
  least_will_do: Der kleinste Jeton genügt.
  name_it: Was wird hier gespielt?
  course: Jeder Balken ist ein Zug mit Gewinn oder Verlust. Ein Kupfer zeigt den Trick.
  by_deal: "Taille für Taille: {games}."
  went_square: Der Geber bekam in Taille {deal}, Zug {turn}, Angst und spielte ehrlich weiter.
  rumour_right: Das Gerücht stimmte.
  rumour_wrong: Das Gerücht war falsch.
  true_signs: Echte Zeichen erkannt
  fidgets: Bloßes Zappeln notiert
  by_the_trick: Dein Gewinn mit Trick ({count})
  by_luck: Dein Gewinn durch Zufall
  leaf:
    dealers: Geber
    keepsakes: Andenken
  heading:
    cards: In den Karten
    table: Am Tisch
    turning: So nutzt du es
  lookout:
    name: Aufpasser
    easy: Döst
    glancing: Blinzelt
    staring: Starrt
    risen: Steht auf
    rule: Gewinne wecken ihn. Verlieren, klein setzen oder aussetzen beruhigt ihn.
    away: Schaut weg
  sign:
    edge:
      name: Doppelte Kante
      short: Kante
      seen: Die gezogene Karte hat eine zweite Kante.
      unseen: Die gezogene Karte ist nur eine.
    bead:
      name: Späte Perle
      short: Perle
      seen: Diese Perle wurde zu spät geschoben.
      unseen: Diese Perle wurde sofort geschoben.
    rap:
      name: Ein Klopfen
      short: Klopfen
      seen: Ein Jeton klopfte an den Zählrahmen.
      unseen: Die Hand am Zählrahmen lag still.
    pin:
      name: Nadel draußen
      short: Nadel
      seen: Die Nadel ragt seitlich aus dem Kasten.
      unseen: Die Nadel steckt ganz im Kasten.
    pull:
      name: Längs gezogen
      short: Zug längs
      seen: Die Karten werden längs auseinandergezogen.
      unseen: Der Geber hebt die obere Hälfte ab.
    weave:
      name: Zu glatt gemischt
      short: Mischen
      seen: Es fällt je eine Karte von jeder Seite.
      unseen: Die Karten fallen in losen Päckchen.
  game:
    honest:
      name: Ehrliches Spiel
      gist: Gar kein Trick.
      was: Das Spiel war ehrlich
    brace:
      name: Präparierter Kasten
      gist: Der höchste Einsatz verliert ständig.
      was: Der Kasten war präpariert
      mark: "Zwei Karten als eine: Das brachte {card} um den Sieg."
      cards: Wer am meisten setzt, verliert viel zu oft.
      table: Dabei zeigt die gezogene Karte eine doppelte Kante. Am Zählrahmen klopft vielleicht ein Jeton, oder die Perle kommt spät.
      turning: Setz auf dieselben Karten wie der höchste Einsatz, aber weniger und mit Kupfer. Setzt du mehr, bestiehlt der Kasten dich.
      lay: Gegen {plunger}
    stripped:
      name: Beschnittene Karten
      gist: Die Enden bleiben auf einer Seite.
      was: Die Karten waren beschnitten
      mark: Ein Ende gegen eine Mittelkarte, wie vorsortiert.
      cards: Die Enden (A 2 Q K und 6 7 8) gewinnen ständig oder verlieren ständig. Die Seite kann mit jeder Taille wechseln.
      table: Vor dem Mischen werden die Karten längs auseinandergezogen.
      turning: Sieh ein paar Züge zu. Setz dann hoch zwischen A 2 Q K und zwischen 6 7 8. Verlieren die Enden, leg Kupfer darauf.
      lay: "Enden: ja"
      lay_against: "Enden: nein"
    needle:
      name: Verräterische Nadel
      gist: Eine Nadel verrät die Bilder.
      was: Es war eine verräterische Nadel
      mark: Die Nadel war draußen, und es traf {card}.
      cards: "Jemand am Tisch irrt sich nie bei den Bildern: Bube, Dame und König."
      table: Rechts ragt eine Nadel aus dem Kasten, wenn als Nächstes ein Bild verliert.
      turning: "Ist die Nadel draußen, setz mit Kupfer knapp unter die Dame: Das deckt J Q K. Nimm den Einsatz nach dem Zug weg."
      lay: Gegen Bilder
    stacked:
      name: Gelegte Karten
      gist: Zu viele Doublets.
      was: Die Karten waren gelegt
      mark: Ein Doublet aus den gelegten Karten.
      cards: Vier oder fünf Doublets je Taille. Ehrliche Karten bringen eins oder zwei.
      table: "Perfekt gemischt: immer eine Karte von jeder Seite, bis zum Schluss."
      turning: Das lässt sich nicht nutzen. Fäll dein Urteil und nimm das Schweigegeld, oder geh.
  bet_or_watch: Setz, oder drück Ziehen und sieh zu.
  signs: "Zeichen: {signs}"
  square_course: Jeder Balken ist ein gewonnener oder verlorener Zug.
  each: je {amount}
  news:
    cigar:
      says: Der Aufpasser zündet sich abgewandt eine Zigarre an.
      aside: Er verpasst den nächsten Zug, was immer du gewinnst.
    quarrel:
      says: Ein Streit an der Theke lenkt den Aufpasser ab.
      aside: Den nächsten Zug sieht er nicht, ein Gewinn fällt also nicht auf.
    tray:
      says: Ein Tablett fällt, und der Aufpasser dreht den Kopf.
      aside: Er verpasst den nächsten Zug. Setz so hoch, wie der Kniff es erlaubt.
    still_away:
      says: Er schaut noch immer weg.
      aside: Jedes zweite Mal dreht er sich gerade beim nächsten Zug um.
    seen:
      says: Er hat sich umgedreht und deinen Gewinn gesehen.
      aside: Der blasse Teil seines Balkens zeigt, was ein weiterer kostet.
    back:
      says: Der Aufpasser schaut wieder her.
      aside: Der blasse Teil seines Balkens zeigt, was ein Gewinn kostet.
    glancing:
      says: Der Aufpasser hat dein Glück bemerkt.
      aside: Weiter so, oder klein setzen, bis er wegschaut.
    staring:
      says: Er starrt. Ein Gewinn kann den Geber ehrlich machen, oder du fliegst raus.
      aside: Weiter so, klein setzen und stillhalten, oder urteilen.
    risen:
      says: Der Aufpasser ist aufgestanden.
      aside: Voller Balken heißt zwei Nächte Sperre. Stillhalten, urteilen oder gehen.
    failing:
      says: Zweimal hintereinander verloren.
      aside: Pech, falsch gelesen, oder gibt er jetzt ehrlich?
  kept_up: "{amount} je Zug"
  until_news: bis etwas geschieht
  robbed: "{name} verlor in diesem Zug {amount}. Es ist notiert."
  nobody_robbed: "Notiert. Doch niemand verlor: vielleicht nur eine Marotte."
  outbids:
    says: Das ist mehr, als {plunger} setzt.
    aside: Ein präparierter Kasten bestiehlt den höchsten Einsatz, jetzt also dich.

story:
  place: "{house}  ·  {purse}"
  skip: Überspringen
  costs: Kostet {amount}.
  pays: Bringt {amount}.
  night: "Nacht {night}. Taillen bis zum Morgen: {deals}"
  rumour: "Gerücht: {game}"
  company: "Stammgäste: {names}"
  has_dealt: "Schon erlebt: {games}"
  ride_back: Zurückreiten
  blank_leaf: Dieses Blatt ist noch leer.
  closed:
    barred: Gesperrt bis Nacht {night}
    left: Heute nicht mehr für dich
    too_dear: Zu teuer für dich
  terms: "Stimmt es, zahlt das Haus für dein Schweigen: mehr je notiertem Zeichen, weniger bei Verdacht. Dann verlässt du den Tisch. Irrst du dich, verlierst du die Nacht, und {forfeit} an Einsätzen und Buße."
  the_call: Für dein Urteil
  leave:
    title: Diesen Tisch verlassen?
    text: "Du bekommst deine Einsätze zurück und erfährst, was gespielt wurde. Der Rest der Taille verfällt. Taillen für einen anderen Tisch: {deals}."
    last: Du bekommst deine Einsätze zurück und erfährst, was gespielt wurde. Damit ist die Nacht vorbei.
  outcome:
    cashed_in: Du nimmst deine Jetons und gehst.
    dawn: Es wird Tag, und das Spiel ist aus.
    broke: Dein Beutel ist leer.
    shown_door: Der Aufpasser zeigt dir die Tür. Den Gewinn behältst du, den Platz nicht.
    bank_broken: Du sprengst die Bank! Der Kasten wird umgedreht.
    others_broke_bank: Die Bank ist gesprengt, doch vor allem von anderen.
    called_right: Richtig erkannt! Das Haus zahlt {amount} Schweigegeld.
    called_wrong: Falsch geurteilt. Das kostet dich {amount} und die Nacht.
  nights: Nächte unterwegs
  fewest: Kürzeste Geschichte, in Nächten
  wins: Gewonnene Geschichten
  again: Du kannst den Weg noch einmal reiten. Alles wird neu ausgelost, und dein Notizbuch bleibt dir.
  effect:
    unnoticed: Aufpasser schöpfen {count} % langsamer Verdacht.
    rumours: Gerüchte stimmen zu {count} %.
    deals: "Der Morgen kommt später. Mehr Taillen je Nacht: {count}."
    silence: Ein richtiges Urteil bringt {count} % mehr.
    wages: Arbeit bringt {count} % mehr.
    eye: Zeichen sind deutlicher zu sehen.
  whispers: "{mentor}: {says}"
  whisper:
    watch:
      says: Erst zusehen. Drück nur auf Ziehen.
      aside: Verliert jemand, sieh dir die Verliererkarte an. Vor allem {plunger}.
    lookout:
      says: Gewonnen. Siehst du unten die Anzeige des Aufpassers?
      aside: Gewinne füllen sie, und ist sie voll, fliegst du. Stillhalten leert sie.
    wary:
      says: Er starrt. Gleich wird vielleicht ehrlich gespielt.
      aside: Geh, bevor der Balken voll ist, sonst bist du zwei Nächte gesperrt.
    square:
      says: Nichts gesehen? Vielleicht ehrlich, also unschlagbar.
      aside: Drück auf Gehen und versuch einen anderen Tisch.
    see:
      brace:
        says: Da! Hast du das gesehen?
        aside: Drück auf die Verliererkarte oder auf Hinsehen.
      needle:
        says: Sieh dir den Kasten rechts an.
        aside: Drück auf die Nadel, um sie zu notieren. Verliert nun ein Bild?
    turn:
      brace:
        says: Vielleicht ein präparierter Kasten. Bist du sicher, nutz ihn.
        aside: Drück den Messingknopf, dann Durchziehen. Setz weniger als {plunger}.
      stripped:
        says: Beschnitten? Verfolg die Enden im Notizbuch.
        aside: Fallen sie auf eine Seite, spielt der Messingknopf die. Dann Durchziehen.
      needle:
        says: Verlieren nach der Nadel stets Bilder, nutz das.
        aside: Ist sie draußen, setzt der Messingknopf einen Zug gegen die Bilder.
      stacked:
        says: Gelegt, vielleicht. Zähl die Doublets.
        aside: Bist du sicher, drück auf Urteil.
    call:
      says: Das reicht als Beweis. Ehe du gehst, kannst du dein Urteil sprechen.
      aside: Nenn den Kniff, und man zahlt dir Schweigegeld. Doch das Spiel ist aus.
    more:
      says: "Der Zähler steckt mit drin: ein Klopfen, eine späte Perle."
      aside: Hinsehen zeigt alles langsam. Falsches Zeigen weckt den Aufpasser.
  not_met: Noch nichts bekannt
  goal: "{worth} von {amount}"
  deals_left: "Taillen bis früh: {deals}"
  choose: Wähle oben
  memento: Am Tisch nutzlos, aber ein Teil deiner Geschichte.

work:
  title: Eine Nacht Arbeit
  about: Sie dauert die ganze Nacht. Der Lohn ist klein, aber sicher.
  wage: Bis zu {amount}
  paid: Du bekommst {amount}
  marks: Du hattest {right} von {turns} Zügen richtig.
  learned: "Von dem Stuhl aus hast du gesehen, was {dealer} kann: {game}. Es steht in deinem Notizbuch."
  keeper:
    name: Am Zählrahmen
    about: Schieb für jede Karte eine Perle. Danach weißt du, was dieser Geber spielt.
    first: Drück auf den Draht des Verlierers.
    second: Nun auf den Draht des Gewinners.
    wait: Achte auf die Karten.
    wrong: Nicht dieser Draht. Es geht um {card}.
    in_on_it: Du wirst fürs Wegsehen bezahlt.
  lookout:
    name: Aufpassen
    about: Entdecke spät verschobene Einsätze, stibitztes Kupfer und falsche Auszahlungen.
    note_them: "Merk dir jeden Einsatz: Karte, Betrag und Kupfer. Dann zieh."
    ask: War der Zug sauber? Wenn nicht, wer war es?
    faults: Ein Einsatz spät verschoben, ein Kupfer stibitzt oder falsch ausgezahlt
    square: Alles sauber
    dealer: Der Geber
    right: Gut gesehen.
    wrong: Nein.
    fault:
      none: Der Zug war sauber.
      late: "{name} schob einen Einsatz auf den Gewinner, als der schon offen lag."
      copper: "{name} nahm ein Kupfer weg, als die Karte gewann."
      overpaid: Der Geber zahlte {name} das Doppelte aus.

climax:
  last_turn: Der letzte Zug
  called: Richtig angesagt!
  miscalled: Diesmal nicht
  parlay: Das Paroli hält!
  big_win: Ein großer Gewinn!
  bank_broken: Bank gesprengt!
  own_bank_broken: Deine Bank ist gesprengt
  broke: Pleite
  unmasked: Falschspiel!
  square: Ehrliches Spiel
  wrong_call: Falsch geraten
  shown_door: Vor die Tür gesetzt
  your_call: "Du hast gesagt: {order}"
  running: "{count} Gewinne in Folge"
  box_over: Der Kasten wird umgedreht.
  tiger: Der Tiger hat deine {amount} gefressen.
  forfeit: Das kostet dich {amount}.

speech:
  install:
    linux: Installiere speech-dispatcher und speech-dispatcher-espeak-ng.
    other: Starte einen Screenreader oder installiere in den Systemeinstellungen eine Stimme.
  guide:
    desktop: Die Sprachausgabe ist an. Die Pfeile bewegen, Eingabe drückt, Escape geht zurück. S wiederholt alles. Am Tisch nehmen 1 bis 4 einen Jeton, Auf und Ab wählen eine Karte, und Eingabe setzt. D zieht. Y nennt deine Einsätze, O die übrigen Karten und T den Zettel. V schaltet die Sprachausgabe aus.
    kiosk: Das ist Faro, ein Kartenspiel aus dem Wilden Westen. Links und Rechts gehen von einem Element zum nächsten, und Eingabe drückt es. Bei den Karten wählen Auf und Ab eine aus, und Eingabe setzt darauf. Die Lautstärketasten machen mich lauter oder leiser. Jede Taste unterbricht mich.
  off: Die Sprachausgabe ist aus.
  visit_over: Der Besuch ist zu Ende. Auf Wiedersehen.
  idle: Der Tisch wird gleich für den nächsten Gast geräumt. Drück eine Pfeiltaste, um weiterzuspielen.
  loudness: Lautstärke {level}
  one_of: "{label}, {at} von {of}"
  state:
    dimmed: Nicht verfügbar
    chosen: Ausgewählt
    lit: Eingeschaltet
    unlit: Ausgeschaltet
  picture: "Das Bild: {description}"
  panels: Wetten auf viele Karten
  gaps: Zwischen den Karten
  stacks: Deine Stapel
  in_hand: "In deiner Hand: {thing}"
  last_three: "Die letzten drei Karten: {cards}"
  hock: "Übrig bleibt: {card}. Die Taille ist zu Ende."
  report:
    bets: Meine Einsätze ansagen
    cases: Die übrigen Karten ansagen
  no_bets: Du hast nichts gesetzt.
  purse: "In deinem Beutel: {amount}."
  turns_left: "Züge übrig: {count}"
  barred: Ausgesetzt
  halved: Halbiert
  left:
    0: "Keine mehr übrig: {cards}"
    1: "Noch eine übrig: {cards}"
    2: "Noch zwei übrig: {cards}"
    3: "Noch drei übrig: {cards}"
    4: "Noch vier übrig: {cards}"
  tab:
    empty: Noch ist keine Karte gefallen.
    soda: Soda
    won: gewonnen
    lost: verloren
    split: Doublet
    hock: Hock
  instead:
    dealer:
      first_bet: Nimm mit 1 bis 4 einen Jeton, wähl mit Auf und Ab eine Karte und drück Eingabe. Dann zieht D.
      first_bet_at_soda: Sie spielt nicht mit. Nimm mit 1 bis 4 einen Jeton, wähl mit Auf und Ab eine Karte und drück Eingabe. Dann zieht D.
      remark: "Der Geber: {line}"
    visit:
      told:
        suits: Jeder Druck setzt {amount}. Die Farbe zählt nicht.
        token: Das Kupfer ist eine Marke, die darauf setzt, dass eine Karte verliert.
      ask:
        bet: Setz auf zwei, drei Karten. Auf und Ab wählen eine aus, und Eingabe setzt.
        bet_more: Setz auf ein, zwei weitere Karten.
        deal: Geh jetzt mit Links zu Ziehen und drück Eingabe.
        copper: Zum Ausprobieren geh zu Kupfer und drück Eingabe.
        copper_where: Wähl eine Karte, auf die du gesetzt hast.
        bet_again: Wähl eine Karte, um wieder zu setzen.
        call_first: Letzter Zug! Rate die Reihenfolge.
        call_second: Wähl jetzt die Karte, die als zweite kommt.
        gap: Geh zu Zwischen den Karten, um auf zwei zugleich zu setzen.
        or_deal: Wähl eine Karte oder drück noch einmal auf Ziehen.
    seats:
      ask:
        join: Wähl mit Links und Rechts eine Farbe und drück Eingabe.
        bet: Setz auf zwei, drei Karten. Auf und Ab wählen eine aus, und Eingabe setzt.
        copper_where: Wähl eine Karte, auf die du gesetzt hast.
        call: Letzter Zug! Auf und Ab wählen die Reihenfolge, und Eingabe setzt.
      told:
        token: Das Kupfer ist eine Marke, die darauf setzt, dass eine Karte verliert.
  lesson:
    keys: Drück {key}, das führt dich zum Platz, und dann Eingabe. Oder geh zu „Mach es für mich“.
    do_it: Findest du es nicht, geh zu „Mach es für mich“.
  to_note: N notiert es, und K spricht das Urteil.
  note: Das Zeichen notieren

credit:
  link: Code scannen oder {address} besuchen

report:
  title: Besuchsbericht
  period: "{first} bis {last}"
  since: Ab {first}
  until: Bis {last}
  nothing: In diesem Zeitraum wurde kein Besuch gezählt.
  visits: Besuche
  share: Anteil
  players: Mitspielende, mindestens
  mean_stay: Mittlere Dauer
  completed: Zu Ende gespielt
  figures: Zahlen anzeigen
  busiest: Der Höchstwert war {count} ({when}).
  of: "Gezählte Besuche: {count}."
  of_some: "Gezählte Besuche: {count} von {all}."
  several: Ein Besuch kann mehrfach zählen.
  not_counted: Das wurde in diesem Zeitraum noch nicht gezählt.
  earlier: Eine frühere Version von Faro hat {count} dieser Besuche gezählt. Sie hielt nur Datum, Gesamtdauer, Sprachen und die Zahl der beendeten Spiele fest; in den übrigen Diagrammen fehlen sie daher.
  unread: Einige Tage ließen sich nicht vollständig lesen; die Summen sind vielleicht zu niedrig.
  method: Ein Besuch dauert von der ersten bis zur letzten Berührung und kann der einer Gruppe sein. Wer nur zusieht, wird nicht gezählt. Gespeichert werden Tagessummen, keine Einträge zu einzelnen Gästen.
  chart:
    days: Besuche nach Tag
    months: Besuche nach Monat
    hours: Besuche nach Uhrzeit
    weekdays: Besuche nach Wochentag
    stays: Verweildauer
    groups: Gruppengröße
    languages: Sprachen
    offers: Weitere geöffnete Angebote
    access: Genutzte Zugangshilfen
    given_up: Wo Besuche abgebrochen wurden
  stay:
    0: Unter 30 Sekunden
    30: 30 bis 60 Sekunden
    60: 1 bis 2 Minuten
    120: 2 bis 5 Minuten
    300: 5 bis 10 Minuten
    600: 10 Minuten oder mehr
  alone: Eine Person
  group: "{count} Personen"
  speech: Sprachausgabe
  left:
    before_bet: Vor dem ersten Einsatz
    in_deal: Während des Spiels
    last_turn: Beim letzten Zug
    closing: Vorzeitig beendet
  by_seats: Eine Gruppe zählt nach den meisten gleichzeitig besetzten Plätzen.

seats:
  name:
    blue: Blau
    red: Rot
    gold: Gold
    purple: Lila
  join: Tipp hier und spiel mit
  come_back: Tipp hier und spiel weiter
  new_purse: Tipp für einen neuen Beutel
  play_as: Als {name} spielen
  you_are: Du bist {name} und hast {amount}.
  got_up: "{name} ist aufgestanden."
  full: Alle Plätze sind besetzt.
  staked: "{amount} im Spiel"
  ready: Bereit
  last_bets: Los in {count}
  still_there: Noch da? {count}
  wins: "{name} gewinnt {amount}."
  loses: "{name} verliert {amount}."
  level: "{name} verliert nichts."
  join_first: Tipp zuerst auf einen bunten Jeton, um mitzuspielen.
  whose: Wessen Jeton? Zieh einen von deinem Stapel.
  told:
    welcome: Willkommen! Bis zu {count} können mitspielen, um Spielgeld.
    waiting: Letzte Einsätze, bitte!
    token: Soll deine Karte verlieren, schieb das braune Kupfer auf deinen Jeton.
  ask:
    join: Such dir eine Farbe aus und tipp auf ihre Jetons.
    bet: Schieb deine Jetons auf zwei, drei Karten.
    go_on: Setz weiter oder drück auf Ziehen.
    copper_where: Leg es auf einen deiner Jetons.
    call: Welche zwei kommen, in welcher Folge? Setz unter dieses Paar.
    last_turn: Drück auf Ziehen für den letzten Zug.
    waiting: Wir warten auf {names} …
    bet_by_name: "{names}: einen Jeton auf eine Karte!"
  about_to_leave: Drück eine Pfeiltaste, um deinen Platz zu behalten.
  closing:
    best: "{name} liegt vorn"
    tie: Gleichstand an der Spitze
    bank: Niemand hat die Bank geschlagen
    bets: "{won} gewonnen, {lost} verloren"
    even: Quitt
  a_chip: "{amount} je Jeton"
  of: "{name}: {said}"

catch:
  title: Fang den Falschspieler
  table: "{number} von {count}"
  ask:
    pin: Einer dieser drei Kästen gibt ein geheimes Zeichen. Achte auf die Nieten. Wem gehört er?
    edge: Jemand zieht zwei Karten auf einmal. Achte auf den Rand der Karte. Wer ist es?
    pull: Wer ehrlich ist, hebt die Hälfte oben ab. Jemand zieht das Spiel an den Enden auseinander. Wer?
  accuse: "{name}!"
  cleared: "{name} ist ehrlich, und beleidigt. Sieh dir die anderen noch einmal an."
  cheat: BETRUG!
  how:
    needle: Eine Nadel kam heraus, sobald Bube, Dame oder König verlieren sollte. Ein Freund des Hauses achtete darauf und setzte nie falsch.
    brace: Ein Daumendruck ließ zwei Karten als eine heraus. Die Karte, die den höchsten Einsatz gewinnen sollte, verlor ihn.
    stripped: Die Karten waren keilförmig beschnitten. Man konnte die richtigen ertasten und dorthin legen, wo sie verloren.
  rank:
    0: Du bist ein Greenhorn
    1: Dich legt man schwer herein
    2: Du taugst zum Aufpasser
    3: Die schärfsten Augen im Westen
  score: "Beim ersten Versuch ertappt: {caught} von {count}"
  at_once: Sofort ertappt
  at_last: Erst nach einem Irrtum
  moral: Diese Geber sind erfunden, doch ihre Tricks gab es wirklich. Ehrliches Faro brachte so wenig ein, dass viele Banken betrogen.
  honest: Ehrlich

watch:
  saved: "Neu geladen: {files}"
  watching: Speichere eine Datei in {folder}, und alles wird neu geladen.
