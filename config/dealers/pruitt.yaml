hands: broadcloth

says:
  new_deal:
    - en: Dearly beloved, we are shuffled here.
      es: Queridos hermanos, henos aquí barajados.
      fr: Mes bien chers frères, nous voici battus.
      de: Liebe Gemeinde, es ist gemischt.
    - en: Let us turn to the first card.
      es: Abramos la baraja por el primer versículo.
      fr: Ouvrons le paquet au premier verset.
      de: "Wir schlagen auf: Karte eins, Vers eins."
  quiet:
    - en: I deal only as a warning to others.
      es: Solo reparto para servir de escarmiento.
      fr: Je ne taille que pour l’exemple.
      de: Ich gebe nur zur Abschreckung.
    - en: A shameful pastime. Next card.
      es: Vergonzoso pasatiempo. Siguiente carta.
      fr: Honteux passe-temps. Carte suivante.
      de: Ein schändlicher Zeitvertreib. Nächste Karte.
    - en: You are all in Sunday’s sermon.
      es: Todos salen en el sermón del domingo.
      fr: Vous êtes tous dans le sermon de dimanche.
      de: Ihr kommt alle in der Predigt vor.
    - en: Better attended than my chapel.
      es: Viene más gente que a mi capilla.
      fr: Il y a plus de monde qu’à mon office.
      de: Besser besucht als meine Kapelle.
    - en: And lo, nothing came to pass.
      es: Y he aquí que no aconteció nada.
      fr: Et voici qu’il n’advint rien.
      de: Und siehe, es begab sich nichts.
    - en: It is not Sunday yet, is it?
      es: Aún no es domingo, ¿verdad?
      fr: Nous ne sommes pas encore dimanche ?
      de: Es ist doch noch nicht Sonntag?
    - en: One must study what one denounces.
      es: Hay que conocer lo que se condena.
      fr: Il faut bien étudier ce que l’on dénonce.
      de: Man muss kennen, wogegen man predigt.
    - en: Nobody sleeps in these pews.
      es: En estos bancos no se duerme nadie.
      fr: Sur ces bancs-ci, personne ne dort.
      de: In diesen Bänken schläft keiner.
    - en: If the bishop calls, this is geometry.
      es: Si viene el obispo, esto es geometría.
      fr: Si l’évêque passe, c’est de la géométrie.
      de: "Falls der Bischof kommt: Das ist Geometrie."
  you_win:
    - en: I forgive you. It takes a moment.
      es: Te perdono. Dame un momento.
      fr: Je vous pardonne. Laissez-moi un instant.
      de: Ich vergebe dir. Es dauert einen Moment.
    - en: It will not make you happy, my child.
      es: No te hará feliz, criatura.
      fr: Cela ne fait pas le bonheur, mon enfant.
      de: Es wird dich nicht glücklich machen, Kind.
    - en: Blessed to give, they tell me.
      es: Más dicha hay en dar, según me dicen.
      fr: Il y a plus de joie à donner, paraît-il.
      de: Geben ist seliger, sagt man mir.
    - en: You have quite spoiled my moral.
      es: Me has estropeado la moraleja.
      fr: Vous gâchez toute ma morale.
      de: Du verdirbst mir die ganze Moral.
  you_lose:
    - en: I did warn you. Last Sunday.
      es: Te lo advertí. El domingo pasado.
      fr: Je vous avais mis en garde. Dimanche.
      de: Ich habe dich gewarnt. Letzten Sonntag.
    - en: The chapel roof thanks you.
      es: El tejado de la capilla te lo agradece.
      fr: Le toit de la chapelle vous remercie.
      de: Das Kapellendach dankt.
    - en: Let me relieve you of that temptation.
      es: Deja que te libre de esa tentación.
      fr: Souffrez que je vous ôte cette tentation.
      de: Ich nehme diese Versuchung von dir.
    - en: We will now take up the collection.
      es: Procedemos ahora a la colecta.
      fr: Nous allons procéder à la quête.
      de: Wir kommen nun zur Kollekte.
  split:
    - en: Two by two, as into the Ark.
      es: De dos en dos, como en el arca.
      fr: Deux par deux, comme dans l’arche.
      de: Paarweise, wie in die Arche.
    - en: I now pronounce you a split.
      es: Yo los declaro doblete.
      fr: Je vous déclare unis en doublet.
      de: Hiermit erkläre ich euch zum Doublet.
  last_turn:
    - en: And thirdly, brethren, and lastly.
      es: Y en tercer lugar, hermanos, y último.
      fr: Troisièmement, mes frères, et pour finir.
      de: Drittens, liebe Gemeinde, und letztens.
  big_win:
    - en: I very nearly said a word.
      es: Por poco digo una palabra muy fea.
      fr: J’ai bien failli dire un vilain mot.
      de: Fast wäre mir ein Wort entfahren.
  you_are_broke:
    - en: Go in peace. There is soup at chapel.
      es: Ve en paz. En la capilla hay sopa.
      fr: Allez en paix. Il y a de la soupe au temple.
      de: Geh in Frieden. In der Kapelle gibt’s Suppe.
  bank_broken:
    - en: I always said cards would ruin a man.
      es: Siempre prediqué que el naipe arruina.
      fr: "Je l’ai assez prêché : le jeu ruine."
      de: "Ich predige es ja: Karten sind der Ruin."
  unmasked:
    - en: It was a parable. You have passed.
      es: Era una parábola. Y la has entendido.
      fr: C’était une parabole. Vous l’avez comprise.
      de: Das war ein Gleichnis. Du hast bestanden.
