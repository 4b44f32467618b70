# Spanish: machine-made, and not yet reviewed by a native speaker.
# Traducción automática, aún sin revisar por un hablante nativo.
#
# ranks.the follows "en", and also starts dealer.soda. bet.or says "y", since "o" would have to
# become "u" before an 8.
language: Español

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
    2: Dos
    3: Tres
    4: Cuatro
    5: Cinco
    6: Seis
    7: Siete
    8: Ocho
    9: Nueve
    10: Diez
    j: Jota
    q: Reina
    k: Rey
  the:
    a: el as
    2: el dos
    3: el tres
    4: el cuatro
    5: el cinco
    6: el seis
    7: el siete
    8: el ocho
    9: el nueve
    10: el diez
    j: la jota
    q: la reina
    k: el rey
  pair:
    a: Dos ases
    2: Dos doses
    3: Dos treses
    4: Dos cuatros
    5: Dos cincos
    6: Dos seises
    7: Dos sietes
    8: Dos ochos
    9: Dos nueves
    10: Dos dieces
    j: Dos jotas
    q: Dos reinas
    k: Dos reyes

dealer:
  name: Black Jake
  turning: Ahí va el turno.
  shuffling: Barajo y corto.
  new_deal: Nueva talla.
  opening_bets: Apuesta ya si quieres, o espera a ver la soda.
  soda: "{card} es la soda."
  no_soda: La baraja va boca abajo.
  first_loses: Pierde {loser}, gana {winner}.
  first_wins: Gana {winner}, pierde {loser}.
  split: "{pair}: doblete."
  first_bet: Arrastra una ficha hasta una carta y pulsa Tirar.
  place_bets: Hagan juego.
  ready: Pulsa Tirar cuando quieras.
  bets_stand: Tus apuestas siguen en pie.
  over: Se acabó la talla. ¿Otra?
  broken: Saltó la banca.
  last_turn: El último turno. ¿Lo cantas?
  bankers_turn: El último turno es de la banca. Solo se puede perder.
  drawing_loses: Pierde {card}…
  drawing_wins: Gana {card}…
  first_bet_at_soda: Esa no juega. Arrastra una ficha a una carta y pulsa Tirar.
  soda_is_out: Esa no juega.
  remark: "{line}"

result:
  won: Ganas {amount} en {spot}.
  lost: Pierdes {amount} en {spot}.
  split: La banca se lleva {amount} de tu apuesta.
  stand_off: "Empate: tu apuesta ni gana ni pierde."
  hockelty: Tu carta es el hock. Pierdes {amount}.
  all_won: Ganas {won}.
  all_lost: Pierdes {lost}.
  both: Ganas {won} y pierdes {lost}.
  level: Tus apuestas ni ganan ni pierden.
  home: Tu apuesta de {amount} vuelve a tu bolsa.
  unpaid: La banca no paga nada en el último turno.
  copper_won: Tu cobre en {spot} gana {amount}.
  copper_lost: Tu cobre en {spot} pierde {amount}.

term:
  split:
    title: Un doblete
    note: "Dos cartas del mismo valor: la banca cobra su parte de lo apostado a él. Esa es su ventaja."
  stand_off:
    title: Un empate
    note: Tu apuesta cubría la perdedora y la ganadora, así que se queda donde está.
  case:
    title: Una última
    note: De un valor queda una sola carta, así que no cabe doblete. El contador dice cuál es.
  dead:
    title: Una carta muerta
    note: Salieron las cuatro de un valor. Su carta se oscurece, y lo apostado solo a ella se devuelve.
  hock:
    title: El hock
    note: La carta final de la caja se muestra, pero no juega. Se devuelven todas las apuestas.
  hockelty:
    title: Hockelty
    note: En esta casa, la banca se lleva lo apostado a la carta final de la caja.
  parlay:
    title: Un paroli
    note: Para dejar correr lo ganado, pulsa tu montón antes del próximo turno.

bet:
  or: "{some} y {last}"
  to_win: "{amount} en {win}, a ganar"
  to_lose: "{amount} en {lose}, a perder"
  both_ways: "{amount} en {win}, a ganar, o en {lose}, a perder"
  call: "{amount} a este orden: {order}"

panel:
  odd:
    title: Impar
    rule: Impar gana, par pierde
    bet: "{amount} a que ganan las impares y pierden las pares"
    coppered: "{amount} a que pierden las impares y ganan las pares"
  even:
    title: Par
    rule: Par gana, impar pierde
    bet: "{amount} a que ganan las pares y pierden las impares"
    coppered: "{amount} a que pierden las pares y ganan las impares"
  highs:
    title: Altas
    rule: 8–K gana, A–6 pierde
    bet: "{amount} a que ganan del 8 al rey y pierden del as al 6"
    coppered: "{amount} a que pierden del 8 al rey y ganan del as al 6"
  lows:
    title: Bajas
    rule: A–6 gana, 8–K pierde
    bet: "{amount} a que ganan del as al 6 y pierden del 8 al rey"
    coppered: "{amount} a que pierden del as al 6 y ganan del 8 al rey"
  high_card:
    title: Carta alta
    rule: La ganadora es mayor
    bet: "{amount} a que gana la carta más alta"
    coppered: "{amount} a que gana la carta más baja"

slip:
  take: Retirar {amount}
  bar: "Apartada: esta apuesta se salta el próximo turno"
  bar_until_lifted: "Apartada: esta apuesta no juega hasta que tú digas"
  unbar: Esta apuesta vuelve a jugar
  halve: "A la mitad: de esta apuesta solo se juega {amount}"
  unhalve: Esta apuesta vuelve a jugar entera
  already_marked: Esta pila ya lleva una pieza así.
  token_needs_stack: Pon esto sobre una de tus pilas.
  marker_needs_stack: Apuesta primero a una carta. Luego, la marca añade otra carta a esa apuesta.
  marker_next: Ahora pulsa la carta donde va la marca.
  move_next: Ahora pulsa su nuevo sitio.
  chip_first: Toma primero una ficha del borde, y luego elige su sitio.

refused:
  deal_over: La talla terminó. Pulsa Nueva talla.
  no_bet: Ahí no tienes ninguna apuesta.
  same_spot: La pila ya está ahí.
  dead_card: "Esa carta está muerta: ya salieron las cuatro."
  not_last_turn: Solo se puede cantar el último turno.
  impossible_call: Las cartas no pueden salir en ese orden.
  nothing_to_parlay: Solo hay paroli con una apuesta que acaba de ganar.
  parlay_limit: Esta apuesta ya hizo todos los parolis que permite la casa.
  short_purse: Solo tienes {purse} en la bolsa.
  short_stack: No hay tanto en la pila.
  under_minimum: La casa no acepta menos de {minimum}.
  over_limit: "Pasa del límite: ahí puedes tener {most} como mucho."
  nothing_to_undo: No hay nada que deshacer desde el turno anterior.

odds:
  decimal_mark: ","
  case: "Una última: la banca no tiene ventaja en esta carta"
  fair: "Mitad y mitad: la banca no tiene ventaja en esta apuesta"
  edge: "Ventaja de la banca: {cents}¢ por dólar, si la decide el próximo turno"
  yours: "Tu ventaja: {cents}¢ por dólar, si la decide el próximo turno"
  call: "Una posibilidad entre {orders}: la banca se queda en promedio {cents}¢ de cada dólar"
  call_fair: "Una posibilidad entre {orders}, con pago justo: la banca no tiene ventaja"
  call_yours: "Una posibilidad entre {orders}: ganas en promedio {cents}¢ por cada dólar"

stack:
  parlay: Paroli {amount}
  copper: Cobre
  uncopper: Quitar el cobre
  bar: Apartar
  unbar: Volver a jugar
  halve: Mitad
  unhalve: Jugarlo todo
  heel: Inclinar
  unheel: Enderezar
  marker: Poner marca
  unmark: Quitar la marca
  move: Mover
  take: Retirar {amount}
  take_all: "Retirar todo: {amount}"
  hint:
    parlay: juega lo ganado
    copper: apuesta a que pierde
    uncopper: apuesta a que gana
    bar: queda fuera de juego
    unbar: vuelve a contar
    halve: arriesga solo la mitad
    unhalve: arriesga toda la pila
    heel: cubre la diagonal
    unheel: cubre las tres cartas
    marker: suma una carta lejana
    unmark: cubre una sola carta
    move: a otro sitio
  add: Añadir {amount}

call:
  title: Canta el turno, a {odds}
  cat_hop: "Queda una pareja: un cat-hop, a {odds}"
  alike: Canta los colores, a {odds}
  odds: "{pays} contra {stake}"
  pick_first: Para cantar por {amount}, elige la carta que saldrá primero. O pulsa Tirar.
  pick_second: Ahora elige la carta que saldrá segunda.
  first: Primera
  came: "Salió así: {order}"
  order: "{first}, luego {second}"
  red: rojo
  black: negro
  the_call: el turno cantado
  to_layout: Volver al tapete
  open: Cantar el turno
  placed: Ya has cantado. Pulsa Tirar, o canta otro orden más.
  right: ¡Acertaste y ganas {amount}!
  guess:
    title: Adivina el orden
    pays: Si aciertas, ganas {won} con tus {amount}.
    yours: Tu apuesta
    came: El orden fue
  second: Segunda
  other_bets: Otras apuestas
  in_the_box: Quedan en la caja

cloth:
  wins: Gana
  loses: Pierde
  split: Doblete
  to_lose: A perder
  stands: Sigue

token:
  barred: "NO"
  halved: ½

piles:
  soda: Soda
  loser: Perdedora
  winner: Ganadora
  hock: Hock
  winners: Ganadoras
  losers: Perdedoras
  soda_and_winners: Soda y demás
  soda_and_losers: Soda y demás

bank:
  fortune: Banca {amount}
  limit: Límite
  limits: "{minimum} a {limit}"
  running_limit: Paroli hasta {amount}
  case_limit: En una última {amount}
  turn: Turno {turn} de {turns}
  deal: Talla {deal}

keeper:
  title: Contador
  key: G ganó, P perdió, S soda, X doblete
  won: G
  lost: P
  soda: S
  split: X
  hock: H
  key_with_hock: G ganó, P perdió, H hock, X doblete

