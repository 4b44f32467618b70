# A punter. Copy this file under another name to make your own. Amounts are dollars.
# Only name, purse, picks and stakes are needed, and a text may be in one language.

name: Dutch Pete
portrait: miner
purse: 200
picks: {system: favourite, spots: [7, Q, 3, J, A, 9]}
stakes: {system: doubling, amount: 2, most: 32}
habits: {calls: always}
leaves: {ahead: 150}

story:
  en: >-
    Pete has dug for silver eleven years, and is always three feet from the vein. He plays
    the same way: one lucky card, and twice as much on it after every loss.
  es: >-
    Pete lleva once años buscando plata, y siempre está a un metro de la veta. Juega
    igual: una carta de la suerte, y el doble después de cada pérdida.
  fr: >-
    Pete cherche de l'argent depuis onze ans, toujours à un mètre du filon. Il joue de
    même : une carte fétiche, et le double après chaque perte.
  de: >-
    Pete gräbt seit elf Jahren nach Silber und ist immer einen Meter vor der Ader. So
    spielt er auch: eine Glückskarte, und nach jedem Verlust das Doppelte.

says:
  sits_down:
    - en: Make room! I have dust to spend.
      es: ¡Hagan sitio! Traigo polvo de oro.
      fr: Faites place ! J'ai de la poudre d'or.
      de: Macht Platz! Ich habe Goldstaub dabei.
  wins:
    - en: Pay dirt!
      es: ¡Di con la veta!
      fr: Voilà le filon !
      de: Da ist die Ader!
    - en: That beats swinging a pick.
      es: Esto es mejor que darle al pico.
      fr: Ça vaut mieux que la pioche.
      de: Das ist besser als Hacken.
  loses:
    - en: Then I'll dig twice as deep.
      es: Pues cavaré el doble de hondo.
      fr: Alors je creuse deux fois plus.
      de: Dann grabe ich doppelt so tief.
    - en: Nothing but gravel.
      es: Pura grava.
      fr: Rien que du gravier.
      de: Nichts als Geröll.
  split:
    - en: A split! There goes my share.
      es: ¡Un doblete! Ahí va mi parte.
      fr: Un doublet ! Adieu ma part.
      de: Ein Doublet! Da geht mein Anteil.
  whipsawed:
    - en: Whipsawed, like a pine log!
      es: ¡Aserrado como un pino!
      fr: Scié des deux côtés, comme un pin !
      de: Zersägt wie ein Kiefernstamm!
  right_call:
    - en: I felt that one in my boots!
      es: ¡Lo sentí en las botas!
      fr: Je l'ai senti dans mes bottes !
      de: Das hatte ich in den Stiefeln!
  your_big_win:
    - en: You've struck the mother lode, friend!
      es: ¡Dio con la veta madre!
      fr: Vous tenez le grand filon !
      de: Sie haben die Hauptader gefunden!
  goes_broke:
    - en: Cleaned out. Back to the diggings.
      es: Sin un centavo. De vuelta a la mina.
      fr: À sec. Je retourne à la mine.
      de: Blank. Zurück in die Grube.
  leaves_ahead:
    - en: New boots for me, and oats for the mule!
      es: ¡Botas para mí y avena para la mula!
      fr: Des bottes pour moi, de l'avoine pour la mule !
      de: Stiefel für mich und Hafer fürs Maultier!
