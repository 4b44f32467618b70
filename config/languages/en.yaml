# Every word that the game shows. Change the words after a colon, and keep each {placeholder}.
language: English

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
    a: Ace
    2: Deuce
    3: Three
    4: Four
    5: Five
    6: Six
    7: Seven
    8: Eight
    9: Nine
    10: Ten
    j: Jack
    q: Queen
    k: King
  the:
    a: the Ace
    2: the Deuce
    3: the Three
    4: the Four
    5: the Five
    6: the Six
    7: the Seven
    8: the Eight
    9: the Nine
    10: the Ten
    j: the Jack
    q: the Queen
    k: the King
  pair:
    a: Two Aces
    2: Two Deuces
    3: Two Threes
    4: Two Fours
    5: Two Fives
    6: Two Sixes
    7: Two Sevens
    8: Two Eights
    9: Two Nines
    10: Two Tens
    j: Two Jacks
    q: Two Queens
    k: Two Kings

dealer:
  name: Black Jake
  turning: Here is the turn.
  shuffling: I shuffle, and I cut.
  new_deal: A new deal.
  opening_bets: Bet now if you like, or wait to see the soda.
  soda: "{card} is the soda."
  no_soda: The pack lies face down.
  first_loses: "{loser} loses, {winner} wins."
  first_wins: "{winner} wins, {loser} loses."
  split: "{pair}: a split."
  first_bet: Drag a chip onto any card, and then press Deal.
  place_bets: Place your bets.
  ready: Press Deal when you are ready.
  bets_stand: Your bets stand.
  over: That is the deal. Another?
  broken: The bank is broken.
  last_turn: The last turn. Will you call it?
  bankers_turn: The last turn is the bank's. A bet can only lose.
  drawing_loses: "{card} loses…"
  drawing_wins: "{card} wins…"
  first_bet_at_soda: It is not played. Drag a chip onto a card, and press Deal.
  soda_is_out: It is not played.
  remark: "{line}"

result:
  won: You win {amount} on {spot}.
  lost: You lose {amount} on {spot}.
  split: The bank takes {amount} of your bet.
  stand_off: "A stand-off: your bet neither wins nor loses."
  hockelty: Your card is in hock. You lose {amount}.
  all_won: You win {won}.
  all_lost: You lose {lost}.
  both: You win {won} and lose {lost}.
  level: Your bets neither win nor lose.
  home: Your {amount} goes back to your purse.
  unpaid: The bank pays nothing on the last turn.
  copper_won: Your copper on {spot} wins {amount}.
  copper_lost: Your copper on {spot} loses {amount}.

term:
  split:
    title: A split
    note: Both cards have one rank, so the bank takes its share of each bet on it. That is its edge.
  stand_off:
    title: A stand-off
    note: Your bet covered both the loser and the winner, so it stays where it is.
  case:
    title: A case
    note: Only one card of a rank is left, so it cannot split. The case-keeper shows which.
  dead:
    title: A dead card
    note: All four of a rank are out. Its card is dimmed, and a bet on it alone goes home.
  hock:
    title: The hock
    note: The last card in the box is shown, but not played. Every stake goes home.
  hockelty:
    title: Hockelty
    note: In this house, the bank takes a bet on the last card left in the box.
  parlay:
    title: A parlay
    note: To let a win ride, press your winning stack before the next turn.

bet:
  or: "{some} or {last}"
  to_win: "{amount} on {win} to win"
  to_lose: "{amount} on {lose} to lose"
  both_ways: "{amount} on {win} to win, or {lose} to lose"
  call: "{amount} on the call: {order}"

panel:
  odd:
    title: Odd
    rule: Odd wins, even loses
    bet: "{amount} on odd cards to win and even cards to lose"
    coppered: "{amount} on odd cards to lose and even cards to win"
  even:
    title: Even
    rule: Even wins, odd loses
    bet: "{amount} on even cards to win and odd cards to lose"
    coppered: "{amount} on even cards to lose and odd cards to win"
  highs:
    title: Highs
    rule: 8–K win, A–6 lose
    bet: "{amount} on 8 to King to win, and Ace to 6 to lose"
    coppered: "{amount} on 8 to King to lose, and Ace to 6 to win"
  lows:
    title: Lows
    rule: A–6 win, 8–K lose
    bet: "{amount} on Ace to 6 to win, and 8 to King to lose"
    coppered: "{amount} on Ace to 6 to lose, and 8 to King to win"
  high_card:
    title: High card
    rule: Winner beats loser
    bet: "{amount} that the winner is the higher card"
    coppered: "{amount} that the winner is the lower card"

slip:
  take: Take back {amount}
  bar: "Barred: this bet sits out the next turn"
  bar_until_lifted: "Barred: this bet sits out until you lift the bar"
  unbar: This bet goes again
  halve: "Halved: only {amount} of this bet plays"
  unhalve: All of this bet plays again
  already_marked: This stack has one of those already.
  token_needs_stack: Put this on one of your own stacks.
  marker_needs_stack: Bet on one card first. The marker then adds a second card to that bet.
  marker_next: Now press the card that the marker goes on.
  move_next: Now press where it goes.
  chip_first: First take a chip from the rail, then choose its place.

refused:
  deal_over: The deal is over. Press New deal.
  no_bet: You have no bet there.
  same_spot: The stack is there already.
  dead_card: "That card is dead: all four are out."
  not_last_turn: Only the last turn can be called.
  impossible_call: The cards cannot come in that order.
  nothing_to_parlay: Only a bet that has just won can be parlayed.
  parlay_limit: This bet has been parlayed as often as the house allows.
  short_purse: You have only {purse} in your purse.
  short_stack: There is not so much in the stack.
  under_minimum: The least that the house takes is {minimum}.
  over_limit: "Over the limit: you may have at most {most} there."
  nothing_to_undo: There is nothing to undo since the last turn.

odds:
  decimal_mark: .
  case: "A case: the bank has no edge on this card"
  fair: "An even chance: the bank has no edge on this bet"
  edge: "The bank's edge: {cents}¢ on the dollar, if the next turn decides it"
  yours: "Your edge: {cents}¢ on the dollar, if the next turn decides it"
  call: "One chance in {orders}: the bank keeps {cents}¢ of each dollar, on average"
  call_fair: "One chance in {orders}, at fair odds: the bank has no edge"
  call_yours: "One chance in {orders}: you gain {cents}¢ on each dollar, on average"

stack:
  parlay: Parlay {amount}
  copper: Copper
  uncopper: Lift the copper
  bar: Bar
  unbar: Lift the bar
  halve: Halve
  unhalve: Play it all
  heel: Heel
  unheel: Set it upright
  marker: Add a marker
  unmark: Lift the marker
  move: Move
  take: Take off {amount}
  take_all: Take back all {amount}
  hint:
    parlay: let the win ride
    copper: bet on it to lose
    uncopper: bet on it to win
    bar: keep it out of play
    unbar: put it back in play
    halve: risk only half
    unhalve: risk the whole stack
    heel: back the diagonal pair
    unheel: back all three cards
    marker: back a distant card too
    unmark: back one card only
    move: to another spot
  add: Add {amount}

call:
  title: Call the turn, at {odds}
  cat_hop: "A pair is left: a cat-hop, at {odds}"
  alike: Call the colours, at {odds}
  odds: "{pays} to {stake}"
  pick_first: To call for {amount}, pick the card that will come first. Or just press Deal.
  pick_second: Now pick the card that will come second.
  first: First
  came: "The turn came: {order}"
  order: "{first}, then {second}"
  red: red
  black: black
  the_call: the call
  to_layout: Back to the layout
  open: Call the turn
  placed: Your call is down. Press Deal, or call another order too.
  right: You called it, and win {amount}!
  guess:
    title: Guess the order
    pays: A right guess wins {won} for your {amount}.
    yours: Your guess
    came: The order was
  second: Second
  other_bets: Other bets
  in_the_box: Still in the box

cloth:
  wins: Wins
  loses: Loses
  split: Split
  to_lose: To lose
  stands: Stands

token:
  barred: BAR
  halved: ½

piles:
  soda: Soda
  loser: Loser
  winner: Winner
  hock: Hock
  winners: Winners
  losers: Losers
  soda_and_winners: Soda & winners
  soda_and_losers: Soda & losers

bank:
  fortune: Bank {amount}
  limit: Limit
  limits: "{minimum} to {limit}"
  running_limit: Running limit {amount}
  case_limit: On a case {amount}
  turn: Turn {turn} of {turns}
  deal: Deal {deal}