tab:
  title: La hoja
  pull: Hoja
  key: 1 ganó, 0 perdió, X doblete, • la soda, – el hock. Pulsa para guardarla.

rail:
  purse: Tu bolsa

# Buttons
control:
  deal: Tirar
  shuffle: Barajar
  new_deal: Nueva talla
  run_on: Seguido
  undo: Deshacer
  repeat: Repetir
  clear: Retirar
  copper: Cobre
  bar: Apartar
  halve: Mitad
  marker: Marca
  help: Reglas
  explain: ¿Qué es esto?
  menu: Menú
  run_on_note: hasta decidir una apuesta
  more_bets: Más apuestas

button:
  done: Listo
  previous: Anterior
  next: Siguiente
  resume: Volver a la mesa
  how_to_play: Cómo se juega
  settings: Ajustes
  cash_in: Cobrar
  title: Menú principal
  quit: Salir
  play_again: Jugar otra vez
  watch: Ver la noche
  leave_lesson: Dejar la lección
  stay: Seguir jugando
  keep_circuit: Seguir con esta
  circuit: El camino
  set_out: En marcha
  next_night: Jugar una noche
  go_on: Continuar
  in_play: En otra ventana
  ride_on: Seguir camino
  new_circuit: Nueva historia
  open_bank: Abrir la banca
  close_bank: Cerrar la banca
  leave_table: Irse
  raise_limit: Subirlo
  keep_limit: El límite se queda
  take_seat: Tomar asiento
  next_round: Otra ronda
  watch_round: Verlo otra vez
  save_and_leave: Guardar y salir
  once_more: Otra vez
  say_nothing: No decir nada
  work: Buscar trabajo
  call_it_a_night: Irse a dormir
  notebook: Cuaderno
  lesson_again: Repetir la lección
  not_tonight: Esta noche no
  get_up: Dejar la mesa
  stay_here: Quedarse
  see_table: Ver la mesa
  deal_on: Otra talla

# The playbill and its sheets
title:
  above: Esta noche, y todas las noches
  name: Faro
  below: Desafía al tigre en el gran juego del viejo Oeste
  play_money: Aquí todo el dinero es de juguete.
  play: Jugar
  go_on: Continuar
  new_night: Nueva noche
  how_to_play: Cómo se juega
  lessons: Lecciones
  gallery: La galería
  house_rules: Reglas de la casa
  company: Compañía
  ledger: Registro
  settings: Ajustes
  quit: Salir
  kept: La otra queda anotada
  circuit: La gira
  bank: Sé la banca
  brace: El juego trucado
  story: El anillo de oro
  free: Juego libre
  learning: Aprender
  houses: Las seis casas
  back: Volver
  about:
    story: La historia, que te enseña a jugar
    free: Una mesa honrada, o tu propia banca
    learning: Lecciones, trampas y algo de historia
    play: Siéntate a una mesa honrada
    houses: Cualquier casa del camino, sin trampas
    bank: Fija el límite y talla
    lessons: Cinco, breves, desde la primera apuesta
    brace: Practica cazando tramposos
    gallery: De dónde viene el faro
    go_on: La noche que dejaste a medias

help:
  title: Cómo se juega
  bet:
    title: 1. Elige una carta
    text: Arrastra una ficha hasta una carta, o pulsa la ficha y luego la carta. El palo no importa.
  deal:
    title: 2. Pulsa Tirar
    text: Salen dos cartas. La primera pierde y la segunda gana, a la par. Las demás apuestas quedan. «Seguido» tira hasta decidir la tuya.
  copper:
    title: 3. O ponle el cobre
    text: "Un cobre sobre tu pila invierte la apuesta: ganas cuando esa carta pierde."
  split:
    title: 4. Ojo con el doblete
    text: Si las dos cartas son del mismo valor, la banca se lleva la mitad de lo apostado a él. Esa es su ventaja.
  between:
    title: Cubre varias cartas
    text: Pon una ficha entre cartas, detrás de una o en su esquina. Se iluminan antes de que la sueltes. Saca una pila del tapete para retirarla.
  tokens:
    title: Pulsa tu pila
    text: Apártala un turno, juega la mitad, haz paroli o marca una carta lejana. Las cuentas del contador muestran las cartas que ya salieron.
  last_turn:
    title: Canta el último turno
    text: Cuando queden tres cartas, acierta el orden de las dos siguientes y gana 4 contra 1. Cobra desde el menú cuando quieras.
  bankers_turn: El último turno

settings:
  title: Ajustes
  volume: Volumen
  music: Música
  plain_signs: Señales
  speed: Ritmo
  reduced_motion: Animación
  plain_layout: Tapete
  odds_line: Probabilidad
  larger_text: Texto
  fullscreen: Pantalla
  language: Idioma
  choice:
    subtle: Tal cual
    named: Claras y con nombre
    slow: Lento
    normal: Normal
    fast: Rápido
    full: Completa
    reduced: Reducida
    every_spot: Completo
    plain: "Simple: sin esquinas"
    shown: Visible
    hidden: Oculta
    usual: Normal
    larger: Más grande
    window: Ventana
    whole_screen: Pantalla completa
    lamplight: Luz de quinqué
    high: Alto
    silent: No
    spoken: En voz alta
  about:
    music: Piano, banjo y violín
    plain_signs: Cómo se ven las trampas
    volume: Fichas, cartas y la sala
    speed: El ritmo de cada turno
    reduced_motion: Si fichas y cartas se deslizan
    plain_layout: Dónde puede ir una ficha
    odds_line: Las opciones de cada apuesta
    larger_text: El tamaño de la letra
    fullscreen: También con F11
    language: También para toda la mesa
    high_contrast: Fondos lisos y letra sencilla
    speech: También con la tecla V
  high_contrast: Contraste
  speech: Voz

rules:
  saloon:
    title: Saloon
    about: El juego limpio del Oeste americano, según el Hoyle de Foster.
    short: el juego habitual
  maskelyne:
    title: Maskelyne
    about: "Como lo contó J. N. Maskelyne en 1894: la ganadora sale primero."
    short: gana la primera carta
  quinn:
    title: Quinn
    about: Como lo contó en 1890 J. P. Quinn, tahúr arrepentido.
    short: parolis sin fin
  hockelty:
    title: Hockelty
    about: Un juego más antiguo, en el que la carta final es de la banca. Se conserva su pago, no todas sus costumbres.
    short: la banca cobra el hock
  stuss:
    title: Stuss
    about: Un primo duro del faro. Se conserva su pago, no todas sus costumbres.
    short: el doblete se lo lleva todo
  pharaon:
    title: Faraón
    about: El juego de la corte francesa. Se conservan sus pagos, no todas sus costumbres.
    short: sin soda ni cante

terms:
  title: Reglas de la casa
  limits: Apuesta de {minimum} a {limit} por carta.
  case_limit: En una última, el límite es de {amount}.
  parlays:
    counted: "Parolis seguidos: {count} como mucho, hasta {amount}."
    unlimited: Tantos parolis como quieras, hasta {amount}.
    none: No hay parolis.
  first_card:
    loses: La primera carta del turno pierde y la segunda gana.
    wins: La primera carta del turno gana y la segunda pierde.
  split:
    half: En un doblete, la banca se lleva media apuesta.
    all: En un doblete, la banca se lleva toda la apuesta.
  high_card_pair:
    push: En Carta alta, una pareja ni gana ni pierde.
  bar:
    until_lifted: Una apuesta apartada no juega hasta que tú digas.
  hock:
    bank: La banca se lleva lo apostado a la carta final de la caja.
  no_soda: No hay soda ni se canta. En el turno 26 solo se puede perder.
  calls: Cantar bien paga {call}, o {cat_hop} en un cat-hop, que tiene pareja.
  shown:
    half: "Doblete: la mitad"
    all: "Doblete: todo"
    call: Cantar bien paga {odds}
    no_call: No se canta
  in_red: "En rojo: lo que cambia respecto al juego de saloon."
  in_use: Tu próxima noche se juega con estas reglas.

company:
  title: La compañía
  seated: En tu mesa
  choose: Pulsa un retrato para leer su tarjeta.
  standing: En la barra
  empty: Asiento libre
  seat: Ofrecer asiento
  excuse: Despedir de la mesa
  full: No quedan asientos. Despide antes a alguien.

punter:
  system: Su sistema
  tonight: Esta noche
  so_far: "Se sentó con {purse}. Apuestas ganadas: {won}. Perdidas: {lost}. Dobletes: {splits}."

system:
  picks:
    random: Apuesta a la primera carta que se le ocurre.
    favourite: "Es fiel a su favorita mientras dura: {spots}."
    groups: "Cubre varias cartas con una pila: {spots}."
    cases: Espera la última de un valor, que no puede dar doblete.
    three_on_a_side: Juega cada última para que su valor acabe con tres de un lado y una del otro.
    break_even: Juega cada última para que su valor acabe ganando un número par de veces.
    colours: Apuesta a una última si la anterior de su valor era del color de la primera carta de la talla; si no, le pone el cobre.
    both_ends: Apuesta a los dos extremos del tapete y pone el cobre en el centro.
    follow: Copia a quien más apuesta, incluso a ti.
    oppose: Apuesta contra quien más apuesta, incluso contra ti.
    at_once: Lleva hasta {count} apuestas a la vez.
    one_at_a_time: Lleva una sola apuesta a la vez.
    tab: Lleva la hoja y sigue el lado del que van saliendo las cartas de los extremos.
    needle: Pone el cobre a las figuras cuando se mueve la aguja del costado de la caja.
  stakes:
    flat: Apuesta {amount}.
    minimum: Apuesta lo mínimo que permite la casa.
    doubling: Dobla la apuesta tras cada pérdida y vuelve a empezar al ganar.
    progression: Sube un paso al perder y baja uno al ganar.
    parlay: Juega lo ganado dos veces y vuelve a empezar.
    fraction: Pone el {percent} % de la bolsa en cada apuesta.
    most: Nunca apuesta más de {amount}.
  habit:
    coppers: Le gusta poner el cobre, para ganar cuando la carta pierde.
    bars: Le gusta apartar una apuesta durante un turno.
    halves: Le gusta jugar solo media apuesta.
    parlays: Le gusta jugar lo ganado.
    calls: Le gusta cantar el último turno.
  leaves:
    ahead: Se levanta cuando va ganando {amount}.
    behind: Se levanta cuando va perdiendo {amount}.

