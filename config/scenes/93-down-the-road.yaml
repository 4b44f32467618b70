when: won

lines:
  - needs: [free_spring]
    says:
      en: Dutch Pete’s mine gives no silver, and the best water in Nevada, free to all. Dry Gulch is looking for a new name.
      es: La mina de Dutch Pete no da plata, sino la mejor agua de Nevada, gratis para todos. Dry Gulch, el barranco seco, anda buscando otro nombre.
      fr: La mine de Dutch Pete ne donne pas d’argent, mais la meilleure eau du Nevada, gratis. Dry Gulch, le ravin sec, se cherche un autre nom.
      de: Dutch Petes Mine liefert kein Silber, aber das beste Wasser in Nevada, umsonst für alle. Dry Gulch, die trockene Schlucht, sucht einen neuen Namen.
  - needs: [sold_spring]
    says:
      en: Water in Dry Gulch is a dime a cup. At night, Dutch Pete leaves a gap in his side of the fence.
      es: En Dry Gulch el agua cuesta diez centavos la taza. De noche, Dutch Pete deja un hueco en su lado de la cerca.
      fr: À Dry Gulch, l’eau coûte dix sous la tasse. La nuit, Dutch Pete laisse un trou de son côté de la clôture.
      de: In Dry Gulch kostet Wasser zehn Cent der Becher. Nachts lässt Dutch Pete auf seiner Seite eine Lücke im Zaun.
  - needs: [sold_pete]
    says:
      en: Old Cal digs three feet into Pete’s claim, and strikes a spring. Pete still holds horses. He is always very polite to you.
      es: El viejo Cal cava un metro en la mina de Pete y da con un manantial. Pete sigue cuidando caballos. Contigo es siempre muy cortés.
      fr: Le vieux Cal creuse un mètre dans la mine de Pete, et trouve une source. Pete tient toujours les chevaux. Il est très poli avec vous.
      de: Der alte Cal gräbt in Petes Mine einen Meter weiter und stößt auf eine Quelle. Pete hält noch immer Pferde. Zu dir ist er stets sehr höflich.
  - needs: [harlan_true]
    says:
      en: Belle Fontaine marries Colonel Harlan, who is not one. The calves are sung to every evening, and thrive.
      es: Belle Fontaine se casa con el coronel Harlan, que no lo es. A los terneros les cantan cada tarde, y están hermosos.
      fr: Belle Fontaine épouse le colonel Harlan, qui n’en est pas un. Les veaux ont un récital chaque soir, et profitent.
      de: Belle Fontaine heiratet Colonel Harlan, der keiner ist. Die Kälber bekommen jeden Abend vorgesungen und gedeihen.
  - unless: [harlan_true]
    says:
      en: Colonel Harlan proposes to Belle Fontaine every spring, and is kindly refused. He is up to eleven cannons.
      es: El coronel Harlan se declara a Belle Fontaine cada primavera, y ella lo rechaza con cariño. Ya va por once cañones.
      fr: Le colonel Harlan demande la main de Belle Fontaine chaque printemps, et essuie un gentil refus. Il en est à onze canons.
      de: Colonel Harlan hält jedes Frühjahr um Belle Fontaine an und wird freundlich abgewiesen. Er ist inzwischen bei elf Kanonen.
  - needs: [belle_solo]
    says:
      en: She sings only her own songs now. In San Francisco, all the ladies are wearing curtains.
      es: Ella ya solo canta sus propias canciones. En San Francisco, todas las damas visten cortinas.
      fr: Elle ne chante plus que ses propres airs. À San Francisco, toutes les dames portent des rideaux.
      de: Sie singt nur noch eigene Lieder. In San Francisco tragen alle Damen Gardinen.
  - needs: [fan]
    says:
      en: Without her fan, she is seen to yawn at a tenor. It is the making of her as a comedian.
      es: Sin su abanico, la ven bostezar ante un tenor. Así empieza su gran carrera de cómica.
      fr: Privée de son éventail, elle bâille au nez d’un ténor. C’est le début d’une grande carrière comique.
      de: Ohne ihren Fächer sieht man sie einen Tenor angähnen. So beginnt ihre große Laufbahn als Komikerin.
