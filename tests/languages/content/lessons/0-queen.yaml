title: {en: Your first bet, ar: رهانك الأول, zh: 第一次下注}
about: {en: Bet and win., ar: راهن واربح في نحو دقيقة., zh: 大约一分钟，学会下注。}
pack: 7D  5H QD
steps:
  - say:
      en: Put a $5 chip on the Queen.
      ar: "يقول Black Jake: ضع فيشة بقيمة $5 على الملكة (Q). لا يهم نوع الورقة، فهناك 13 رتبة فقط."
      zh: Black Jake说：把一枚$5的筹码放在王后（Q）上。花色无关紧要，一共只有13种点数。
    do: bet 5 on Q
  - say: {en: Press Deal., ar: اضغط «وزّع»., zh: 按“发牌”。}
    do: deal
closing: {en: You won $5!, ar: ربحت $5!, zh: 你赢了$5！}