summary:
  cashed_in: Cobras tus fichas
  broke: Sin un centavo
  bank_broken: ¡Haces saltar la banca!
  dawn: Amanece
  verdict:
    ahead: Sales con {amount} más. El tigre querrá la revancha.
    behind: La noche te costó {amount}.
    level: Te vas con lo mismo que traías.
    broke: El tigre se comió tus {amount}. Siempre habrá otra noche.
    bank_broken: El tallador pone la caja boca abajo. No le queda con qué pagar.
  ask:
    title: ¿Cobrar?
    text: Te vas con {amount}, y esta noche termina. O guarda tu asiento y sigue en otro momento.
  others_broke_bank: La banca ha saltado

ledger:
  title: El registro
  empty: Aún no hay noches anotadas. El tigre espera.
  sat_down_with: Te sentaste con
  left_with: Te fuiste con
  deals: Tallas jugadas
  nights: Noches jugadas
  best_win: Mayor ganancia
  banks_broken: Bancas quebradas
  net: Ganado o perdido
  predicted: Lo esperable
  luck: Tu suerte
  by_turn: Tu dinero, turno a turno
  by_night: Ganado o perdido, noche a noche
  ending:
    open: Dejaste la mesa
    cashed_in: Cobraste
    broke: Sin un centavo
    bank_broken: Saltó la banca
    dawn: Hasta el amanecer
    others_broke_bank: Otros la hicieron saltar
    called_brace: Gritaste «¡Trampa!»
    called_square: Lo diste por limpio
    shown_door: Te echaron
    called_right: Veredicto acertado
    called_wrong: Veredicto errado
  column:
    when: Fecha
    where: Mesa
    how: Desenlace
    net: Saldo
  all: Todas las noches
  adding: "El escribiente está sumando: {count} de {nights} noches."
  taken: Esta noche ha terminado o se está jugando en otra ventana.
  mode:
    bank: Como banca
    brace: Juego trucado
    story: En la historia
  right_calls: Cajas bien juzgadas
  saved: Salvado de tramposos
  points: Puntos por buen ojo

replay:
  play: Ver
  pause: Pausa
  back: Atrás
  step: Un turno
  pace: Ritmo × {pace}
  export: Exportar
  leave: Salir
  where: Talla {deal}, turno {turn}
  exported: La talla {deal} se guardó como guion.
  not_begun: "La talla {deal} no ha empezado: no hay nada que exportar."
  not_exported: No se pudo guardar el guion.

notice:
  damaged: Un archivo guardado estaba dañado. Se ha puesto aparte, sin borrar nada.
  newer: Un archivo es de un Faro más reciente. Se ha puesto aparte, sin cambios.
  cannot_save: Ahora no se puede guardar. El juego sigue, pero esta noche podría perderse.
  unreadable: Esta noche no se puede leer
  content: Un archivo de tu carpeta de contenido tiene un error y no se usa. El resto sí.
  no_speech: No responde ningún servicio de voz. El juego sigue sin ella.

calendar:
  weekday:
    1: lunes
    2: martes
    3: miércoles
    4: jueves
    5: viernes
    6: sábado
    7: domingo
  month:
    1: enero
    2: febrero
    3: marzo
    4: abril
    5: mayo
    6: junio
    7: julio
    8: agosto
    9: septiembre
    10: octubre
    11: noviembre
    12: diciembre
  date: "{weekday} {day} de {month}"
  span: de {opens} a {closes}
  today: Hoy
  yesterday: Ayer
  short_date: "{day} {month} {year}"
  short_month:
    1: ene.
    2: feb.
    3: mar.
    4: abr.
    5: mayo
    6: jun.
    7: jul.
    8: ago.
    9: sept.
    10: oct.
    11: nov.
    12: dic.

# The circuit, lessons and gallery
circuit:
  title: El camino del Comstock
  free_play: Juego libre
  limits: Apuestas de {minimum} a {limit}
  sign:
    here: Estás aquí
    stake: Entras con {amount}
    passed: Quedó atrás
  goal:
    title: La meta
    onward: Para ascender, reúne {amount} o haz saltar la banca.
    last: Haz saltar esta banca antes del alba para ganar la gira.
  best:
    title: Tu récord
    none: Aún no se ha jugado ninguna noche en este camino.
    won: Victoria total
    sum: "{place}, con {amount}"
    wins: "Giras ganadas: {count}"
    line: "Mejor historia: {place}"
  plate:
    stake: Meta {amount}
    bank: Quiebra la banca
    deal: Talla {deal} de {deals}
  have_stake: ¡Ya te alcanza! {house} te espera.
  may_stay: Pulsa Ascender para irte con el dinero, o sigue jugando y arriésgalo.
  move_up: Ascender
  outcome:
    has_stake:
      title: Asciendes
      text: "Tienes el dinero, y la diligencia está en la puerta. Próxima parada: {house}."
    broke_bank:
      title: ¡Haces saltar la banca!
      text: "La caja queda boca abajo, y la noticia galopa delante de ti. Próxima parada: {house}."
    others_broke_bank:
      title: Saltó la banca
      text: Te llevaste menos de la mitad, así que el mérito no es tuyo. Mañana por la noche abre de nuevo.
    won:
      title: ¡Ganas la gira!
      text: Saltó la última banca del camino. Te vas con {amount}, y el registro lo recordará.
    ruined:
      title: Sin un centavo
      text: Esta gira se acabó. Un amigo te presta {amount} y una mula, y empieza otra.
  ask:
    title: ¿Empezar otra historia?
    text: Renuncias a tus {purse} y vuelves a empezar con {amount}. Conservas tu cuaderno y tu récord.

lesson:
  title: Lecciones
  none: Aquí no hay lecciones.
  number: Lección {number}
  step: Paso {step} de {steps}
  finished: Terminada
  closing: Fin de la lección. Bien jugado.
  onward: Continuar
  next: Siguiente lección
  done: Listo
  do_it: Hazlo por mí
  nudge:
    read: Aquí solo hay que leer. Pulsa «{button}» cuando quieras.
    deal: Deja las apuestas como están y pulsa Tirar.
    not_yet: Todavía no. Primero haz lo que indica la mano.
    chip: ¡Casi! Esta vez usa la ficha de {amount}.
    place: Ahí no, por esta vez. La mano indica el sitio.
    call: "Podría ser, pero esta vez cántalo así: {order}."
    other: Deja eso para luego. Ahora haz lo que indica la mano.
  offer:
    title: ¿Primera vez en el faro?
    text: El tallador te enseña en un minuto.
    take: Tomar la primera lección
  take_seat: ¡A jugar!

gallery:
  title: Galería
  none: Aquí no hay paneles.
  source: "Fuente: {source}"

