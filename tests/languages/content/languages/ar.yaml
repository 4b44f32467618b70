# For tests: machine-made, and only in part, so that untranslated English shows too.
language: العربية
direction: rtl
fonts:
  display: fonts/IBMPlexSansArabic-Bold.ttf
  reading: fonts/IBMPlexSansArabic-Regular.ttf
ranks:
  name: {a: آس, 2: اثنان, 3: ثلاثة, 4: أربعة, 5: خمسة, 6: ستة, 7: سبعة, 8: ثمانية, 9: تسعة, 10: عشرة, j: ولد, q: ملكة, k: ملك}
  the: {a: الآس, 2: الاثنين, 3: الثلاثة, 4: الأربعة, 5: الخمسة, 6: الستة, 7: السبعة, 8: الثمانية, 9: التسعة, 10: العشرة, j: الولد, q: الملكة, k: الملك}
dealer:
  turning: ها هو الدور.
  shuffling: أخلط الورق وأقطعه.
  new_deal: توزيعة جديدة.
  soda: "{card} هي الورقة الأولى."
  first_loses: الخاسر {loser}، والرابح {winner}.
  first_bet: اسحب فيشة إلى أي ورقة، ثم اضغط «وزّع».
  first_bet_at_soda: لا تُلعب هذه الورقة. اسحب فيشة إلى ورقة، ثم اضغط «وزّع».
  place_bets: ضعوا رهاناتكم.
  ready: اضغط «وزّع» حين تكون مستعدًا.
  bets_stand: رهاناتك باقية.
result:
  won: ربحت {amount} على {spot}.
  lost: خسرت {amount} على {spot}.
  both: ربحت {won} وخسرت {lost}.
bet:
  or: "{some} أو {last}"
  to_win: "{amount} على فوز {win}"
panel:
  odd: {title: فردي, rule: يربح الفردي ويخسر الزوجي}
  even: {title: زوجي, rule: يربح الزوجي ويخسر الفردي}
  highs: {title: العالية, rule: تربح من 8 إلى K}
  lows: {title: المنخفضة, rule: تربح من A إلى 6}
  high_card: {title: الورقة الأعلى, rule: الرابحة أعلى من الخاسرة}
cloth: {wins: تربح, loses: تخسر, split: قسمة, to_lose: للخسارة}
piles: {soda: الأولى, loser: الخاسرة, winner: الرابحة, losers: الخاسرات, soda_and_winners: الأولى والرابحات}
bank:
  fortune: البنك {amount}
  limit: الحد
  limits: من {minimum} إلى {limit}
  running_limit: الحد التراكمي {amount}
  turn: الدور {turn} من {turns}
  deal: التوزيعة {deal}
keeper.title: عدّاد الورق
tab: {title: السجل, pull: السجل}
rail.purse: محفظتك
speech.purse: في محفظتك {amount}.
control: {deal: وزّع, shuffle: اخلط, run_on: تابع, undo: تراجع, repeat: كرّر, clear: امسح, copper: نحاسة, bar: احجب, halve: النصف, marker: علامة, help: القواعد, explain: ما هذا؟, menu: القائمة, run_on_note: حتى يُحسم رهان, more_bets: رهانات أخرى}
button: {done: تم, previous: السابق, next: التالي, resume: عودة إلى الطاولة, settings: الإعدادات}
title:
  above: الليلة، وكل ليلة
  name: فارو
  below: تحدَّ النمر في لعبة الغرب القديم
  play_money: كل المال هنا للّعب فقط.
  play: العب
  how_to_play: طريقة اللعب
  lessons: الدروس
  gallery: المعرض
  house_rules: قواعد الدار
  company: الصحبة
  ledger: الدفتر
  settings: الإعدادات
  quit: خروج
  story: الخاتم الذهبي
  free: لعب حر
  learning: تعلّم
  about:
    story: "القصة. ابدأ هنا: ستعلّمك اللعبة"
    free: طاولة نزيهة، أو بنك تملكه
    learning: الدروس والغشاشون والتاريخ
terms:
  title: قواعد الدار
  limits: راهن من {minimum} إلى {limit} على الورقة.
  parlays:
    counted:
      zero: لا مضاعفة.
      one: ضاعف الربح مرة واحدة، حتى {amount}.
      two: ضاعف الربح مرتين، حتى {amount}.
      few: ضاعف الربح {count} مرات، حتى {amount}.
      many: ضاعف الربح {count} مرةً، حتى {amount}.
      other: ضاعف الربح {count} مرة، حتى {amount}.
lesson: {title: الدروس, number: "الدرس {number}", step: "الخطوة {step} من {steps}", do_it: افعلها عني, onward: تابع, done: تم}
attract:
  invitation: المس أي مكان لتلعب
  won: "{name} يربح {amount} على {spot}."
  lost: "{name} يخسر {amount} على {spot}."
  tagline: لعبة الورق الكبرى في الغرب القديم
bill.tiger:
  above: تفضلوا، سيداتي وسادتي
  title: تحدَّ النمر!
  below: هكذا كانوا يسمّون لعب فارو (Faro)، لعبة الورق الكبرى في الغرب القديم عام 1880.
strip: {lower: اخفض الطاولة, raise: ارفع الطاولة, larger: نص أكبر, still: حركة أقل, mute: كتم, finish: إنهاء, leave: رجوع, contrast: تباين عالٍ}
visit:
  turns_left: الأدوار الباقية
  motto: الورقة الأولى تخسر والثانية تربح
  play_money: كل المال هنا للّعب فقط.
  told:
    welcome: أهلًا بك! كل المال للّعب فقط.
    suits: كل لمسة تراهن بمبلغ {amount}. لا يهم نوع الورقة.
    two_cards: في كل دور تخسر ورقة وتربح ورقة.
  ask:
    bet: المس ورقتين أو ثلاثًا على الطاولة الخضراء.
    bet_more: المس ورقة أو ورقتين أخريين.
    deal: اضغط الآن «وزّع».
    go_on: راهن على أوراق أخرى، أو اضغط «وزّع».
  staked: على الطاولة
  explore: استكشف
closing:
  ahead: ربحت {amount}
  behind: خسرت {amount}
  level: لا ربح ولا خسارة
  began_with: بدأت بمبلغ
  won: رهانات رابحة
  lost: رهانات خاسرة
  now: معك الآن
  why: لماذا يربح البنك
  split.half: معظم الأدوار متكافئة الفرص. ولكن حين تتساوى الورقتان في الرتبة، يأخذ البنك نصف كل رهان عليها.
  adds_up: وفي ليلة طويلة يتراكم ذلك.
  play_on: تابع اللعب
  finish: إنهاء
closed:
  title: الطاولة مغلقة
  tomorrow: تفتح غدًا في الساعة {time}.
  later: تفتح يوم {date} في الساعة {time}.