keeper:
  title: Case-keeper
  key: W won, L lost, S soda, X split
  won: W
  lost: L
  soda: S
  split: X
  hock: H
  key_with_hock: W won, L lost, S soda, H hock, X split

tab:
  title: The tab
  pull: The tab
  key: 1 won, 0 lost, X split, • soda, – hock. Press to put it away.

rail:
  purse: Your purse

# Buttons
control:
  deal: Deal
  shuffle: Shuffle
  new_deal: New deal
  run_on: Run on
  undo: Undo
  repeat: Repeat
  clear: Clear
  copper: Copper
  bar: Bar
  halve: Halve
  marker: Marker
  help: Rules
  explain: What is this?
  menu: Menu
  run_on_note: until a bet is decided
  more_bets: More bets

button:
  done: Done
  previous: Previous
  next: Next
  resume: Back to the table
  how_to_play: How to play
  settings: Settings
  cash_in: Cash in
  title: Main menu
  quit: Quit
  play_again: Play again
  watch: Watch the night
  leave_lesson: Leave the lesson
  stay: Play on
  keep_circuit: Keep this one
  circuit: The road
  set_out: Set out
  next_night: Play a night
  go_on: Go on
  in_play: In another window
  ride_on: Ride on
  new_circuit: New story
  open_bank: Open the bank
  close_bank: Close the bank
  leave_table: Leave
  raise_limit: Raise it
  keep_limit: The limit stands
  take_seat: Take a seat
  next_round: Next round
  watch_round: See it again
  save_and_leave: Save and leave
  once_more: Once more
  say_nothing: Say nothing
  work: Look for work
  call_it_a_night: Go to bed
  notebook: Notebook
  lesson_again: The lesson again
  not_tonight: Not tonight
  get_up: Leave the table
  stay_here: Stay a while
  see_table: See the table
  deal_on: Deal again

# The playbill and its sheets
title:
  above: Tonight, and every night
  name: Faro
  below: Buck the tiger at the old West's own game
  play_money: All money here is play money.
  play: Play
  go_on: Go on
  new_night: New night
  how_to_play: How to play
  lessons: Lessons
  gallery: The gallery
  house_rules: House rules
  company: Company
  ledger: Ledger
  settings: Settings
  quit: Quit
  kept: The ledger keeps the last
  circuit: The circuit
  bank: Be the bank
  brace: The brace game
  story: The Gold Ring
  free: Free play
  learning: Learn
  houses: The six houses
  back: Back
  about:
    story: The story, which teaches you the game
    free: An honest table, or a bank of your own
    learning: Lessons, the cheats, and the history
    play: Sit down at an honest table
    houses: Any house on the road, with an honest box
    bank: Set the limit, and deal
    lessons: Five short ones, from a first bet
    brace: Practise catching cheats
    gallery: Where faro came from
    go_on: The night that you left unfinished

help:
  title: How to play
  bet:
    title: 1. Back a card
    text: Drag a chip onto any card, or press the chip and then the card. Suits do not matter.
  deal:
    title: 2. Press Deal
    text: Two cards come out. The first loses and the second wins, at even money. Other bets stand. Run on deals until yours is decided.
  copper:
    title: 3. Or copper it
    text: A copper on your stack turns the bet round, so that you win when that card loses.
  split:
    title: 4. Mind the split
    text: When both cards have one rank, the bank takes half of each bet on it. That is the bank's edge.
  between:
    title: Cover several cards
    text: Put a chip between cards, behind one or on its corner. The cards light up before you let go. Drag a stack off the layout to take it back.
  tokens:
    title: Press your stack
    text: Bar it to sit out a turn, halve it, parlay a win, or add a marker for a distant card. The case-keeper's beads count the cards that are out.
  last_turn:
    title: Call the last turn
    text: With three cards left, name the order of the next two and win 4 to 1. Cash in from the menu whenever you like.
  bankers_turn: The last turn

settings:
  title: Settings
  volume: Volume
  music: Music
  plain_signs: Signs
  speed: Dealing
  reduced_motion: Motion
  plain_layout: Layout
  odds_line: Odds
  larger_text: Text
  fullscreen: Screen
  language: Language
  choice:
    subtle: As they come
    named: Plain and named
    slow: Slow
    normal: Steady
    fast: Fast
    full: Full
    reduced: Reduced
    every_spot: Every spot
    plain: "Plain: no corners"
    shown: Shown
    hidden: Hidden
    usual: Usual
    larger: Larger
    window: Window
    whole_screen: Full screen
    lamplight: Lamplight
    high: High
    silent: Off
    spoken: Read aloud
  about:
    music: Piano, banjo and fiddle
    plain_signs: How a cheat's signs show
    volume: Chips, cards and the room
    speed: How fast a turn is shown
    reduced_motion: Whether chips and cards travel
    plain_layout: Where a chip may lie
    odds_line: A bet's chances, as you place it
    larger_text: The size of the lettering
    fullscreen: F11 changes it too
    language: For the dealer and the company too
    high_contrast: Plain grounds and plain type
    speech: V turns it on and off too
  high_contrast: Contrast
  speech: Speech

rules:
  saloon:
    title: Saloon
    about: The square game of the American West, as Foster's Hoyle gives it.
    short: the usual game
  maskelyne:
    title: Maskelyne
    about: As J. N. Maskelyne told it in 1894, with the winner drawn first.
    short: the first card wins
  quinn:
    title: Quinn
    about: As the reformed gambler J. P. Quinn told it in 1890.
    short: parlay without end
  hockelty:
    title: Hockelty
    about: An older game, in which the bank claims the last card. This keeps its payout, and not every custom of its table.
    short: the bank takes the hock
  stuss:
    title: Stuss
    about: A hard cousin of faro. This keeps its payout, and not every custom of its table.
    short: a split takes all
  pharaon:
    title: Pharaon
    about: The game of the French court. This keeps its payouts, and not every custom of its table.
    short: no soda, and no call

terms:
  title: House rules
  limits: Bet from {minimum} to {limit} on a card.
  case_limit: On a case, the limit is {amount}.
  parlays:
    counted:
      one: Parlay a win once, as far as {amount}.
      other: Parlay a win up to {count} times, as far as {amount}.
    unlimited: Parlay as often as you like, as far as {amount}.
    none: No parlays.
  first_card:
    loses: The first card of a turn loses, and the second wins.
    wins: The first card of a turn wins, and the second loses.
  split:
    half: On a split, the bank takes half the bet.
    all: On a split, the bank takes the whole bet.
  high_card_pair:
    push: On High card, a pair neither wins nor loses.
  bar:
    until_lifted: A barred bet sits out until you lift the bar.
  hock:
    bank: The bank takes a bet on the last card in the box.
  no_soda: No soda and no call. On the 26th turn, a bet can only lose.
  calls: A right call pays {call}, or {cat_hop} on a cat-hop, which has a pair.
  shown:
    half: "Split: half lost"
    all: "Split: all lost"
    call: The call pays {odds}
    no_call: No call
  in_red: "In red: where it differs from the saloon game."
  in_use: Your next night is played by these rules.

company:
  title: The company
  seated: At your table
  choose: Press a portrait to read that punter's card.
  standing: At the bar
  empty: Empty seat
  seat: Offer a seat
  excuse: Excuse from the table
  full: Every seat is taken. Excuse someone first.

punter:
  system: The system
  tonight: Tonight
  so_far: "Sat down with {purse}. Bets won: {won}. Lost: {lost}. Split: {splits}."

system:
  picks:
    random: Backs any card that comes to mind.
    favourite: "Sticks to a favourite while it lasts: {spots}."
    groups: "Covers several cards with one stack: {spots}."
    cases: Waits for a case, the last card of its rank, which cannot split.
    three_on_a_side: Bets each case so that its rank would end three on one side and one on the other.
    break_even: Bets each case so that its rank would end with an even number of wins.
    colours: Backs a case if the card that made it was the colour of the deal's first card, and coppers it if not.
    both_ends: Backs the cards at both ends of the layout, and coppers the middle.
    follow: Copies whoever bets the most, even you.
    oppose: Bets against whoever bets the most, even you.
    at_once: Has up to {count} bets down at once.
    one_at_a_time: Has one bet down at a time.
    tab: Keeps the tab, and follows the side that the cards at both ends are running on.
    needle: Coppers the courts whenever the pin in the box's side moves.
  stakes:
    flat: Bets {amount}.
    minimum: Bets the least that the house allows.
    doubling: Doubles the bet after each loss, and starts again after a win.
    progression: Bets one step more after a loss, and one step less after a win.
    parlay: Lets a win ride twice, then starts again.
    fraction: Stakes {percent}% of the purse on each bet.
    most: Never bets more than {amount}.
  habit:
    coppers: Likes to copper a bet, so that it wins when the card loses.
    bars: Likes to bar a bet, so that it sits out a turn.
    halves: Likes to let only half a bet go.
    parlays: Likes to let winnings ride.
    calls: Likes to call the last turn.
  leaves:
    ahead: Gets up when {amount} ahead.
    behind: Gets up when {amount} behind.