# "What is this?"
explain:
  prompt: Pulsa cualquier cosa para saber qué es, o Listo para seguir jugando.
  dealer:
    title: El tallador
    text: Saca las cartas y es también la banca. Lo que ganas sale de su propia fortuna.
  speech:
    title: Lo que dice el tallador
    text: Aquí nombra la carta perdedora y la ganadora de cada turno. Debajo dice cómo te fue a ti.
  soda:
    title: La soda
    text: Es la primera carta que se ve en la caja. Todos la han visto, así que ni gana ni pierde.
  soda_pile:
    title: El montón de la soda
    text: La soda, la primera carta vista, va cruzada debajo. Encima se pone cada carta que ya jugó en la caja.
  spent_pile:
    title: Las cartas jugadas
    text: Aquí va cada carta que ya jugó en la caja. Ninguna vuelve hasta que se baraja de nuevo.
  loser_pile:
    title: La perdedora
    text: La primera carta de cada turno va aquí, y pierde. La banca cobra las apuestas a ese valor, salvo si llevan cobre.
  winner_pile:
    title: La ganadora
    text: En esta casa, la primera carta de cada turno va aquí, y gana. Una apuesta a ese valor se paga a la par.
  box:
    title: La caja
    text: "Aquí está la baraja, y las cartas salen de una en una. Dos cartas hacen un turno: una pierde y otra gana."
  winner_box:
    title: La ganadora, en la caja
    text: La carta que queda a la vista en la caja gana el turno. Una apuesta a ese valor se paga a la par.
  loser_box:
    title: La perdedora, en la caja
    text: En esta casa pierde la carta que queda a la vista en la caja. La banca cobra las apuestas a ese valor, salvo si llevan cobre.
  hock:
    title: El hock
    text: "Es la carta final de la caja: se muestra, pero no juega. La talla termina y se devuelven las apuestas."
  hockelty:
    title: El hock
    text: "Es la carta final de la caja: se muestra, pero no juega. En esta casa la banca cobra lo apostado a ella: es el hockelty."
  split:
    title: Un doblete
    text: "Las dos cartas de este turno eran del mismo valor. La banca cobra su parte de lo apostado a él: esa es su ventaja."
  stand_off:
    title: Un empate
    text: Tu apuesta cubría la perdedora y la ganadora. Ni gana ni pierde.
  rack:
    title: El fichero
    text: Aquí guarda la banca sus fichas, llamadas «checks». Si se le acaban, salta la banca y termina la noche.
  limit_card:
    title: El límite
    text: Es lo mínimo y lo máximo que puedes tener en una carta. Si juegas lo ganado, puedes llegar al límite del paroli.
  case_keeper:
    title: El contador
    text: Este marco cuenta las cartas que han salido de la caja. Tiene un alambre por valor y una cuenta por carta.
  beads:
    title: Las cuentas
    text: Se corre una cuenta cada vez que sale una carta de este valor. La letra de debajo dice qué hizo esa carta.
  case:
    title: Una última
    text: En la caja queda una sola carta de este valor. No puede dar doblete, y por eso los prudentes la esperan.
  dead:
    title: Una carta muerta
    text: Ya salieron las cuatro cartas de este valor. No admite apuestas hasta la próxima talla.
  tab:
    title: La hoja
    text: En este papel, cada jugador anotaba la talla. Muestra cómo salió cada carta, valor por valor.
  seat:
    title: Un punto
    text: Se llama punto a quien apuesta contra la banca. Sus fichas llevan una letra y no cambian lo que tú ganas.
  purse:
    title: Tu bolsa
    text: Es el dinero que te queda para apostar. Aquí entran tus ganancias, y todo es de juguete.
  slip:
    title: El letrero
    text: Mientras sostienes una ficha sobre el tapete, un letrero explica aquí la apuesta. Si no se permite, dice por qué.
  rail:
    title: El borde
    text: Es el lado de la mesa de los jugadores. Aquí tienes todo lo que necesitas para jugar.
  board:
    title: El tapete
    text: Se apuesta sobre este paño, que muestra una carta de cada valor. El lugar de la ficha dice a qué cartas juega.
  clock:
    title: Tiempo restante
    text: Muestra cuánto juego queda. Solo avanza cuando salen cartas, así que no hay prisa.
  card:
    title: Una carta del tapete
    text: Una ficha aquí apuesta a que este valor gana antes de perder. El palo no importa.
  between:
    title: Entre dos cartas
    text: Una ficha aquí juega a ambas cartas. La primera que salga decide la apuesta.
  behind:
    title: Detrás de una carta
    text: Una ficha aquí juega a esta carta y a sus dos vecinas. La primera que salga decide la apuesta.
  corner:
    title: Una esquina exterior
    text: Una ficha aquí juega a esta carta y a la que está dos más allá. Se salta la de en medio.
  inner_corner:
    title: Una esquina interior
    text: Una ficha aquí juega a esta carta, a su vecina de este lado y a la de enfrente. Inclinada, juega a esta y a la de la diagonal.
  amid:
    title: En medio de las cartas
    text: Una ficha aquí juega a todas las cartas que la rodean. La primera que salga decide la apuesta.
  pot:
    title: El pozo
    text: Una ficha aquí juega al seis, al siete y al ocho. El primero que salga decide la apuesta.
  odd:
    title: Impar
    text: Apuesta a que las impares ganan y las pares pierden. El as, la jota y el rey cuentan como impares.
  even:
    title: Par
    text: Apuesta a que las pares ganan y las impares pierden. La reina cuenta como par.
  highs:
    title: Altas
    text: Apuesta a que ganan del ocho al rey y pierden del as al seis. El siete no cuenta.
  lows:
    title: Bajas
    text: Apuesta a que ganan del as al seis y pierden del ocho al rey. El siete no cuenta.
  high_card:
    title: Carta alta
    text: Apuesta a que la carta ganadora será más alta que la perdedora. El as es la más baja.
  stack:
    title: Tu pila
    text: Es tu apuesta, y sigue ahí hasta que un turno la decide. Entre turnos puedes moverla, aumentarla o retirarla.
  others_stack:
    title: La apuesta de otro punto
    text: La letra y el color dicen de quién es. Se arregla con la banca y a ti no te cuesta nada.
  parlay:
    title: Un paroli
    text: "A una pila que acaba de ganar se le puede sumar lo ganado: eso es un paroli. Así puede pasar del límite normal."
  heel:
    title: Una pila inclinada
    text: Esta pila se inclina hacia la carta de la diagonal. Juega a esa carta y a la que tiene debajo.
  chip:
    title: Una ficha
    text: Su número dice lo que vale. Arrástrala hasta una carta para apostar, o púlsala y luego pulsa la carta.
  copper:
    title: El cobre
    text: "Sobre una pila invierte la apuesta: ganas cuando la carta pierde. Los primeros eran centavos de cobre."
  bar:
    title: Apartar
    text: Una pila apartada sigue en el tapete, pero no juega. Mientras lleve esta pieza, ni gana ni pierde.
  halve:
    title: Mitad
    text: Con esto sobre una pila, solo juega la mitad. La otra mitad está a salvo hasta que lo quites.
  marker:
    title: La marca
    text: Añade una carta lejana a una de tus apuestas. Así, una sola pila juega a las dos.
  deal:
    title: Tirar
    text: Pide al tallador el siguiente turno de dos cartas. Tras el último turno, empieza una nueva talla.
  run_on:
    title: Seguido
    text: El tallador sigue tirando hasta que se decide una de tus apuestas. Pulsa donde sea para pararlo antes.
  undo:
    title: Deshacer
    text: Anula lo último que hiciste. No puede anular un turno.
  repeat:
    title: Repetir
    text: Vuelve a poner las últimas apuestas que salieron del tapete. Se salta las que ya no se permiten.
  clear:
    title: Retirar
    text: Quita todas tus apuestas del tapete. El dinero vuelve a tu bolsa.
  help:
    title: Cómo se juega
    text: Abre las reglas en una sola página. El juego te espera.
  menu:
    title: Menú
    text: Abre las demás opciones, como dejar la mesa. El juego te espera.
  language:
    title: Idioma
    text: Cambia el idioma de todos los textos. Tu partida sigue igual.
  text_size:
    title: Tamaño del texto
    text: Agranda las letras. Púlsalo otra vez para volver al tamaño normal.
  reach:
    title: Mesa baja
    text: Baja las cartas y los botones al pie de la pantalla. Púlsalo otra vez para subirlos.
  more_bets:
    title: Más apuestas
    text: Abre el resto del tapete. Así puedes apostar a varias cartas con una ficha.
  motion:
    title: Animación
    text: Hace que las cartas y las fichas no se deslicen. Púlsalo otra vez para que se muevan.
  sound:
    title: Sonido
    text: Cambia el sonido. Todo lo que se oye también se ve.
  done:
    title: Terminar
    text: Pone fin a tu partida. La mesa queda lista para la siguiente persona.
  leave:
    title: Salir
    text: Te levantas de la mesa. Puedes volver cuando quieras.
  do_it:
    title: Hazlo por mí
    text: El tallador da este paso por ti. Luego sigue la lección.
  call:
    title: Cantar el turno
    text: Cuando quedan tres cartas, puedes apostar al orden de las dos siguientes. Acertar paga más que una apuesta normal.
  cat_hop:
    title: Un cat-hop
    text: Dos de las tres cartas finales son pareja, así que solo hay tres órdenes. Acertar es más fácil y paga menos.
  alike:
    title: Tres iguales
    text: Las tres cartas finales son del mismo valor. Las dos siguientes se cantan por su color.
  last_three:
    title: Una de las tres finales
    text: Estas cartas siguen en la caja, y nadie sabe en qué orden. Pulsa dos, una tras otra, para cantarlas.
  order:
    title: Un orden
    text: Es una de las formas en que pueden salir las dos cartas. Una ficha aquí solo gana si salen justo así.
  call_brace:
    title: ¡Trampa!
    text: Púlsalo cuando tengas claro que el tallador hace trampa. La ronda termina y se abre la caja.
  call_square:
    title: Limpio
    text: Púlsalo cuando tengas claro que el juego es limpio. La ronda termina y se abre la caja.
  you_deal:
    title: Tú tallas
    text: Esta noche tú sacas las cartas y eres la banca. Pagas cada ganancia y cobras cada pérdida.
  draw:
    title: Tirar
    text: Saca la siguiente carta de la caja. También puedes arrastrarla tú.
  let_it_run:
    title: Seguido
    text: Tira un turno tras otro por ti, y se detiene si hay alboroto. Púlsalo otra vez para parar.
  fortune:
    title: Tu fortuna
    text: Tu fichero, menos alquiler y compensaciones, más lo devuelto por tramposos. La línea sigue tu noche desde la raya roja.
  explore:
    title: Explorar
    text: Muestra qué más hay para ver y probar. Tus apuestas te esperan.
  take_back:
    title: Retirar
    text: Devuelve tu última ficha a tu bolsa. Pulsa otra vez para la anterior.
  notebook:
    title: Tu cuaderno
    text: Cuenta cómo les va en esta mesa a las apuestas reveladoras, y las señales que anotaste. Púlsalo para leer sobre cada truco.
  lookout:
    title: El vigilante
    text: Ganar llena su barra, salvo si no mira, y perder o apostar poco lo calma. Pasada la raya la trampa puede parar, y en el tope te echan.
  look_again:
    title: Mirar bien
    text: Muestra el último turno o la mezcla, de cerca y despacio. Mirar no cuesta nada.
  call_it:
    title: Veredicto
    text: Di en voz alta el truco del tallador. Si aciertas, cobras; si fallas, pagas más.
  second_look:
    title: Mirar otra vez
    text: Repite despacio el último turno. Si una apuesta o un cobre se movió antes del pago, acusa a su dueño.
  contrast:
    title: Alto contraste
    text: Pone fondos lisos y letras más claras. Púlsalo otra vez para volver al aspecto normal.
  own_rail:
    title: El sitio de un jugador
    text: Cada jugador tiene un color y una bolsa. Toca un sitio libre para jugar y arrastra sus fichas a las cartas.

