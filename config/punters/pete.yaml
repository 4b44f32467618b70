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
  answers_win:
    - en: Right next to my hole, {name}!
      es: ¡Junto a mi pozo, {name}!
      fr: Juste à côté de mon trou, {name} !
      de: Direkt neben meinem Loch, {name}!
    - en: So that's what it looks like!
      es: ¡Conque así es una veta!
      fr: Alors c'est à ça que ressemble un filon !
      de: So sieht eine Ader also aus!
    - en: Bite it first. I've been fooled before.
      es: Muérdalo primero. A mí me salió pirita.
      fr: Mordez dedans. Moi, c'était de la pyrite.
      de: Erst draufbeißen. Meins war Katzengold.
  answers_loss:
    - en: Three feet off, {name}. Always.
      es: Por un metro, {name}. Siempre.
      fr: À un mètre près, {name}. Toujours.
      de: Ein Meter daneben, {name}. Immer.
    - en: I've had eleven years of that.
      es: Yo llevo once años así.
      fr: Moi, ça fait onze ans que ça dure.
      de: So geht's mir seit elf Jahren.
    - en: Tell my mule. He's a good listener.
      es: Cuénteselo a mi mula. Sabe escuchar.
      fr: Parlez-en à ma mule. Elle sait écouter.
      de: Mein Maultier kann gut zuhören.
  your_streak:
    - en: Would you come and look at my hill?
      es: ¿No vendría a echarle un ojo a mi cerro?
      fr: Vous viendriez regarder ma colline ?
      de: Würden Sie sich mal meinen Berg ansehen?
    - en: And you never even got muddy!
      es: ¡Y sin mancharse de barro!
      fr: Et sans même vous salir !
      de: Und das ganz ohne Schlamm!
  your_slump:
    - en: Say, did you catch that off me?
      es: Oiga, ¿no se lo habré pegado yo?
      fr: Dites, c'est moi qui vous l'ai passée ?
      de: Sagen Sie, hab ich Sie angesteckt?
    - en: I know that hole. Don't dig like me.
      es: Conozco ese pozo. No cave como yo.
      fr: Je connais ce trou. Ne creusez pas comme moi.
      de: Das Loch kenn ich. Graben Sie nicht wie ich.