summary:
  cashed_in: You cash in
  broke: You are broke
  bank_broken: You break the bank!
  dawn: Dawn
  verdict:
    ahead: You walk out {amount} the richer. The tiger will want it back.
    behind: The night cost you {amount}.
    level: You leave with just what you brought.
    broke: The tiger has had your {amount}. There is always another night.
    bank_broken: The dealer turns his box over. He has nothing left to pay with.
  ask:
    title: Cash in?
    text: You leave with {amount}, and this night is over. Or keep your seat, and go on another time.
  others_broke_bank: The bank is broken

ledger:
  title: The ledger
  empty: No nights are written here yet. The tiger is waiting.
  sat_down_with: You sat down with
  left_with: You left with
  deals: Deals played
  nights: Nights played
  best_win: Best win
  banks_broken: Banks broken
  net: Won or lost
  predicted: The odds predicted
  luck: Your luck
  by_turn: Your money, turn by turn
  by_night: Won or lost, night by night
  ending:
    open: Left the table
    cashed_in: Cashed in
    broke: Went broke
    bank_broken: Broke the bank
    dawn: Played until dawn
    others_broke_bank: Others broke the bank
    called_brace: Cried “Brace game!”
    called_square: Called it square
    shown_door: Shown the door
    called_right: Named the game
    called_wrong: Named it wrongly
  column:
    when: Date
    where: Table
    how: Outcome
    net: Net
  all: All nights
  adding: "The clerk is adding up: {count} of {nights} nights."
  taken: This night has ended, or is being played in another window.
  mode:
    bank: As the bank
    brace: Brace game
    story: In the story
  right_calls: Boxes rightly called
  saved: Saved from cheats
  points: Points for reading

replay:
  play: Play
  pause: Pause
  back: Turn back
  step: One turn
  pace: Speed × {pace}
  export: Export deal
  leave: Leave
  where: Deal {deal}, turn {turn}
  exported: Deal {deal} is written out as a script.
  not_begun: Deal {deal} has not begun, so there is nothing to export.
  not_exported: The script could not be written.

notice:
  damaged: A saved file was damaged. It has been set aside, and nothing in it was thrown away.
  newer: A file was saved by a newer Faro. It has been set aside, unchanged.
  cannot_save: The game cannot be saved just now. Play goes on, but this night may not be kept.
  unreadable: This night cannot be read
  content: A file in your content folder has a mistake, and is not in use. The rest is.
  no_speech: No speech service answers. Play goes on without a voice.

calendar:
  weekday:
    1: Monday
    2: Tuesday
    3: Wednesday
    4: Thursday
    5: Friday
    6: Saturday
    7: Sunday
  month:
    1: January
    2: February
    3: March
    4: April
    5: May
    6: June
    7: July
    8: August
    9: September
    10: October
    11: November
    12: December
  date: "{weekday} {day} {month}"
  span: "{opens} to {closes}"
  today: Today
  yesterday: Yesterday
  short_date: "{month} {day}, {year}"
  short_month:
    1: Jan.
    2: Feb.
    3: March
    4: April
    5: May
    6: June
    7: July
    8: Aug.
    9: Sept.
    10: Oct.
    11: Nov.
    12: Dec.

# The circuit, lessons and gallery
circuit:
  title: The Comstock Road
  free_play: Free play
  limits: Bets of {minimum} to {limit}
  sign:
    here: You are here
    stake: Stake {amount}
    passed: Left behind
  goal:
    title: The goal
    onward: Bring your purse to {amount}, or break the bank, to move up.
    last: Break this bank before dawn to win the circuit.
  best:
    title: Best so far
    none: No night has been played on this road yet.
    won: Won outright
    sum: "{place}, with {amount}"
    wins: "Circuits won: {count}"
    line: "Best story: {place}"
  plate:
    stake: Goal {amount}
    bank: Break the bank
    deal: Deal {deal} of {deals}
  have_stake: You have the stake for {house}!
  may_stay: Press Move up to leave with it, or play on and risk it.
  move_up: Move up
  outcome:
    has_stake:
      title: You move up
      text: "You have the stake, and the coach is at the door. Next stop: {house}."
    broke_bank:
      title: You break the bank!
      text: "The dealer turns the box over, and the news rides ahead of you. Next stop: {house}."
    others_broke_bank:
      title: The bank is broken
      text: Less than half of it went to you, so the credit is not yours. It opens again tomorrow night.
    won:
      title: You win the circuit!
      text: The last bank on the road is broken. You leave with {amount}, and the ledger will remember it.
    ruined:
      title: You are broke
      text: This circuit is over. A friend lends you {amount} and a mule, and a new one begins.
  ask:
    title: Start a new story?
    text: You give up your {purse}, and begin again with {amount}. Your notebook and your best so far are kept.

lesson:
  title: Lessons
  none: There are no lessons here.
  number: Lesson {number}
  step: Step {step} of {steps}
  finished: Finished
  closing: That is the lesson. Well played.
  onward: Go on
  next: Next lesson
  done: Done
  do_it: Do it for me
  nudge:
    read: Nothing to do here but read. Press “{button}” when you are ready.
    deal: Leave the bets as they are for now, and press Deal.
    not_yet: Not just yet. First do as the hand shows.
    chip: Nearly! Use the {amount} chip for this one.
    place: Not there, this time. The hand shows the place.
    call: "A fair guess, but this time call it so: {order}."
    other: Keep that for later. For now, do as the hand shows.
  offer:
    title: New to faro?
    text: The dealer will teach you in about a minute.
    take: Take the first lesson
  take_seat: Now play!

gallery:
  title: Gallery
  none: There are no panels here.
  source: "Source: {source}"