# Be the bank, and the brace game
banker:
  title: Tu noche como banca
  story: Esta noche eres la banca, y los {fortune} del fichero son tuyos. La ventaja es tuya, pero es pequeña. Un límite alto rinde más, y puede arruinarte antes del alba.
  minimum: Mínimo
  limit: Límite
  draws: "Este límite atrae a los temerarios, que apuestan cuanto permitas: {names}."
  draws_none: Ningún temerario cruzará la calle por este límite. Será una noche tranquila.
  you: Tú
  fortune: Tu fortuna
  deal_of: Talla {deal} de {deals}
  at_stake: "{amount} en el tapete"
  draw: Tirar
  run: Seguido
  stop: Parar
  pause: "«Cerrar la banca» acaba la noche: te quedas tu fortuna y ves cómo te fue. «Irse» te saca de la mesa sin hacer cuentas."
  prompt:
    dealing: Pulsa la caja o desliza la carta de arriba.
    first_loses: Esa carta pierde. Sácala para ver la ganadora.
    first_wins: Esa carta gana. Sácala para ver la perdedora.
    over: Pulsa la caja para recoger las cartas.
    opening: Pulsa la caja para barajar.
  result:
    take: Cobras {taken}.
    pay: Pagas {paid}.
    both: Cobras {taken} y pagas {paid}.
  broken: No te queda con qué pagar.
  request:
    title: "{name} se acerca"
    weigh: Valdría para todos, hasta el alba. Tienes {fortune}, y una apuesta así es el {percent} % de eso.
    says:
      1: "«Esto es un juego de tacaños. ¿Subes el límite a {limit}?»"
      2: "«No he venido a jugarme garbanzos. Súbelo a {limit}»."
      3: "«La noche se acaba. ¿Te atreves con {limit}?»"
    at: Con {limit}
    earns: Da unos {amount} hasta el alba
  raised: "{name} pide más, y subes el límite a {limit}."
  end:
    dawn: Amanece, y la banca resiste
    bank_broken: Tu banca ha saltado
    cashed_in: Cierras la banca
  verdict:
    lucky: La ventaja de la banca, {cents}¢ por dólar, te dio {edge}. La suerte añadió {luck}.
    unlucky: La ventaja de la banca, {cents}¢ por dólar, te dio {edge}. La mala suerte se llevó {luck}.
  account:
    opened_with: Abriste con
    limit: Tu límite
    raised_to: Subido a
    decided: Apuestas decididas
    edge: La ventaja dio
    luck: Suerte
    closed_with: Cerraste con
    decisions: Tus decisiones
  by_turn: Tu fortuna, turno a turno
  ruin:
    title: El riesgo de ruina
    share: "{percent} %"
    told: De {nights} noches simuladas con un límite de {limit}, la banca saltó en {broken}.
    key: Cada marca es una noche. En las marrones quebró la banca.
  several_deals: La noche dura {deals} tallas.
  one_deal: Tiras la baraja una sola vez.
  net:
    ahead: Ganas {amount}.
    behind: Pierdes {amount}.
    level: Quedas en paz.
  lease:
    yours: Tú decides quién se sienta, cuánto se juega y cuándo cerrar. Y vigila sus manos.
    rent: La mesa se alquila a {rent} la talla.
    rise: Sube {rise} cada vez.
  door:
    title: ¿A quién sientas?
    free: El asiento {seat} de {seats} está libre. Tienes {fortune}.
    go: Sentar
    money: Trae {purse}, apuesta {stake}
    seat: Sentar a {name}
  way:
    cases: Solo apuesta a la última carta de un valor, que nunca da doblete.
    flat: Juega una carta cada vez, y rara vez le toca un doblete.
    groups: Cubre varias cartas con una pila, y le tocan muchos dobletes.
    caller: "Juega una carta y siempre canta el último turno: lo que más rinde a la banca."
    plunger: Pone el límite en dos cartas, y pedirá más. Rinde mucho, y puede hacer saltar la banca.
  repute:
    vouched: El cantinero responde de su honradez.
    unknown: Nadie dice nada, ni bueno ni malo.
    suspect: Dicen que tiene las manos largas.
  another:
    title: ¿Otra talla, o cierras?
    where: Viene la talla {deal} de {deals}. Si cierras ahora, te quedas con {fortune}.
    worth: Lo que debería rendir
    rent: El alquiler
    left: Queda para ti
  risk:
    chance: Ruina en {percent} de 100 noches
    slight: Casi sin riesgo de ruina
    price: Cuenta ese riesgo como un coste de {amount}.
    in_a_deal: Ruina en esta talla
  commotion:
    1: Se vuelca un vaso, y todos miran.
    2: Una manga roza el tapete.
    3: Alguien grita en la barra.
    hint: ¿Se movió una apuesta antes del pago? Mira otra vez para acusar, o sigue.
  look:
    watch: Nada se mueve antes del pago.
    accuse: Acusar a {name}
    stakes: Un tramposo devuelve el dinero y sale. A un inocente hay que compensarlo, y se va.
  charge:
    right: ¡Trampa! {name} va a la calle.
    right_money: Recuperas {amount}.
    wrong: "{name} jugaba limpio, y se marcha."
    wrong_money: Calmar los ánimos te cuesta {amount}.
  part:
    seating:
      title: A quién sentaste
      about: La ventaja sobre sus apuestas.
    limit:
      title: Subir el límite
      about: Lo que te dieron los límites más altos.
    closing:
      title: Cuándo cerraste
      about: El alquiler de tus tallas.
    cheats:
      title: Los tramposos
      about: Se llevaron {stolen}, y recuperaste {back}.
  no_cheats: Nadie te hizo trampas.
  sound: "Aciertos: {sound} de {count}."
  grade:
    good: Buen juicio
    fair: Regular
    poor: Mal juicio
    none: Nada que decidir
  fault:
    seat: Antes de la talla {deal}, {best} convenía más que {chosen}.
    raise: La subida de la talla {deal} no valía el riesgo de ruina.
    keep: En la talla {deal} podías permitirte subirlo.
    deal: La talla {deal} no valía su alquiler y su riesgo.
    close: La talla {deal} aún valía la pena.
    missed: "Se libraron: {names}."
    wronged: "Acusaste sin razón, y costó {amount}: {names}."

brace:
  title: ¿Es limpia esta caja?
  story: "Aquí, cuatro de cada cinco juegos tienen trampa. Juega una talla, pulsa cada señal que veas y da tu veredicto. Los talladores honrados también tienen tics: una sola señal no prueba nada."
  splits_prove_little: "Los dobletes prueban poco: una baraja honrada da cuatro o más en una de cada diecisiete tallas, más o menos."
  square: Limpio
  crooked: Trucado
  tell:
    shuffle:
      title: Una mezcla perfecta
      text: Al barajar limpio, las cartas caen en grupos desiguales. Para forzar dobletes se trenzan una de cada lado.
    edge:
      title: Un borde doble
      text: Una caja trucada suelta dos cartas como una, contra la mayor apuesta. Fíjate en la carta que sale.
    bead:
      title: Una cuenta tardía
      text: El del contador es cómplice. Espera una seña y corre la cuenta de esa carta cuando nadie mira.
  close_up: La mezcla, vista de lado
  dealer:
    boast: Aquí se juega limpio.
    watch: Pulsa Barajar y mírame las manos.
    your_call: ¿Y bien? ¿Es limpia mi caja? Tú dirás.
  call:
    brace: ¡Trampa!
    square: Limpio
  pause: Si te vas sin dar tu veredicto, la caja guarda su secreto.
  verdict:
    right:
      honest: "Acertaste: la caja era limpia"
      brace: "Acertaste: la caja estaba trucada"
      stacked: "Acertaste: la baraja estaba preparada"
    wrong:
      honest: "Fallaste: la caja era limpia"
      brace: "Fallaste: la caja estaba trucada"
      stacked: "Fallaste: la baraja estaba preparada"
  how:
    honest: Una caja honrada no esconde nada. Unos resortes empujan la baraja contra la tapa, y por la ranura pasa una sola carta. Lo que ocurrió en esta mesa fue cosa de suerte.
    brace: Cuando la mayor apuesta de un turno iba a ganar, el tallador apretaba el botón. Salían dos cartas como una, y la ganadora pasaba a perder. Después, el cómplice corregía el contador.
    unworked: La caja estaba trucada, pero el tallador aún no había apretado el botón. Esperaba una apuesta fuerte a punto de ganar.
    stacked: La caja era honrada, pero la baraja no. Una mezcla perfecta juntó parejas para dar cuatro o cinco dobletes por talla. Una baraja honrada da tres cada dos tallas.
    stripped: La caja era honrada, pero las cartas estaban recortadas. El tallador separó los extremos de las del centro y los intercaló, para que cada grupo cayera de un lado.
    needle: La baraja era honrada, pero cada figura apretaba un resorte. Si iba a perder una figura, de la caja asomaba una aguja, y el gancho de la casa apostaba.
  label:
    window: La carta de arriba se ve por la tapa.
    slit: Por la ranura pasa una sola carta.
    springs: Los resortes suben la baraja.
    solid: Paredes y fondo son macizos.
    stud: Bajo el pulgar hay un botón.
    lever: Mueve una palanca en el doble fondo.
    lip: El borde de la ranura baja.
    two: Salen dos cartas como una.
    trimmed: Las cartas recortadas se notan al tacto.
    halves: La baraja se parte en mitades gemelas.
    weave: Se trenzan, una carta de cada una.
    pairs: "Las parejas salen juntas: dobletes."
    wedge: Las cartas se recortan en cuña.
    ends: Las cartas elegidas van al revés.
    pulled: Se pueden sacar de un tirón.
    run_in: Se intercalan entre las demás.
    court: Las figuras son algo más anchas.
    spring: Aprietan un resorte fino.
    arm: El resorte mueve un brazo.
    pin: El brazo empuja la aguja.
  account:
    splits: Dobletes hasta el turno {turns}
    net: Ganado o perdido
    predicted: Lo esperable
    sleights: Trampas
    cost_table: Robado a la mesa
    cost_you: Te robaron
    saved: Tu veredicto salvó
    right: Aciertos hasta ahora
    saved_in_all: Salvado hasta ahora
  of: "{right} de {rounds}"
  next_sleight: Otro truco
  mark:
    even: "La mezcla fue demasiado perfecta: una carta de cada lado, de principio a fin."
    ragged: "La mezcla fue honrada: las cartas cayeron en grupos."
    brace: "Trampa {number} de {count}: debía ganar {card}."
    stacked: Doblete {number} de {count} de la baraja preparada.
    tag:
      brace: Dos en una
      stacked: Preparado
  cost:
    you: Te costó {you}, y a toda la mesa, {table}.
    others: A la mesa le costó {table}.
    nothing: A la mesa no le costó nada.
  means:
    brace: no juega limpio
    square: no hay trampa
  terms: Acertar suma {right}, y {caught} más si viste una señal real. Fallar resta {wrong}. Acertar antes de que se note no puntúa.
  scored:
    right: "Acertaste. Puntos ganados: {points}."
    guess: Acertaste, pero antes de que se notara. Adivinar no puntúa.
    wrong: "Fallaste. Puntos perdidos: {points}."

# The kiosk
attract:
  invitation: Toca la pantalla para jugar
  won: "{name} gana {amount} en {spot}."
  lost: "{name} pierde {amount} en {spot}."
  split: "{name} cede {amount} a la banca."
  caption:
    back: Cada cual pone sus fichas en las cartas que quiere.
    two_cards: En cada turno, una carta pierde y otra gana.
    stands: Una apuesta sigue en su sitio hasta que sale su carta.
    suits: El palo no importa. Una reina es una reina.
    keeper: El contador muestra las cartas que ya salieron.
  tagline: El gran juego de cartas del viejo Oeste

