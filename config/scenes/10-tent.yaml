when: arriving
house: tent

lines:
  - who: pete
    says:
      en: Eleven years I’ve been three feet from silver, and tonight I feel it in my boots! Cal, put the boots on the queen.
      es: ¡Once años a un metro de la plata, y esta noche lo siento en las botas! Cal, pon las botas a la reina.
      fr: Onze ans que je suis à un mètre du filon, et ce soir je le sens dans mes bottes ! Cal, mets les bottes sur la dame.
      de: Elf Jahre bin ich einen Meter vor dem Silber, und heute spür ich’s in den Stiefeln! Cal, die Stiefel auf die Dame.
  - who: cal
    says:
      en: Queen loses. Well, now. That’s nine times running, Pete. I’d complain to somebody.
      es: Pierde la reina. Vaya, vaya. Van nueve seguidas, Pete. Yo que tú me quejaría a alguien.
      fr: La dame perd. Tiens donc. Ça fait neuf fois de suite, Pete. À ta place, je me plaindrais à quelqu’un.
      de: Die Dame verliert. Na so was. Neunmal hintereinander, Pete. Ich würde mich ja irgendwo beschweren.
  - who: nan
    says:
      en: Square faro, the honest kind, can’t be beaten. Luckily for you, there’s hardly any about.
      es: Al faro honrado no hay quien le gane. Por suerte para ti, casi no queda.
      fr: Le faro honnête est imbattable. Par chance pour vous, on n’en trouve presque pas.
      de: Ehrliches Faro ist nicht zu schlagen. Zu deinem Glück gibt es kaum welches.
  - who: nan
    says:
      en: The ring can wait. Win a stake here and we take the road, house by house, to Black Jake’s own bank.
      es: El anillo puede esperar. Gana aquí un capital y nos iremos de casa en casa, hasta la banca del mismo Black Jake.
      fr: La bague attendra. Gagnez ici de quoi partir, et nous irons de maison en maison, jusqu’à la banque de Black Jake.
      de: Der Ring kann warten. Gewinn hier dein Startgeld, dann ziehen wir von Haus zu Haus, bis zu Black Jakes eigener Bank.
  - who: nan
    says:
      en: Put that money away, and sit down by my bag. We’ll practise until you can see what I just saw.
      es: Guarda ese dinero y siéntate junto al bolso. Vamos a practicar hasta que veas lo que yo acabo de ver.
      fr: Rangez cet argent et asseyez-vous près de mon sac. On s’exerce jusqu’à ce que vous voyiez ce que je viens de voir.
      de: Steck das Geld weg und setz dich zu meiner Tasche. Wir üben, bis du siehst, was ich eben gesehen habe.