# "What is this?"
explain:
  prompt: Press anything to learn what it is, or Done to play on.
  dealer:
    title: The dealer
    text: He draws the cards, and he is also the bank. What you win comes out of his own fortune.
  speech:
    title: The dealer's words
    text: Here he names the losing card and the winning card of each turn. Under that he says what it meant for you.
  soda:
    title: The soda
    text: This is the card that shows first in the dealing box. Everyone has seen it, so it neither wins nor loses.
  soda_pile:
    title: The soda pile
    text: The soda, the first card shown, goes crosswise at the bottom. Each card that has had its turn in the box is laid on top.
  spent_pile:
    title: The spent cards
    text: Each card that has had its turn in the box is laid here. None comes back until the next shuffle.
  loser_pile:
    title: The loser
    text: The first card of each turn is laid here, and it loses. The bank takes the bets on that rank, unless they are coppered.
  winner_pile:
    title: The winner
    text: In this house the first card of each turn is laid here, and it wins. A bet on that rank is paid even money.
  box:
    title: The dealing box
    text: "The pack lies in here, and cards slide out one at a time. Two cards make a turn: one loses and one wins."
  winner_box:
    title: The winner, in the box
    text: The card left showing in the dealing box wins the turn. A bet on that rank is paid even money.
  loser_box:
    title: The loser, in the box
    text: In this house the card left showing in the dealing box loses. The bank takes the bets on that rank, unless they are coppered.
  hock:
    title: The hock
    text: This is the last card in the box, shown but never played. The deal is over, and every stake goes home.
  hockelty:
    title: The hock
    text: This is the last card in the box, shown but never played. In this house the bank takes the bets on it, which is called hockelty.
  split:
    title: A split
    text: Both cards of this turn had the same rank. The bank takes its share of each bet on that rank, and that is its edge.
  stand_off:
    title: A stand-off
    text: Your bet covered both the loser and the winner. It neither wins nor loses.
  rack:
    title: The check rack
    text: The bank keeps its chips here, which players called checks. If it runs out, the bank is broken and the night ends.
  limit_card:
    title: The limit
    text: This is the least and the most that you may have on one card. Winnings left to ride may go up to the running limit.
  case_keeper:
    title: The case-keeper
    text: This frame counts the cards that have left the box. It has a wire for each rank and a bead for each card.
  beads:
    title: The beads
    text: One bead slides away each time a card of this rank shows. The letter under it tells what that card did.
  case:
    title: A case
    text: Only one card of this rank is left in the box. It cannot split, so careful players wait to bet on it.
  dead:
    title: A dead card
    text: All four cards of this rank are out. It takes no more bets until the next deal.
  tab:
    title: The tab
    text: Players kept their own record of the deal on this paper. It shows how each card came out, rank by rank.
  seat:
    title: A punter
    text: A punter is anyone who bets against the bank. This one's chips carry a letter, and do not change what you win.
  purse:
    title: Your purse
    text: This is the money that you have left to bet. Winnings are paid into it, and it is all play money.
  slip:
    title: The slip
    text: While you hold a chip over a spot, a slip here says the bet in words. If the bet is not allowed, it says why.
  rail:
    title: The rail
    text: This is the players' edge of the table. What you need in order to play lies along it.
  board:
    title: The layout
    text: Bets go on this cloth, which shows one card of each rank. Where a chip lies says which cards it backs.
  clock:
    title: Time left
    text: This shows how much play is left. It moves only as the cards are dealt, so take your time.
  card:
    title: A card of the layout
    text: A chip here bets that this rank will win before it loses. The suit does not matter.
  between:
    title: Between two cards
    text: A chip here backs both cards. Whichever comes first decides the bet.
  behind:
    title: Behind a card
    text: A chip here backs this card and the cards on each side of it. Whichever comes first decides the bet.
  corner:
    title: An outer corner
    text: A chip here backs this card and the next but one. It skips the card between them.
  inner_corner:
    title: An inner corner
    text: A chip here backs this card, its neighbour on this side and the card opposite. Heeled, it backs this card and the one diagonally across.
  amid:
    title: Amid the cards
    text: A chip here backs every card around it. Whichever comes first decides the bet.
  pot:
    title: The pot
    text: A chip here backs the Six, the Seven and the Eight. Whichever comes first decides the bet.
  odd:
    title: Odd
    text: This backs every odd card to win and every even card to lose. The Ace, Jack and King count as odd.
  even:
    title: Even
    text: This backs every even card to win and every odd card to lose. The Queen counts as even.
  highs:
    title: Highs
    text: This backs Eight to King to win, and Ace to Six to lose. The Seven is on neither side.
  lows:
    title: Lows
    text: This backs Ace to Six to win, and Eight to King to lose. The Seven is on neither side.
  high_card:
    title: High card
    text: This bets that the winning card will be higher than the losing card. The Ace is the lowest.
  stack:
    title: Your stack
    text: This is your bet, and it stays until a turn decides it. Between turns you may move it, add to it or take it back.
  others_stack:
    title: Another punter's bet
    text: The letter and colour show whose it is. It is settled with the bank, and costs you nothing.
  parlay:
    title: A parlay
    text: A stack that has just won may take its winnings on top, which is a parlay. It may then pass the usual limit.
  heel:
    title: A heeled stack
    text: This stack is tipped toward the card diagonally across. It backs that card and the one it stands on.
  chip:
    title: A chip
    text: Its number is what it is worth. Drag it to a card to bet, or press it and then the card.
  copper:
    title: The copper
    text: On a stack it turns the bet round, so that you win when the card loses. The first ones were copper cents.
  bar:
    title: The bar
    text: A barred stack stays on the layout but sits out. It can neither win nor lose while the bar is on it.
  halve:
    title: Halve
    text: With this on a stack, only half of it plays. The other half is safe until you lift it.
  marker:
    title: The marker
    text: It adds a distant card to one of your bets. The one stack then backs both cards.
  deal:
    title: Deal
    text: This asks the dealer for the next turn of two cards. After the last turn it starts a new deal.
  run_on:
    title: Run on
    text: The dealer keeps dealing until one of your bets is decided. Press anywhere to stop him sooner.
  undo:
    title: Undo
    text: This takes back the last thing that you did. It cannot take back a turn.
  repeat:
    title: Repeat
    text: This puts back the bets that last left the layout. It skips any that are no longer allowed.
  clear:
    title: Clear
    text: This takes all your bets off the layout. The money goes back to your purse.
  help:
    title: How to play
    text: This opens the rules on one page. The game waits for you.
  menu:
    title: Menu
    text: This opens the other choices, such as leaving the table. The game waits for you.
  language:
    title: Language
    text: This changes the language of every word. Your game stays as it is.
  text_size:
    title: Text size
    text: This makes the words larger. Press it again for the usual size.
  reach:
    title: Low reach
    text: This moves the cards and buttons to the bottom of the screen. Press it again to move them back.
  more_bets:
    title: More bets
    text: This opens the rest of the layout. You can then bet on several cards with one chip.
  motion:
    title: Motion
    text: This stops the cards and chips from sliding about. Press it again to let them move.
  sound:
    title: Sound
    text: This changes the sound. Everything that you hear can also be seen.
  done:
    title: Done
    text: This ends your game. The table is then ready for the next player.
  leave:
    title: Leave
    text: This takes you away from the table. You can come back whenever you like.
  do_it:
    title: Do it for me
    text: The dealer makes this step's move for you. The lesson then goes on.
  call:
    title: Calling the turn
    text: With three cards left, you may bet on the order of the next two. A right call pays more than even money.
  cat_hop:
    title: A cat-hop
    text: Two of the last three cards are a pair, so there are only three orders. A call is easier, and pays less.
  alike:
    title: Three alike
    text: The last three cards all have one rank. You call the next two by their colours.
  last_three:
    title: One of the last three
    text: These cards are still in the box, in an order that nobody knows. Press two of them in turn to make a call.
  order:
    title: An order
    text: This is one way in which the next two cards can come. A chip here wins only if both come just so.
  call_brace:
    title: Brace game!
    text: Press this when you are sure that the dealer is cheating. It ends the round, and the box is opened.
  call_square:
    title: Square
    text: Press this when you are sure that the game is honest. It ends the round, and the box is opened.
  you_deal:
    title: You, the dealer
    text: Tonight you draw the cards, and you are the bank. You pay every win and take every loss.
  draw:
    title: Draw
    text: Draws the next card from the box. You can also drag it out yourself.
  let_it_run:
    title: Let it run
    text: Deals turn after turn for you, and stops at a commotion. Press it again to stop.
  fortune:
    title: Your fortune
    text: Your rack, less rent and pay-offs, plus what cheats paid back. The line follows your night, from the red rule.
  explore:
    title: Explore
    text: Shows what else there is to see and try. Your bets wait for you.
  take_back:
    title: Take back
    text: Returns your latest chip to your purse. Press again for the one before.
  notebook:
    title: Your notebook
    text: It counts how the telling bets have fared at this table, and the signs that you have noted. Press it to read about each trick.
  lookout:
    title: The lookout
    text: Winning fills his gauge, unless he is looking away, and a loss or a small bet settles him. Past the mark the dealer may go square, and at the top you are out.
  look_again:
    title: Look again
    text: Shows the last turn or the shuffle close up and slowly. Looking costs nothing.
  call_it:
    title: Call it
    text: Name the dealer's trick aloud. It pays if you are right, and costs more if you are wrong.
  second_look:
    title: Look again
    text: Shows the last turn slowly. If a bet or a copper moved before the paying, accuse its owner.
  contrast:
    title: High contrast
    text: This makes the grounds plain and the words stronger. Press it again for the usual look.
  own_rail:
    title: A player’s place
    text: Each player has a colour and a purse. Touch a free place to join, and drag its chips onto the cards.