bill:
  tiger:
    above: Pasen, damas y caballeros
    title: ¡Desafía al tigre!
    below: Así llamaban a jugar al faro, el gran juego de cartas del viejo Oeste.
  saloon:
    above: Esta noche, y todas las noches
    title: Faro
    below: Se aprende en un minuto. Se juega en dos.
  turn:
    above: El juego más fácil del pueblo
    title: Una pierde, otra gana
    below: Elige una carta, ponle una ficha y mira de qué lado cae.
  company:
    above: Hay un asiento para ti
    title: Únete a la mesa
    below: El tallador te enseña, paso a paso.

strip:
  lower: Bajar la mesa
  raise: Subir la mesa
  larger: Texto grande
  still: Menos animación
  mute: Silenciar
  finish: Terminar
  leave: Volver
  ok: OK
  higher: ¿No llegas?
  arrows: Las flechas mueven el marco. OK pulsa ahí.
  title: Idioma y acceso
  arrow:
    left: Izquierda
    up: Arriba
    down: Abajo
    right: Derecha
  contrast: Alto contraste

visit:
  turns_left: Turnos
  motto: La primera pierde, la segunda gana
  motto_first_wins: La primera gana, la segunda pierde
  play_money: Aquí todo el dinero es de juguete.
  bet_first: Primero pon una ficha en una carta.
  told:
    welcome: ¡Adelante! El dinero es de juguete.
    suits: Cada toque apuesta {amount}. El palo no importa.
    two_cards: En cada turno, una carta pierde y otra gana.
    copper: "El cobre invierte la apuesta: gana cuando su carta pierde."
    coppered: Ahora esa apuesta gana si su carta pierde.
    more: Ahora también se apuesta en los huecos y los recuadros.
    last_three: Solo quedan tres cartas en la caja.
    token: La pieza marrón es el cobre. Apuesta a que una carta pierde.
    no_bet: No tienes fichas en la mesa.
    no_guess: Aún no has elegido el orden.
  ask:
    bet: Toca dos o tres cartas en la mesa verde de abajo.
    bet_more: Toca una o dos cartas más.
    deal: Ahora pulsa Tirar.
    copper: Toca el cobre.
    copper_where: Toca una de tus fichas.
    bet_again: Toca una carta para apostar de nuevo.
    go_on: Apuesta a más cartas o pulsa Tirar.
    call_first: ¡Último turno! Toca la carta que saldrá primero.
    call_second: Ahora toca la carta que saldrá segunda.
    last_turn: Pulsa Tirar para el último turno.
    gap: Toca un hueco para apostar a sus dos cartas.
    or_deal: Toca una carta o pulsa Tirar otra vez.
  dark_cards: "Una carta oscura está agotada: ya salieron las cuatro."
  staked: En juego
  explore: Explorar
  offers:
    title: Más por explorar
    lessons: Aprende el juego paso a paso.
    bank: Ocupa la silla de la banca y deja que otros apuesten.
    brace: Tres talladores, y uno hace trampa. ¿Ves quién?
    gallery: La historia del faro, en imágenes.

closing:
  ahead: Vas ganando {amount}
  behind: Vas perdiendo {amount}
  level: Ni ganas ni pierdes
  began_with: Empezaste con
  won: Apuestas ganadas
  lost: Apuestas perdidas
  splits: Dobletes
  now: Ahora tienes
  why: Por qué gana la banca
  split:
    half: Casi siempre hay igual probabilidad. Pero si las dos cartas son del mismo valor, la banca se lleva la mitad de lo apostado a él.
    all: Casi siempre hay igual probabilidad. Pero si las dos cartas son del mismo valor, la banca se lleva todo lo apostado a él.
  adds_up: En una noche larga, eso suma.
  play_on: Seguir jugando
  finish: Terminar
  lessons: Toma una lección
  gallery: Visita la galería
  bank: Sé la banca
  brace: Atrapa al tramposo
  no_bet: Gracias por tu visita

idle:
  title: ¿Sigues ahí?
  text: La mesa se va a recoger para el siguiente visitante. Toca la pantalla para seguir jugando.
  seconds: Segundos restantes
  stay: Sigo aquí

closed:
  title: La mesa está cerrada
  text: Vuelve en el horario de apertura, por favor.
  today: Abre hoy a las {time}.
  tomorrow: Abre mañana a las {time}.
  later: Abre el {date} a las {time}.

staff:
  title: Personal
  no_pin: No hay PIN en kiosk.yaml, así que el menú del personal está desactivado.
  enter_pin: Escribe el PIN.
  wait: "PIN incorrecto. Segundos hasta el próximo intento: {seconds}"
  erase: Borrar
  enter: Entrar
  cancel: Cancelar
  volume: Volumen
  quieter: Bajar
  louder: Subir
  touch_test: Prueba táctil
  touch_here: Toca cada ficha y prueba con varios dedos a la vez. Debe aparecer un anillo bajo cada dedo.
  fingers: "Dedos en pantalla: {count}"
  clean: Modo limpieza
  cleaning: Bloqueada por limpieza
  cleaning_text: La pantalla no responde mientras se limpia.
  reload: Recargar contenido
  reloaded: Recargado.
  quit: Apagar
  quit_again: Toca otra vez para apagar
  cannot_save: El disco no ha dejado guardar y pueden perderse los totales. El registro dice por qué.
  close: Volver a la exposición
  version: Faro {version}
  no_visits: Aún no se ha contado ninguna visita.
  usage:
    date: Día
    visits: Visitas
    completions: Completas
    stay: Duración
    languages: Idiomas
  content:
    own: Se usa tu carpeta de contenido.
    shipped: Se usa el contenido original.
    last_good: Se usa la última copia válida de tu contenido.
    problems: "Problemas en la carpeta de contenido: {count}. Todos figuran en el archivo de registro."
    rest: Se usa el resto de tu carpeta de contenido.
    file:
      last_good: "{file}: se usa su última copia válida."
      shipped: "{file}: se usa el archivo original."
      left_out: "{file}: se omite."
  clock:
    now: "Reloj de este equipo: {date} de {year}, {time}"
    hours: "Horario de hoy: {hours}"
    all_day: Hoy abre todo el día
    closed: Hoy está cerrado
    unset: El reloj no está en hora, así que se ignora el horario.
    extra: Sigue abierto hasta las {time}
  extra_hour: Abrir una hora
  another_hour: Una hora más
  usual_hours: Horario habitual

# At the kiosk, plain.X is shown in place of X
plain:
  ranks:
    name:
      2: Dos
    the:
      2: el dos
    pair:
      2: Dos doses
  piles:
    soda: No juega
    hock: No juega
    soda_and_winners: Ya jugadas
    soda_and_losers: Ya jugadas
  dealer:
    soda: "{card} es la primera carta."
    opening_bets: Apuesta ya si quieres, o espera a ver la primera carta.
  keeper:
    title: Contador
    key: G ganó, P perdió, X doblete, – nula
    soda: –
    hock: –
    key_with_hock: G ganó, P perdió, X doblete, – nula
  result:
    hockelty: Tu carta se quedó en la caja. Pierdes {amount}.
  refused:
    dead_card: Ya salieron las cuatro. Elige una carta clara.
  call:
    the_call: el orden de las cartas
    right: ¡Aciertas y ganas {amount}!
  bet:
    call: "{amount} a este orden: {order}"
  brace:
    title: ¿Hace trampa el tallador?
  tab:
    key: 1 ganó, 0 perdió, X doblete, • y – no juegan. Toca para guardarla.
  control:
    undo: Retirar
  climax:
    called: ¡Lo adivinaste!

