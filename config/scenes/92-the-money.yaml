when: won

lines:
  - says:
      en: That leaves $86,000. It makes a heap about the size of a calf. Round the walls stand the people who lost it, a dollar at a time.
      es: Quedan los $86,000. Hacen un montón del tamaño de un ternero. Junto a las paredes está la gente que los perdió, dólar a dólar.
      fr: Restent les $86,000. Cela fait un tas gros comme un veau. Le long des murs se tiennent ceux qui les ont perdus, dollar après dollar.
      de: Bleiben die $86,000. Der Haufen ist etwa so groß wie ein Kalb. An den Wänden stehen die Leute, die sie verloren haben, Dollar für Dollar.
  - who: nan
    says:
      en: I could work out whose it was. But it’s yours, fair and square. Well, fair. What’s it to be, Five Dollars?
      es: Yo podría calcular de quién era. Pero es tuyo, ganado limpiamente. Bueno, ganado. ¿Qué hacemos, Cinco Dólares?
      fr: Je saurais retrouver à qui c’était. Mais c’est à vous, gagné dans les règles. Enfin, gagné. Alors, Cinq-Dollars ?
      de: Ich könnte ausrechnen, wem es gehört hat. Aber es ist deins, ehrlich gewonnen. Na ja, gewonnen. Was soll es sein, Fünfdollar?

choices:
  - label:
      en: Give it all back, by Nan’s count
      es: Devolverlo todo, según cuente Nan
      fr: Tout rendre, d’après le compte de Nan
      de: Alles zurückgeben, nach Nans Rechnung
    lines:
      - says:
          en: It takes nine days. Some cry, some argue, and one goes straight to another table. When the last is paid, there are five dollars over.
          es: Lleva nueve días. Unos lloran, otros discuten, y uno se va derecho a otra mesa. Pagado el último, sobran cinco dólares.
          fr: Cela prend neuf jours. Les uns pleurent, d’autres chicanent, un autre file droit à une table. Le dernier payé, il reste cinq dollars.
          de: Es dauert neun Tage. Manche weinen, manche feilschen, und einer geht schnurstracks zum nächsten Tisch. Als der Letzte bezahlt ist, sind fünf Dollar übrig.
      - who: nan
        says:
          en: Don’t look at me. That’s how it came out. You can buy me supper.
          es: A mí no me mires. Así salió la cuenta. Puedes invitarme a cenar.
          fr: Ne me regardez pas, c’est le compte qui veut ça. Vous pouvez m’offrir à souper.
          de: Sieh mich nicht so an. So ging die Rechnung auf. Du darfst mich zum Abendbrot einladen.
  - label:
      en: Buy the Tiger, and deal square
      es: Comprar el Tigre y tallar limpio
      fr: Acheter le Tigre, et jouer franc jeu
      de: Den Tiger kaufen und ehrlich geben
    lines:
      - says:
          en: "You hang out a sign: “Honest Faro. You Will Lose Slowly.” People come for miles to look at it. The profits just cover the lamp oil."
          es: "Cuelgas un letrero: «Faro honrado. Aquí se pierde despacio». Viene gente de muy lejos a mirarlo. Las ganancias alcanzan justo para el aceite de las lámparas."
          fr: "Vous accrochez une enseigne : « Faro honnête. Ici, on perd lentement. » On vient de loin pour la voir. Les bénéfices paient tout juste l’huile des lampes."
          de: "Du hängst ein Schild auf: „Ehrliches Faro. Hier verlieren Sie langsam.“ Die Leute kommen von weit her, um es zu sehen. Der Gewinn deckt gerade das Lampenöl."
      - who: nan
        says:
          en: My own chair, and nothing ever happens. I have never been so happy.
          es: Mi silla de siempre, y nunca pasa nada. En mi vida he sido tan feliz.
          fr: Ma chaise à moi, et il ne se passe jamais rien. Je n’ai jamais été si heureuse.
          de: Mein alter Stuhl, und nie passiert etwas. So glücklich war ich noch nie.
  - label:
      en: Take it home, and never bet again
      es: Llevarlo a casa y no apostar más
      fr: Rentrer avec, et ne plus jamais miser
      de: Es heimbringen und nie mehr spielen
    lines:
      - says:
          en: It buys a new roof, a school and forty pigs. Nan comes for a week, to see it counted, and stays twenty years.
          es: Da para un tejado nuevo, una escuela y cuarenta cerdos. Nan viene una semana, a ver que se cuente bien, y se queda veinte años.
          fr: Cela paie un toit neuf, une école et quarante cochons. Nan vient huit jours, pour surveiller les comptes, et reste vingt ans.
          de: Es reicht für ein neues Dach, eine Schule und vierzig Schweine. Nan kommt für eine Woche zum Nachzählen und bleibt zwanzig Jahre.
      - who: nan
        says:
          en: Forty-one. One of them’s going out under another.
          es: Cuarenta y uno. Hay uno que sale escondido debajo de otro.
          fr: Quarante et un. Il y en a un qui sort sous un autre.
          de: Einundvierzig. Da geht eins unter einem anderen heraus.