# Be the bank, and the brace game
banker:
  title: Your night as the bank
  story: Tonight you are the bank, and the {fortune} in the rack is your own. The edge is yours, but it is thin. A high limit earns more, and can ruin you before dawn.
  minimum: Minimum
  limit: Limit
  draws: "This limit draws high rollers, who bet all that you allow: {names}."
  draws_none: No high roller will cross the street for this limit. Expect a quiet night.
  you: You
  fortune: Your fortune
  deal_of: Deal {deal} of {deals}
  at_stake: "{amount} on the cloth"
  draw: Draw
  run: Let it run
  stop: Stop
  pause: "“Close the bank” ends the night: you keep your fortune, and see how you did. “Leave” steps away without the reckoning."
  prompt:
    dealing: Press the box, or slide the top card out.
    first_loses: That card loses. Draw it, to show the winner.
    first_wins: That card wins. Draw it, to show the loser.
    over: Press the box to gather the cards.
    opening: Press the box to shuffle.
  result:
    take: You take {taken}.
    pay: You pay {paid}.
    both: You take {taken} and pay {paid}.
  broken: You have nothing left to pay with.
  request:
    title: "{name} leans in"
    weigh: It would hold for everyone, until dawn. You have {fortune}, and one such bet is {percent}% of it.
    says:
      1: "“This is a game for pikers. Will you make the limit {limit}?”"
      2: "“I did not come here to play for beans. Make it {limit}.”"
      3: "“The night is nearly out. Have you the nerve for {limit}?”"
    at: At {limit}
    earns: Earns about {amount} by dawn
  raised: You raise the limit to {limit} for {name}.
  end:
    dawn: Dawn, and the bank stands
    bank_broken: Your bank is broken
    cashed_in: You close the bank
  verdict:
    lucky: The bank's edge, {cents}¢ on the dollar, earned you {edge}. Good luck added {luck}.
    unlucky: The bank's edge, {cents}¢ on the dollar, earned you {edge}. Bad luck took {luck}.
  account:
    opened_with: You opened with
    limit: Your limit
    raised_to: Raised to
    decided: Bets decided
    edge: The edge earned
    luck: Luck
    closed_with: You closed with
    decisions: Your decisions
  by_turn: Your fortune, turn by turn
  ruin:
    title: The chance of ruin
    share: "{percent}%"
    told: Of {nights} simulated nights at a limit of {limit}, the bank broke in {broken}.
    key: Each mark is one night. In the brown ones the bank broke.
  several_deals: The night is {deals} deals.
  one_deal: You deal once through the pack.
  net:
    ahead: You are {amount} ahead.
    behind: You are {amount} behind.
    level: You are even.
  lease:
    yours: You say who sits, how high they play and when to close. And watch their hands.
    rent: The table's rent is {rent} a deal.
    rise: It rises by {rise} each time.
  door:
    title: Whom will you seat?
    free: Seat {seat} of {seats} is free. You have {fortune}.
    go: Seat one
    money: Brings {purse}, bets {stake}
    seat: Seat {name}
  way:
    cases: Bets only on the last card of a rank, which can never split.
    flat: Backs one card at a time, so a split seldom finds the bet.
    groups: Covers several cards with one stack, and so meets many splits.
    caller: "Backs one card, and always calls the last turn: the bank's best bet."
    plunger: Keeps the limit on two cards, and will ask for more. Pays well, and can break a bank.
  repute:
    vouched: The barkeep swears this one is honest.
    unknown: Nobody will say a word either way.
    suspect: Said to have quick hands.
  another:
    title: Another deal, or close?
    where: Deal {deal} of {deals} is next. Close now, and you keep {fortune}.
    worth: What a deal should earn
    rent: The house's rent
    left: Left for you
  risk:
    chance: Ruin on {percent} in 100 nights
    slight: Hardly any chance of ruin
    price: Count that risk as a cost of {amount}.
    in_a_deal: Ruin in this one deal
  commotion:
    1: A glass goes over, and every head turns.
    2: A sleeve brushes the layout.
    3: Somebody shouts at the bar.
    hint: Did a bet move before the paying? Look again to accuse, or deal on.
  look:
    watch: No bet may move until it is paid.
    accuse: Accuse {name}
    stakes: A cheat pays back and is put out. An honest punter must be paid off, and leaves.
  charge:
    right: Caught! {name} is put out.
    right_money: You get back {amount}.
    wrong: "{name} had played fair, and walks out."
    wrong_money: It costs you {amount} to keep the peace.
  part:
    seating:
      title: Whom you seated
      about: The edge on their bets.
    limit:
      title: Raising the limit
      about: What higher limits earned you.
    closing:
      title: When you closed
      about: The rent for your deals.
    cheats:
      title: Catching cheats
      about: They took {stolen}, and you got back {back}.
  no_cheats: Nobody cheated you.
  sound: "Sound choices: {sound} of {count}."
  grade:
    good: Well judged
    fair: Middling
    poor: Ill judged
    none: No call to make
  fault:
    seat: Before deal {deal}, {best} was a better choice than {chosen}.
    raise: The raise in deal {deal} was not worth its risk of ruin.
    keep: In deal {deal} you could have afforded to raise.
    deal: Deal {deal} was not worth its rent and risk.
    close: Deal {deal} was still worth dealing.
    missed: "Never caught: {names}."
    wronged: "Wrongly accused, at a cost of {amount}: {names}."

brace:
  title: Is this box square?
  story: Four games in five here are crooked. Play one deal, press any sign that you catch, and then name the game. Honest dealers fidget too, so no one sign is proof.
  splits_prove_little: "Splits alone prove little: an honest pack splits four times or more in about one deal of seventeen."
  square: Square
  crooked: Crooked
  tell:
    shuffle:
      title: A perfect shuffle
      text: An honest riffle falls in ragged clumps. A pack stacked for splits is woven one card from each side.
    edge:
      title: A doubled edge
      text: A brace box lets two cards out as one, to beat the heaviest bet. Look at the card that is drawn.
    bead:
      title: A late bead
      text: The case-keeper is in on it. He waits for a sign, and moves that card's bead when nobody is looking.
  close_up: The shuffle, seen from the side
  dealer:
    boast: Squarest game in town.
    watch: Press Shuffle, and watch my hands.
    your_call: Well, is my box square? Make your call.
  call:
    brace: Brace game!
    square: Square
  pause: Leave without a call, and the box keeps its secret.
  verdict:
    right:
      honest: "Right: the box was honest"
      brace: "Right: the box was crooked"
      stacked: "Right: the pack was stacked"
    wrong:
      honest: "Wrong: the box was honest"
      brace: "Wrong: the box was crooked"
      stacked: "Wrong: the pack was stacked"
  how:
    honest: An honest box has nothing to hide. Springs press the pack against the lid, and the slit passes one card at a time. Whatever happened at this table was luck.
    brace: When the heaviest bet on a turn's two cards was about to win, the dealer pressed the stud. Two cards came out as one, and the winner became the loser. The case-keeper put the count right afterwards.
    unworked: The box was crooked, but the dealer had not yet pressed the stud. He was waiting for a heavy bet that was about to win.
    stacked: The box was honest, but the pack was not. A perfect shuffle laid pairs together for four or five splits a deal. An honest pack gives three in two deals.
    stripped: The box was honest, but the cards were trimmed. The dealer pulled the ends from the middle cards and ran them in, so that one kind kept to one side.
    needle: The pack was honest, but each court card pressed a spring. A pin stood out of the box whenever a court was next to lose, for the house's friend to bet on.
  label:
    window: The top card shows through the lid.
    slit: The slit passes one card only.
    springs: Springs press the pack up.
    solid: The walls and floor are solid.
    stud: A stud lies under the dealer's thumb.
    lever: It rocks a lever in the false floor.
    lip: The lip of the slit drops.
    two: Two cards slide out as one.
    trimmed: Trimmed cards can be found by touch.
    halves: The pack is parted into matching halves.
    weave: They are woven, one card from each.
    pairs: Pairs come out together, as splits.
    wedge: The cards are trimmed to a wedge.
    ends: The chosen cards are turned end for end.
    pulled: They can be pulled out together.
    run_in: They are run in between the rest.
    court: A court card is left a little wide.
    spring: It presses a fine spring.
    arm: The spring swings an arm.
    pin: The arm pushes out the pin.
  account:
    splits: Splits, up to turn {turns}
    net: You won or lost
    predicted: The odds predicted
    sleights: Sleights
    cost_table: Taken from the table
    cost_you: Taken from you
    saved: Your call saved you
    right: Right calls so far
    saved_in_all: Money saved so far
  of: "{right} of {rounds}"
  next_sleight: Next trick
  mark:
    even: "The shuffle was too perfect: one card from each side, all the way."
    ragged: "The shuffle was honest: the cards fell in clumps."
    brace: "Sleight {number} of {count}: {card} should have won."
    stacked: Split {number} of {count} from the stacked pack.
    tag:
      brace: Two as one
      stacked: Stacked
  cost:
    you: It cost you {you}, and the whole table {table}.
    others: It cost the table {table}.
    nothing: It cost the table nothing.
  means:
    brace: he is cheating
    square: it is honest
  terms: Right scores {right}, and {caught} more if you caught a true sign. Wrong loses {wrong}. Naming it before it has shown itself scores nothing.
  scored:
    right: "You named it. Points scored: {points}."
    guess: You named it, but before it had shown itself. A guess scores nothing.
    wrong: "You named the wrong game. Points lost: {points}."