read:
  look_again: Mirar bien
  call_it: ¡Veredicto!
  leave: Irse
  notes: Notas
  notebook: Tu cuaderno
  the_turn: El último turno, despacio
  the_shuffle: Mira la mezcla
  point: Si ves una señal, pulsa su nombre para anotarla. Si no ves nada, déjalo.
  is_there: Fíjate bien
  noted: Anotado
  not_there: No hay nada
  in_the_notebook: "Anotado. Una señal no prueba nada: los honrados también tienen tics."
  stared: El vigilante te vio mirar.
  none_noted: Aún sin señales
  won_and_lost: ganó {won}, perdió {lost}
  ends: Extremos–resto
  splits: Dobletes
  bet_or_go: Apuesta o deja el asiento.
  least_will_do: Basta la ficha más pequeña.
  name_it: ¿Qué juego es este?
  course: Cada barra es un turno que ganaste o perdiste. Un cobre marca el truco.
  by_deal: "Talla por talla: {games}."
  went_square: El tallador se asustó en la talla {deal}, turno {turn}, y pasó a jugar limpio.
  rumour_right: El rumor era cierto.
  rumour_wrong: El rumor era falso.
  true_signs: Señales reales que viste
  fidgets: Simples tics que anotaste
  by_the_trick: Tu saldo con truco ({count})
  by_luck: Tu saldo por azar
  leaf:
    dealers: Talladores
    keepsakes: Recuerdos
  heading:
    cards: En las cartas
    table: En la mesa
    turning: Para aprovecharlo
  lookout:
    name: Vigilante
    easy: Dormita
    glancing: De reojo
    staring: Mira fijo
    risen: De pie
    rule: Ganar lo alerta. Perder, apostar poco o pasar un turno lo calma.
    away: Mira a otro lado
  sign:
    edge:
      name: Un borde doble
      short: borde
      seen: La carta sacada tiene un segundo borde.
      unseen: La carta sacada es una sola.
    bead:
      name: Cuenta tardía
      short: cuenta
      seen: El del contador corrió tarde esa cuenta.
      unseen: Esa cuenta se corrió enseguida.
    rap:
      name: Un golpecito
      short: golpe
      seen: El del contador golpeó el marco con una ficha.
      unseen: El del contador no movió la mano.
    pin:
      name: La aguja fuera
      short: aguja
      seen: La aguja asoma del costado de la caja.
      unseen: La aguja está al ras de la caja.
    pull:
      name: Separada a lo largo
      short: tirón
      seen: La baraja se separa tirando a lo largo.
      unseen: El tallador levanta la mitad de arriba.
    weave:
      name: Mezcla perfecta
      short: mezcla
      seen: Al mezclar cae una carta de cada lado.
      unseen: Las cartas caen en grupos desiguales.
  game:
    honest:
      name: Juego limpio
      gist: Ningún truco.
      was: El juego era limpio
    brace:
      name: Caja trucada
      gist: La mayor apuesta pierde y pierde.
      was: La caja estaba trucada
      mark: "Dos cartas como una: debía ganar {card}."
      cards: Quien más apuesta pierde demasiado a menudo.
      table: Cuando pierde, la carta sacada muestra un borde doble. El del contador puede golpear con una ficha o correr tarde la cuenta.
      turning: Juega a las cartas de quien más apuesta, con menos dinero, y pon el cobre. Si apuestas más, la caja te roba a ti.
      lay: Contra {plunger}
    stripped:
      name: Baraja recortada
      gist: Los extremos caen de un lado.
      was: La baraja estaba recortada
      mark: Un extremo contra una del centro, tal como se preparó.
      cards: Los extremos (A 2 Q K y 6 7 8) ganan una y otra vez, o pierden. El lado puede cambiar en cada talla.
      table: Antes de barajar, la baraja se separa tirando a lo largo.
      turning: Mira unos turnos. Luego apuesta fuerte entre A 2 Q K y entre 6 7 8. Si los extremos pierden, pon el cobre.
      lay: Extremos sí
      lay_against: Extremos no
    needle:
      name: Aguja delatora
      gist: Una aguja anuncia las figuras.
      was: La caja tenía aguja delatora
      mark: La aguja asomaba, y perdió {card}.
      cards: "Alguien acierta siempre con las figuras: la jota, la reina y el rey."
      table: Una aguja asoma a la derecha de la caja cuando la próxima perdedora es una figura.
      turning: Si la aguja asoma, apuesta justo debajo de la reina, que cubre J Q K, y pon el cobre. Retira la apuesta tras el turno.
      lay: Contra figuras
    stacked:
      name: Baraja preparada
      gist: Demasiados dobletes.
      was: La baraja estaba preparada
      mark: Un doblete de la baraja preparada.
      cards: Salen cuatro o cinco dobletes por talla; una baraja honrada da uno o dos.
      table: "La mezcla es perfecta: una carta de cada lado, de principio a fin."
      turning: No se puede aprovechar. Da tu veredicto y cobra por callar, o vete.
  bet_or_watch: Apuesta, o pulsa Tirar para mirar.
  signs: "Señales: {signs}"
  square_course: Cada barra es un turno ganado o perdido.
  each: "{amount} cada una"
  news:
    cigar:
      says: El vigilante se vuelve a encender un puro.
      aside: No verá el próximo turno, ganes lo que ganes.
    quarrel:
      says: Una riña en la barra distrae al vigilante.
      aside: "El próximo turno pasará inadvertido: ganar no lo alertará."
    tray:
      says: Cae una bandeja y el vigilante vuelve la cabeza.
      aside: No verá el próximo turno. Apuesta tanto como permita la trampa.
    still_away:
      says: Sigue mirando a otro lado.
      aside: Una vez de cada dos se vuelve justo en el próximo turno.
    seen:
      says: Se volvió y te vio ganar.
      aside: La parte pálida de su barra indica lo que costaría ganar otra vez.
    back:
      says: El vigilante vuelve a mirar.
      aside: La parte pálida de su barra indica lo que costaría ganar.
    glancing:
      says: El vigilante ha notado tu suerte.
      aside: Sigue, o toma una ficha pequeña y espera a que se distraiga.
    staring:
      says: No te quita ojo. Si ganas, pueden jugar limpio o echarte.
      aside: Sigue, disimula con una ficha pequeña o da tu veredicto.
    risen:
      says: El vigilante se ha puesto en pie.
      aside: Si la barra se llena, son dos noches fuera. Disimula, da tu veredicto o vete.
    failing:
      says: Ya van dos perdidas seguidas.
      aside: ¿Mala suerte, mala lectura, o el tallador ya juega limpio?
  kept_up: "{amount} por turno"
  until_news: hasta que pase algo
  robbed: "{name} perdió {amount} en ese turno. Queda anotado."
  nobody_robbed: "Anotado. Pero nadie perdió en ese turno: quizá sea un tic."
  outbids:
    says: Eso es más de lo que apuesta {plunger}.
    aside: La caja trucada roba a la mayor apuesta, que ahora es la tuya.

story:
  place: "{house}  ·  {purse}"
  skip: Saltar
  costs: Cuesta {amount}.
  pays: Te da {amount}.
  night: "Noche {night}. Tallas hasta el alba: {deals}"
  rumour: "Rumor: {game}"
  company: "Habituales: {names}"
  has_dealt: "Ya le has visto: {games}"
  ride_back: Regresar
  blank_leaf: Esta hoja sigue en blanco.
  closed:
    barred: Vetada hasta la noche {night}
    left: Cerrada para ti esta noche
    too_dear: No te alcanza
  terms: "Si aciertas, la casa paga tu silencio: más por cada señal anotada, y menos si el vigilante sospecha. Luego dejas la mesa. Si te equivocas, pierdes la noche, y {forfeit} entre apuestas y daños."
  the_call: Por tu veredicto
  leave:
    title: ¿Dejar esta mesa?
    text: "Recuperas tus apuestas y sabrás qué juego era. El resto de esta talla se pierde. Tallas para otra mesa: {deals}."
    last: Recuperas tus apuestas y sabrás qué juego era. Con eso acaba la noche.
  outcome:
    cashed_in: Recoges tus fichas y te vas.
    dawn: Amanece, y se acaba el juego.
    broke: Tu bolsa está vacía.
    shown_door: El vigilante te enseña la puerta. Conservas lo ganado, pero no el asiento.
    bank_broken: ¡Haces saltar la banca! La caja queda boca abajo.
    others_broke_bank: Saltó la banca, pero más por obra de otros.
    called_right: ¡Acertaste! La casa paga {amount} por tu silencio.
    called_wrong: Fallaste. Te cuesta {amount}, y la noche.
  nights: Noches de camino
  fewest: Historia más corta, en noches
  wins: Historias ganadas
  again: Puedes volver a hacer el camino. La suerte se echa de nuevo, y conservas tu cuaderno.
  effect:
    unnoticed: Los vigilantes sospechan un {count} % más despacio.
    rumours: Los rumores aciertan el {count} % de las veces.
    deals: "Amanece más tarde. Tallas de más por noche: {count}."
    silence: Un veredicto acertado paga un {count} % más.
    wages: El trabajo paga un {count} % más.
    eye: Las señales se ven mejor.
  whispers: "{mentor}: {says}"
  whisper:
    watch:
      says: Mira antes de apostar. Solo pulsa Tirar.
      aside: Si alguien pierde, fíjate en la carta perdedora. Sobre todo {plunger}.
    lookout:
      says: Ganaste. ¿Ves la barra del vigilante, abajo?
      aside: Ganar la llena, y si se llena te echan. Jugar poco la vacía.
    wary:
      says: Te mira fijo. La trampa puede parar ya.
      aside: Vete antes de que se llene la barra, o te vetan dos noches.
    square:
      says: ¿Nada? Quizá sea limpio, y a eso no se le gana.
      aside: Pulsa Irse y prueba otra mesa.
    see:
      brace:
        says: ¡Ahí! ¿Lo viste?
        aside: Pulsa la carta perdedora, o pulsa Mirar bien.
      needle:
        says: Mira el lado derecho de la caja.
        aside: Pulsa la aguja para anotarla, y mira si pierde una figura.
    turn:
      brace:
        says: Puede ser una caja trucada. Si lo ves claro, aprovéchala.
        aside: Pulsa el botón de latón y luego Seguido. Juega menos que {plunger}.
      stripped:
        says: Recortada, quizá. Sigue los extremos en tu cuaderno.
        aside: Si caen de un lado, el botón de latón juega ese lado. Luego, Seguido.
      needle:
        says: Si tras la aguja pierden las figuras, aprovecha.
        aside: Cuando asome, el botón de latón juega un turno contra las figuras.
      stacked:
        says: Preparada, quizá. Cuenta los dobletes.
        aside: Cuando lo tengas claro, pulsa Veredicto.
    call:
      says: Ya tienes pruebas. Antes de irte, puedes dar tu veredicto.
      aside: Nombra la trampa y te pagan por callar. Pero la partida se acaba.
    more:
      says: "Quien lleva las cuentas es cómplice: un golpecito, una cuenta tardía."
      aside: Mirar bien lo muestra despacio. Señalar en falso alerta al vigilante.
  not_met: Aún no se sabe nada
  goal: "{worth} de {amount}"
  deals_left: "Tallas hasta el alba: {deals}"
  choose: Elige arriba
  memento: No sirve en la mesa, pero es parte de tu historia.

work:
  title: Una noche de trabajo
  about: Lleva toda la noche. La paga es poca, pero segura.
  wage: Hasta {amount}
  paid: Te pagan {amount}
  marks: Hiciste bien {right} de {turns} turnos.
  learned: "Desde esa silla viste lo que sabe hacer {dealer}: {game}. Queda en tu cuaderno."
  keeper:
    name: Llevar el contador
    about: Corre una cuenta por cada carta que sale. Después sabrás a qué juega este tallador.
    first: Pulsa el alambre de la carta perdedora.
    second: Ahora, el alambre de la ganadora.
    wait: Mira las cartas.
    wrong: Ese alambre no. La carta era {card}.
    in_on_it: Te pagan por no darte cuenta.
  lookout:
    name: Vigilar la mesa
    about: Descubre una apuesta movida tarde, un cobre escamoteado o un pago mal hecho.
    note_them: "Fíjate en cada apuesta: carta, monto y cobre. Luego tira."
    ask: ¿Fue limpio ese turno? Si no, ¿quién fue?
    faults: Una apuesta movida tarde, un cobre escamoteado o un pago mal hecho
    square: Todo limpio
    dealer: El tallador
    right: Bien visto.
    wrong: No.
    fault:
      none: Ese turno fue limpio.
      late: "{name} movió una apuesta a la ganadora después de verla."
      copper: "{name} escamoteó un cobre cuando la carta ganó."
      overpaid: El tallador le pagó a {name} el doble.