# The kiosk
attract:
  invitation: Touch anywhere to play
  won: "{name} wins {amount} on {spot}."
  lost: "{name} loses {amount} on {spot}."
  split: The bank takes {amount} from {name}.
  caption:
    back: Players put their chips on any cards they like.
    two_cards: Each turn, one card loses and one card wins.
    stands: A bet stays where it is until its card comes up.
    suits: Suits do not matter. A Queen is a Queen.
    keeper: The beads count the cards that are out.
  tagline: The great card game of the old West

bill:
  tiger:
    above: Step up, ladies and gentlemen
    title: Buck the tiger!
    below: That is what they called playing faro, the great card game of the old West.
  saloon:
    above: Tonight, and every night
    title: Faro
    below: Learn it in one minute. Play it in two.
  turn:
    above: The simplest game in town
    title: One loses, one wins
    below: Pick a card, put a chip on it, and see which way it falls.
  company:
    above: There is a seat for you
    title: Join the company
    below: The dealer will show you how, one step at a time.

strip:
  lower: Lower the table
  raise: Raise the table
  larger: Larger text
  still: Less motion
  mute: Mute
  finish: Finish
  leave: Go back
  ok: OK
  higher: Out of reach?
  arrows: The arrows move the ring. OK presses there.
  title: Language and access
  arrow:
    left: Left
    up: Up
    down: Down
    right: Right
  contrast: High contrast

visit:
  turns_left: Turns left
  motto: First card loses, second card wins
  motto_first_wins: First card wins, second card loses
  play_money: All money here is play money.
  bet_first: Put a chip on a card first.
  told:
    welcome: Welcome! It is all play money.
    suits: Each touch bets {amount}. Suits do not matter.
    two_cards: Each turn, one card loses and one card wins.
    copper: A copper turns a bet round, so that it wins when its card loses.
    coppered: That bet now wins if its card loses.
    more: Now the gaps and the panels take bets too.
    last_three: Only three cards are left in the box.
    token: The small brown token is a copper. It bets on a card to lose.
    no_bet: You have no chip on the table.
    no_guess: You have not guessed the order.
  ask:
    bet: Touch two or three cards on the green table below.
    bet_more: Touch one or two more cards.
    deal: Now press Deal.
    copper: Touch the copper.
    copper_where: Touch one of your own chips.
    bet_again: Touch a card to bet again.
    go_on: Bet on more cards, or press Deal.
    call_first: Last turn! Touch the card that will come first.
    call_second: Now touch the card that will come second.
    last_turn: Press Deal for the last turn.
    gap: Touch a gap to bet on both its cards.
    or_deal: Touch a card, or press Deal again.
  dark_cards: "A dark card is used up: all four are out."
  staked: In play
  explore: Explore
  offers:
    title: More to explore
    lessons: Learn the game, one step at a time.
    bank: Take the dealer's chair, and let others bet.
    brace: Three dealers, and one is crooked. Can you see who?
    gallery: The story of faro, in pictures.

closing:
  ahead: You are {amount} ahead
  behind: You are {amount} behind
  level: You are even
  began_with: You began with
  won: Bets won
  lost: Bets lost
  splits: Bets split
  now: You now have
  why: Why the bank wins
  split:
    half: Most turns are an even chance. But when both cards have the same rank, the bank takes half of every bet on it.
    all: Most turns are an even chance. But when both cards have the same rank, the bank takes every bet on it.
  adds_up: Over a long night, that adds up.
  play_on: Play on
  finish: Finish
  lessons: Take a lesson
  gallery: See the gallery
  bank: Be the bank
  brace: Catch the cheat
  no_bet: Thank you for looking in

idle:
  title: Are you still there?
  text: The table will be cleared for the next visitor. Touch anywhere to keep playing.
  seconds: Seconds left
  stay: I am still here

closed:
  title: The table is closed
  text: Please come back in opening hours.
  today: It opens today at {time}.
  tomorrow: It opens tomorrow at {time}.
  later: It opens on {date} at {time}.

staff:
  title: Staff
  no_pin: No PIN is set in kiosk.yaml, so the staff menu is off.
  enter_pin: Enter the PIN.
  wait: "Wrong PIN. Seconds until the next try: {seconds}"
  erase: Erase
  enter: Enter
  cancel: Cancel
  volume: Volume
  quieter: Quieter
  louder: Louder
  touch_test: Touch test
  touch_here: Touch each chip, and try several fingers at once. A ring should appear under each finger.
  fingers: "Fingers down: {count}"
  clean: Cleaning lock
  cleaning: Locked for cleaning
  cleaning_text: The screen ignores touches while it is wiped.
  reload: Reload content
  reloaded: Reloaded.
  quit: Shut down
  quit_again: Touch again to shut down
  cannot_save: The disk has refused to save, so totals may be lost. The log says why.
  close: Back to the exhibit
  version: Faro {version}
  no_visits: No visit has been counted yet.
  usage:
    date: Day
    visits: Visits
    completions: Completed
    stay: Mean stay
    languages: Languages
  content:
    own: Your content folder is in use.
    shipped: The shipped content is in use.
    last_good: The last good copy of your content is in use.
    problems: "Problems in the content folder: {count}. The log lists them all."
    rest: The rest of your content folder is in use.
    file:
      last_good: "{file}: its last good copy is in use."
      shipped: "{file}: the shipped file is in use."
      left_out: "{file}: left out."
  clock:
    now: "This machine's clock: {date} {year}, {time}"
    hours: "Today's hours: {hours}"
    all_day: Open all day today
    closed: Closed today
    unset: The clock is not set, so the opening hours are ignored.
    extra: Kept open until {time}
  extra_hour: Open for an hour
  another_hour: One hour more
  usual_hours: Usual hours

# At the kiosk, plain.X is shown in place of X
plain:
  ranks:
    name:
      2: Two
    the:
      2: the Two
    pair:
      2: Two Twos
  piles:
    soda: Not played
    hock: Not played
    soda_and_winners: Used cards
    soda_and_losers: Used cards
  dealer:
    soda: "{card} is the top card."
    opening_bets: Bet now if you like, or wait to see the top card.
  keeper:
    title: Card counter
    key: W won, L lost, X split, – unused
    soda: –
    hock: –
    key_with_hock: W won, L lost, X split, – unused
  result:
    hockelty: Your card was left in the box. You lose {amount}.
  refused:
    dead_card: All four of those are out. Choose a bright card.
  call:
    the_call: the order of the cards
    right: Your guess wins {amount}!
  bet:
    call: "{amount} on this order: {order}"
  brace:
    title: Is the dealer cheating?
  tab:
    key: 1 won, 0 lost, X split, • and – not played. Tap to put it away.
  control:
    undo: Take back
  climax:
    called: You guessed it!