climax:
  last_turn: El último turno
  called: ¡Acertaste!
  miscalled: Esta vez no
  parlay: ¡Gana el paroli!
  big_win: ¡Gran ganancia!
  bank_broken: ¡Salta la banca!
  own_bank_broken: Tu banca ha saltado
  broke: Sin un centavo
  unmasked: ¡Trampa!
  square: Juego limpio
  wrong_call: Te equivocaste
  shown_door: A la calle
  your_call: "Dijiste: {order}"
  running: "{count} aciertos seguidos"
  box_over: La caja queda boca abajo.
  tiger: El tigre se comió tus {amount}.
  forfeit: Te cuesta {amount}.

speech:
  install:
    linux: Instala speech-dispatcher y speech-dispatcher-espeak-ng.
    other: Inicia un lector de pantalla o instala una voz en los ajustes del sistema.
  guide:
    desktop: Voz activada. Las flechas mueven, Intro pulsa y Escape vuelve atrás. La S lo repite todo. En la mesa, del 1 al 4 toman una ficha, Arriba y Abajo eligen carta, e Intro apuesta. La D tira. La Y dice tus apuestas, la O las cartas que quedan y la T la hoja. La V apaga la voz.
    kiosk: Esto es el faro, un juego de cartas del viejo Oeste. Izquierda y Derecha pasan de una cosa a otra, e Intro la pulsa. Entre las cartas, Arriba y Abajo eligen una, e Intro apuesta por ella. Las teclas de volumen suben o bajan mi voz. Cualquier tecla me interrumpe.
  off: Voz desactivada.
  visit_over: La visita ha terminado. Hasta pronto.
  idle: La mesa se recogerá pronto para el próximo visitante. Pulsa una flecha para seguir jugando.
  loudness: Volumen {level}
  one_of: "{label}, {at} de {of}"
  state:
    dimmed: No disponible
    chosen: Seleccionado
    lit: Activado
    unlit: Desactivado
  picture: "La imagen: {description}"
  panels: Apuestas a muchas cartas
  gaps: Entre las cartas
  stacks: Tus pilas
  in_hand: "En tu mano: {thing}"
  last_three: "Las tres últimas cartas: {cards}"
  hock: "Queda en la caja: {card}. Fin de la talla."
  report:
    bets: Dime mis apuestas
    cases: Dime qué cartas quedan
  no_bets: No tienes ninguna apuesta.
  purse: Tienes {amount} en la bolsa.
  turns_left: "Turnos que quedan: {count}"
  barred: Apartada
  halved: A la mitad
  left:
    0: "No queda ninguna: {cards}"
    1: "Queda una: {cards}"
    2: "Quedan dos: {cards}"
    3: "Quedan tres: {cards}"
    4: "Quedan cuatro: {cards}"
  tab:
    empty: Aún no ha salido ninguna carta.
    soda: soda
    won: ganó
    lost: perdió
    split: doblete
    hock: hock
  instead:
    dealer:
      first_bet: Toma una ficha con las teclas 1 a 4, elige carta con Arriba y Abajo y pulsa Intro. Luego la D tira.
      first_bet_at_soda: No se juega. Toma una ficha con las teclas 1 a 4, elige carta con Arriba y Abajo y pulsa Intro. Luego la D tira.
      remark: "El tallador: {line}"
    visit:
      told:
        suits: Cada pulsación apuesta {amount}. El palo no importa.
        token: El cobre es una pieza que apuesta a que una carta pierde.
      ask:
        bet: Apuesta por dos o tres cartas. Arriba y Abajo eligen una, e Intro apuesta.
        bet_more: Apuesta por una o dos cartas más.
        deal: Ahora ve a Tirar con Izquierda y pulsa Intro.
        copper: Para probarlo, ve a Cobre y pulsa Intro.
        copper_where: Elige una carta por la que hayas apostado.
        bet_again: Elige una carta para volver a apostar.
        call_first: ¡Último turno! Adivina el orden.
        call_second: Ahora elige la carta que saldrá segunda.
        gap: Ve a Entre las cartas para apostar por dos a la vez.
        or_deal: Elige una carta o vuelve a pulsar Tirar.
    seats:
      ask:
        join: Elige un color con Izquierda y Derecha, y pulsa Intro para jugar.
        bet: Apuesta a dos o tres cartas. Arriba y Abajo eligen una, e Intro apuesta.
        copper_where: Elige una carta a la que hayas apostado.
        call: ¡Último turno! Arriba y Abajo eligen el orden que saldrá, e Intro apuesta.
      told:
        token: El cobre es una pieza que apuesta a que una carta pierde.
  lesson:
    keys: Pulsa {key}, que te lleva al sitio, y luego Intro. O ve a «Hazlo por mí».
    do_it: Si no lo encuentras, ve a «Hazlo por mí».
  to_note: La N lo anota y la K da el veredicto.
  note: Anotar la señal

credit:
  link: Escanea el código o visita {address}

report:
  title: Informe de visitas
  period: Del {first} al {last}
  since: Desde el {first}
  until: Hasta el {last}
  nothing: No se contó ninguna visita en este periodo.
  visits: Visitas
  share: Proporción
  players: Jugadores, como mínimo
  mean_stay: Duración media
  completed: Jugaron hasta el final
  figures: Mostrar las cifras
  busiest: El máximo fue de {count} ({when}).
  of: "Visitas contadas: {count}."
  of_some: "Visitas contadas: {count} de {all}."
  several: Una visita puede contar más de una vez.
  not_counted: Esto aún no se contaba en este periodo.
  earlier: Una versión anterior de Faro contó {count} de estas visitas. Solo guardó las fechas, la duración total, los idiomas y cuántas llegaron al final, así que los demás gráficos las omiten.
  unread: Algunos días no se pudieron leer por completo, así que los totales pueden quedarse cortos.
  method: Una visita dura del primer toque al último y puede ser de un grupo. No se cuenta a quien solo mira. Solo se guardan totales diarios, sin registro de ningún visitante.
  chart:
    days: Visitas por día
    months: Visitas por mes
    hours: Visitas por hora de llegada
    weekdays: Visitas por día de la semana
    stays: Duración de la visita
    groups: Tamaño del grupo
    languages: Idiomas
    offers: Qué más se abrió
    access: Ayudas de accesibilidad usadas
    given_up: Dónde se abandonó la visita
  stay:
    0: Menos de 30 segundos
    30: De 30 a 60 segundos
    60: De 1 a 2 minutos
    120: De 2 a 5 minutos
    300: De 5 a 10 minutos
    600: 10 minutos o más
  alone: Un jugador
  group: "{count} jugadores"
  speech: Voz
  left:
    before_bet: Antes de la primera apuesta
    in_deal: Durante la partida
    last_turn: En el último turno
    closing: Terminaron antes de tiempo
  by_seats: Cada grupo se cuenta por el máximo de asientos que ocupó a la vez.

seats:
  name:
    blue: Azul
    red: Rojo
    gold: Oro
    purple: Morado
  join: Toca para jugar
  come_back: Toca para volver
  new_purse: Toca y ten otra bolsa
  play_as: Jugar como {name}
  you_are: Eres {name}, con {amount}.
  got_up: "{name} ha dejado la mesa."
  full: No queda sitio en la mesa.
  staked: "{amount} en juego"
  ready: ¡Ya está!
  last_bets: Se tira en {count}
  still_there: ¿Sigues ahí? {count}
  wins: "{name} gana {amount}."
  loses: "{name} pierde {amount}."
  level: "{name} queda igual."
  join_first: Primero toca una ficha de color para jugar.
  whose: ¿De quién es? Arrastra una ficha de tu montón.
  told:
    welcome: ¡Adelante! Pueden jugar hasta {count}, con dinero de juguete.
    waiting: ¡Últimas apuestas!
    token: Para apostar a que una carta pierde, arrastra tu cobre marrón sobre tu ficha.
  ask:
    join: Elige un color y toca sus fichas.
    bet: Arrastra tus fichas a dos o tres cartas.
    go_on: Apuesta a más cartas o pulsa Tirar.
    copper_where: Ponlo sobre una de tus fichas.
    call: ¿Qué dos salen, y en qué orden? Pon una ficha bajo ese par.
    last_turn: Pulsa Tirar para el último turno.
    waiting: Esperamos a {names}…
    bet_by_name: "{names}: una ficha a una carta."
  about_to_leave: Pulsa una flecha para conservar tu sitio.
  closing:
    best: "{name} queda en cabeza"
    tie: Empate en cabeza
    bank: Nadie ganó a la banca
    bets: Ganó {won}, perdió {lost}
    even: Igual
  a_chip: "Ficha: {amount}"
  of: "{name}: {said}"

catch:
  title: Atrapa al tramposo
  table: "{number} de {count}"
  ask:
    pin: Una de estas tres cajas hace una seña secreta. Mira los remaches. ¿De quién es?
    edge: Alguien saca dos cartas como si fueran una. Mira el borde de la carta. ¿Quién es?
    pull: Lo honrado es alzar media baraja por arriba. Alguien tira de ella por los extremos. ¿Quién?
  accuse: ¡{name}!
  cleared: "{name} juega limpio, y se ofende. Mira otra vez a los demás."
  cheat: ¡TRAMPA!
  how:
    needle: Una aguja asomaba cuando iba a perder una jota, una reina o un rey. Un amigo de la casa la vigilaba, y nunca fallaba.
    brace: Al apretar con el pulgar salían dos cartas como una. La carta que debía pagar la mayor apuesta la hacía perder.
    stripped: Las cartas estaban recortadas en cuña. Se podían sacar al tacto las elegidas y ponerlas donde perdieran.
  rank:
    0: Aún estás verde
    1: No te dejas engañar
    2: Podrías ser vigilante
    3: La mejor vista del Oeste
  score: "Tramposos atrapados a la primera: {caught} de {count}"
  at_once: A la primera
  at_last: Te engañó al principio
  moral: Estos talladores son inventados, pero sus trampas eran reales. El faro limpio dejaba tan poco que muchas bancas hacían trampa.
  honest: Honrado

watch:
  saved: "Recargado: {files}"
  watching: Guarda un archivo en {folder} y todo se recarga.