read:
  look_again: Look again
  call_it: Call it!
  leave: Leave
  notes: Notes
  notebook: Your notebook
  the_turn: The last turn, slowly
  the_shuffle: Watch the shuffle
  point: If you see a sign, press its name to note it. If you see nothing, leave it be.
  is_there: Look closely
  noted: Noted
  not_there: Not there
  in_the_notebook: "It is in your notebook. One sign is not proof: honest dealers fidget."
  stared: The lookout saw you staring.
  none_noted: No signs noted yet
  won_and_lost: won {won}, lost {lost}
  ends: Ends v. rest
  splits: Splits
  bet_or_go: Make a bet, or give up the seat.
  least_will_do: The smallest chip will do.
  name_it: What is the game?
  course: Each bar is a turn that you won or lost. A copper marks the trick at work.
  by_deal: "Deal by deal: {games}."
  went_square: The dealer took fright in deal {deal}, at turn {turn}, and went square.
  rumour_right: The rumour was right.
  rumour_wrong: The rumour was wrong.
  true_signs: True signs that you caught
  fidgets: Mere fidgets that you noted
  by_the_trick: Your gain on tricked turns ({count})
  by_luck: Your gain by luck
  leaf:
    dealers: Dealers
    keepsakes: Keepsakes
  heading:
    cards: In the cards
    table: At the table
    turning: To turn it
  lookout:
    name: The lookout
    easy: Dozing
    glancing: Glancing
    staring: Staring
    risen: On his feet
    rule: Winning stirs him. A lost bet, a small bet or a turn sat out settles him.
    away: Looking away
  sign:
    edge:
      name: A doubled edge
      short: edge
      seen: The drawn card has a second edge.
      unseen: The drawn card is only one card.
    bead:
      name: A late bead
      short: bead
      seen: The case-keeper was late with that bead.
      unseen: That bead was moved at once.
    rap:
      name: A rap
      short: rap
      seen: The case-keeper rapped a chip on the frame.
      unseen: The case-keeper's hand lay still.
    pin:
      name: The pin out
      short: pin
      seen: The pin stands out of the box's side.
      unseen: The pin lies flush with the box.
    pull:
      name: Pulled lengthwise
      short: pull
      seen: The dealer pulls the pack apart lengthwise.
      unseen: The dealer lifts half the pack off the top.
    weave:
      name: Too even a riffle
      short: riffle
      seen: The riffle falls one card from each side.
      unseen: The riffle falls in ragged clumps.
  game:
    honest:
      name: Square
      gist: No trick at all.
      was: The game was square
    brace:
      name: Brace box
      gist: The heaviest bet keeps losing.
      was: It was a brace box
      mark: "Two cards came as one: {card} should have won."
      cards: The heaviest bettor loses far too often.
      table: As he loses, the drawn card shows a doubled edge. The case-keeper may rap a chip, or move the bead late.
      turning: Bet on the heaviest bettor's cards, with less than he does, and copper your bet. Bet more than he does, and the box robs you instead.
      lay: Against {plunger}
    stripped:
      name: Stripped pack
      gist: The ends keep to one side.
      was: The pack was stripped
      mark: An end card against a middle one, as the pack was put up.
      cards: The ends (A 2 Q K and 6 7 8) keep winning, or keep losing. The side may change with each deal.
      table: Before the riffle, the dealer pulls the pack apart lengthwise.
      turning: Watch a few turns. Then bet heavily amid A 2 Q K and amid 6 7 8. If the ends are losing, copper those bets.
      lay: Ends to win
      lay_against: Ends to lose
    needle:
      name: Needle tell
      gist: A pin foretells the courts.
      was: The box had a needle tell
      mark: The pin was out, and {card} lost.
      cards: "One punter is always right about the courts: the Jack, Queen and King."
      table: A pin stands out of the box's right side when the next loser is a court.
      turning: When the pin is out, bet just below the Queen, which covers J Q K, and copper it. Take the bet down after the turn.
      lay: Courts to lose
    stacked:
      name: Stacked pack
      gist: Too many splits.
      was: The pack was stacked
      mark: A split, from the stacked pack.
      cards: Four or five splits come in a deal, where an honest pack gives one or two.
      table: "The riffle is perfect: one card from each side, all the way."
      turning: It cannot be turned. Call it for the hush money, or leave.
  bet_or_watch: Bet, or press Deal to watch.
  signs: "Signs: {signs}"
  square_course: Each bar is a turn that you won or lost.
  each: "{amount} each"
  news:
    cigar:
      says: The lookout turns to light a cigar.
      aside: He will miss the next turn, whatever you win.
    quarrel:
      says: A quarrel at the bar has the lookout's eye.
      aside: The next turn goes unseen, so a win will not stir him.
    tray:
      says: A tray crashes, and the lookout turns his head.
      aside: He will miss the next turn. Bet as high as the trick allows.
    still_away:
      says: He is still looking away.
      aside: It is even money that he looks round as the next turn comes.
    seen:
      says: He looked round, and saw you win.
      aside: The pale part of his gauge shows what another win would cost.
    back:
      says: The lookout is watching again.
      aside: The pale part of his gauge shows what a win would cost.
    glancing:
      says: The lookout has noticed your luck.
      aside: Press on, or take a small chip and wait for him to look away.
    staring:
      says: He is staring. A win may frighten the dealer square, or get you put out.
      aside: Press on, lie low with a small chip, or call it.
    risen:
      says: The lookout is on his feet.
      aside: A full gauge bars you for two nights. Lie low, call it, or leave.
    failing:
      says: That is two lost running.
      aside: Bad luck, a wrong reading, or has the dealer gone square?
  kept_up: "{amount}, every turn"
  until_news: until there is news
  robbed: "{name} lost {amount} by that turn. It is in your notebook."
  nobody_robbed: Noted. But nobody lost by that turn, so it may be a fidget.
  outbids:
    says: That is more than {plunger} bets.
    aside: A brace box robs the heaviest bet, which is now yours.

story:
  place: "{house}  ·  {purse}"
  skip: Skip
  costs: Costs {amount}.
  pays: Pays {amount}.
  night: "Night {night}. Packs until dawn: {deals}"
  rumour: "Rumour: {game}"
  company: "Regulars: {names}"
  has_dealt: "Known to deal: {games}"
  ride_back: Ride back
  blank_leaf: This leaf is still blank.
  closed:
    barred: Barred until night {night}
    left: Closed to you tonight
    too_dear: Beyond your purse
  terms: "Name it rightly, and the house pays for your silence: more for each sign noted, and less if the lookout suspects you. Then you leave the table. If you are wrong, you lose the night, and {forfeit} in bets and damages."
  the_call: For calling it
  leave:
    title: Leave this table?
    text: "Your stakes come back, and you learn what the game was. The rest of this pack is lost. Packs left for another table: {deals}."
    last: Your stakes come back, and you learn what the game was. That will be all for tonight.
  outcome:
    cashed_in: You take up your chips and leave.
    dawn: It is dawn, and the game is over.
    broke: Your purse is empty.
    shown_door: The lookout shows you the door. You keep your winnings, but not your seat.
    bank_broken: You break the bank! The dealer turns the box over.
    others_broke_bank: The bank is broken, but mostly by others.
    called_right: You named it! The house pays {amount} for your silence.
    called_wrong: You named it wrongly. It costs you {amount}, and the night.
  nights: Nights on the road
  fewest: Fewest nights in a story
  wins: Stories won
  again: The road can be ridden again. The lots will be fresh, and you keep your notebook.
  effect:
    unnoticed: Lookouts grow suspicious {count}% more slowly.
    rumours: Rumours are right {count}% of the time.
    deals: "Dawn comes later. Extra packs each night: {count}."
    silence: A right call pays {count}% more.
    wages: Work pays {count}% more.
    eye: Signs show more plainly.
  whispers: "{mentor}: {says}"
  whisper:
    watch:
      says: Watch before you bet. Just press Deal.
      aside: When any bet loses, look hard at the losing card. {plunger} suffers most.
    lookout:
      says: A win. See the lookout's gauge, bottom left?
      aside: Winning fills it, and when it's full you're out. Lying low empties it.
    wary:
      says: He's staring. The dealer may go square any turn now.
      aside: Leave before the gauge is full, or you're barred for two nights.
    square:
      says: Seen nothing? Then it may be square, and square can't be beaten.
      aside: Press Leave, and try another table.
    see:
      brace:
        says: There! Did you see that?
        aside: Press the losing card, or press Look again.
      needle:
        says: Look at the right side of the box.
        aside: Press the pin to note it, and see whether a court loses.
    turn:
      brace:
        says: It may be a brace box. If you're sure, turn it.
        aside: Press the brass button, then Run on. Keep your chip under {plunger}'s bet.
      stripped:
        says: Stripped, maybe. Watch the ends in your notebook.
        aside: When they run to one side, the brass button bets that side. Then Run on.
      needle:
        says: If the courts keep losing after that pin, turn it.
        aside: When it's out, the brass button coppers the courts for one turn.
      stacked:
        says: Stacked, maybe. Count the splits.
        aside: Once you're sure, press Call it.
    call:
      says: That's a good case. Before you leave, you could call it.
      aside: Name the trick and they pay you to hush. But it ends the game.
    more:
      says: The case-keeper is in on it. Watch for a rap, or a late bead.
      aside: Look again shows each one slowly. Pointing at nothing stirs the lookout.
  not_met: Nothing known yet
  goal: "{worth} of {amount}"
  deals_left: "Packs until dawn: {deals}"
  choose: Choose above
  memento: No use at the table, but it is part of your story.

work:
  title: A night's work
  about: It takes the whole night. The wage is small, but it is sure.
  wage: Up to {amount}
  paid: You are paid {amount}
  marks: You got {right} of {turns} turns right.
  learned: "From that chair you saw what {dealer} can deal: {game}. It is in your notebook."
  keeper:
    name: Case-keeper
    about: Slide a bead for each card as it comes. Afterwards you will know what this dealer deals.
    first: Press the wire of the losing card.
    second: Now press the wire of the winning card.
    wait: Watch the cards.
    wrong: Not that wire. The card was {card}.
    in_on_it: You are paid not to notice.
  lookout:
    name: Lookout
    about: Catch a bet moved late, a copper whisked off, or a bet paid wrongly.
    note_them: "Note each bet: its card, its amount and its copper. Then deal."
    ask: Was that turn square? If not, who did wrong?
    faults: A bet moved late, a copper whisked off, or a bet paid wrongly
    square: All square
    dealer: The dealer
    right: Well seen.
    wrong: No.
    fault:
      none: That turn was square.
      late: "{name} moved a bet onto the winner after it showed."
      copper: "{name} whisked off a copper when the card won."
      overpaid: The dealer paid {name} twice the bet.

climax:
  last_turn: The last turn
  called: You called it!
  miscalled: Not this time
  parlay: The parlay rides!
  big_win: A big win!
  bank_broken: The bank is broken!
  own_bank_broken: Your bank is broken
  broke: Cleaned out
  unmasked: Cheat!
  square: On the square
  wrong_call: You named it wrongly
  shown_door: Shown the door
  your_call: "You said: {order}"
  running: "{count} wins running"
  box_over: The box is turned over.
  tiger: The tiger has had your {amount}.
  forfeit: It costs you {amount}.

speech:
  install:
    linux: Install speech-dispatcher and speech-dispatcher-espeak-ng.
    other: Start a screen reader, or install a voice in the system's settings.
  guide:
    desktop: Speech is on. The arrows move, Enter presses, and Escape goes back. S says it all again. At the table, 1 to 4 take a chip, Up and Down choose a card, and Enter bets. D deals. Y tells your bets, O which cards are left, and T which have won and lost. V turns speech off.
    kiosk: This is faro, a card game of the old West. Left and Right move from one thing to the next, and Enter presses it. Among the cards, Up and Down choose one, and Enter bets on it. The volume keys make me louder or quieter. Any key cuts me short.
  off: Speech is off.
  visit_over: The visit is over. Goodbye.
  idle: The table will soon be cleared for the next visitor. Press an arrow key to keep playing.
  loudness: Volume {level}
  one_of: "{label}, {at} of {of}"
  state:
    dimmed: Not available
    chosen: Selected
    lit: Switched on
    unlit: Switched off
  picture: "The picture: {description}"
  panels: Bets on many cards
  gaps: Between the cards
  stacks: Your stacks
  in_hand: "In your hand: {thing}"
  last_three: "The last three cards: {cards}"
  hock: "Left in the box: {card}. The deal is over."
  report:
    bets: Tell me my bets
    cases: Tell me which cards are left
  no_bets: You have no bet down.
  purse: Your purse holds {amount}.
  turns_left: "Turns left: {count}"
  barred: Barred
  halved: Halved
  left:
    0: "None left: {cards}"
    1: "One left: {cards}"
    2: "Two left: {cards}"
    3: "Three left: {cards}"
    4: "Four left: {cards}"
  tab:
    empty: No card has shown yet.
    soda: soda
    won: won
    lost: lost
    split: split
    hock: hock
  instead:
    dealer:
      first_bet: Take a chip with 1 to 4, choose a card with Up and Down, and press Enter. Then D deals.
      first_bet_at_soda: It is not played. Take a chip with 1 to 4, choose a card with Up and Down, and press Enter. Then D deals.
      remark: "The dealer: {line}"
    visit:
      told:
        suits: Each press bets {amount}. Suits do not matter.
        token: A copper is a token that bets on a card to lose.
      ask:
        bet: Bet on two or three cards. Up and Down choose one, and Enter bets.
        bet_more: Bet on one or two more cards.
        deal: Now go to Deal with Left, and press Enter.
        copper: To try it, go to Copper and press Enter.
        copper_where: Choose a card that you have bet on.
        bet_again: Choose a card to bet again.
        call_first: Last turn! Guess the order.
        call_second: Now pick the card that will come second.
        gap: Go to Between the cards, to bet on two at once.
        or_deal: Choose a card, or press Deal again.
    seats:
      ask:
        join: Choose a colour with Left and Right, and press Enter to join.
        bet: Bet on two or three cards. Up and Down choose one, and Enter bets.
        copper_where: Choose a card that you have bet on.
        call: Last turn! Up and Down choose the order that will come, and Enter bets on it.
      told:
        token: A copper is a token that bets on a card to lose.
  lesson:
    keys: Press {key}, which takes you to the place, and then Enter. Or go to “Do it for me”.
    do_it: If you cannot find it, go to “Do it for me”.
  to_note: N notes it, and K names the game.
  note: Note the sign

credit:
  link: Scan the code, or visit {address}

report:
  title: Report on visits
  period: "{first} to {last}"
  since: From {first}
  until: Until {last}
  nothing: No visit was counted in this period.
  visits: Visits
  share: Share
  players: Players, at least
  mean_stay: Mean stay
  completed: Played to the end
  figures: Show the figures
  busiest: "Most visits: {count} ({when})."
  of: "Visits counted: {count}."
  of_some: "Visits counted: {count} of {all}."
  several: A visit may count more than once.
  not_counted: This was not yet counted in this period.
  earlier: An earlier version of Faro counted {count} of these visits. It kept only their dates, their total length, their languages and how many were played to the end, so the other charts leave them out.
  unread: Some days could not be read in full, so the totals may be short.
  method: A visit lasts from the first touch to the last, and may be made by a group. Those who only watch are not counted. The exhibit keeps daily totals, and no record of any one visitor.
  chart:
    days: Visits by day
    months: Visits by month
    hours: Visits by hour of arrival
    weekdays: Visits by day of the week
    stays: Length of stay
    groups: Group size
    languages: Languages
    offers: What else was opened
    access: Access features used
    given_up: Where visits were given up
  stay:
    0: Under 30 seconds
    30: 30 to 60 seconds
    60: 1 to 2 minutes
    120: 2 to 5 minutes
    300: 5 to 10 minutes
    600: 10 minutes or more
  alone: One player
  group: "{count} players"
  speech: Speech
  left:
    before_bet: Before the first bet
    in_deal: During the deal
    last_turn: At the last turn
    closing: Pressed Finish early
  by_seats: A group is counted by the most seats that it took at once.

seats:
  name:
    blue: Blue
    red: Red
    gold: Gold
    purple: Purple
  join: Touch to join
  come_back: Touch to come back
  new_purse: Touch for a new purse
  play_as: Play as {name}
  you_are: You are {name}, with {amount}.
  got_up: "{name} has left the table."
  full: Every seat is taken.
  staked: "{amount} in play"
  ready: Ready
  last_bets: Dealing in {count}
  still_there: Still there? {count}
  wins: "{name} wins {amount}."
  loses: "{name} loses {amount}."
  level: "{name} breaks even."
  join_first: First touch a coloured chip to join.
  whose: Whose chip? Drag one from your own pile.
  told:
    welcome: Welcome! Up to {count} can play, with play money.
    waiting: Last bets, please!
    token: To bet that a card loses, drag your brown copper onto your chip.
  ask:
    join: Pick a colour, and touch its chips.
    bet: Drag your chips onto two or three cards.
    go_on: Bet on more cards, or press Deal.
    copper_where: Put it on one of your own chips.
    call: Which two come next, in order? Put a chip under that pair.
    last_turn: Press Deal for the last turn.
    waiting: Waiting for {names}…
    bet_by_name: "{names}: drag a chip onto a card."
  about_to_leave: Press an arrow key to keep your seat.
  closing:
    best: "{name} comes out on top"
    tie: A tie at the top
    bank: Nobody beat the bank
    bets: Won {won}, lost {lost}
    even: Even
  a_chip: "{amount} a chip"
  of: "{name}: {said}"

catch:
  title: Catch the cheat
  table: "{number} of {count}"
  ask:
    pin: One of these three dealing boxes sends a secret signal. Watch the rivets. Whose is it?
    edge: One of these dealers slips two cards out as one. Watch the edge of the card. Who is it?
    pull: An honest dealer lifts half the pack off the top. One of these pulls it apart sideways. Who?
  accuse: It's {name}!
  cleared: "{name} is honest, and offended. Look again at the others."
  cheat: CHEAT!
  how:
    needle: A pin crept out whenever a Jack, Queen or King was about to lose. A friend of the house watched for it, and never bet wrong.
    brace: A press of the thumb let two cards out as one. The card that should have paid the biggest bet lost it instead.
    stripped: The cards were shaved to a wedge. The dealer could draw the chosen ones out by touch, and put them where they would lose.
  rank:
    0: You are a greenhorn
    1: You are nobody's fool
    2: You could be a lookout
    3: The sharpest eyes in the West
  score: "Cheats caught at the first try: {caught} of {count}"
  at_once: Caught at once
  at_last: Fooled you at first
  moral: These dealers are made up, but their tricks were real. Honest faro earned a bank so little that many banks cheated.
  honest: Honest

watch:
  saved: "Reloaded: {files}"
  watching: Save a file in {folder}, and the exhibit reloads.
