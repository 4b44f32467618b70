# For tests: machine-made, and only in part, so that untranslated English shows too.
language: 中文
fonts:
  display: wqy-microhei.ttc
  reading: wqy-microhei.ttc
ranks:
  name: {a: A, 2: 二, 3: 三, 4: 四, 5: 五, 6: 六, 7: 七, 8: 八, 9: 九, 10: 十, j: 杰克, q: 王后, k: 国王}
  the: {a: A, 2: 二, 3: 三, 4: 四, 5: 五, 6: 六, 7: 七, 8: 八, 9: 九, 10: 十, j: 杰克, q: 王后, k: 国王}
dealer:
  turning: 开牌了。
  shuffling: 我来洗牌、切牌。
  new_deal: 新的一局。
  soda: "{card}是首张牌。"
  first_loses: "{loser}输，{winner}赢。"
  first_bet: 把筹码拖到任意一张牌上，然后按“发牌”。
  first_bet_at_soda: 这张牌不计输赢。把筹码拖到一张牌上，然后按“发牌”。
  place_bets: 请下注。
  ready: 准备好了就按“发牌”。
  bets_stand: 你的赌注不变。
result:
  won: 你押{spot}赢了{amount}。
  lost: 你押{spot}输了{amount}。
  both: 你赢了{won}，输了{lost}。
bet:
  or: "{some}或{last}"
  to_win: "{amount}押{win}赢"
panel:
  odd: {title: 单, rule: 单赢双输}
  even: {title: 双, rule: 双赢单输}
  highs: {title: 大, rule: 8–K赢，A–6输}
  lows: {title: 小, rule: A–6赢，8–K输}
  high_card: {title: 比大小, rule: 赢牌大于输牌}
cloth: {wins: 赢, loses: 输, split: 对子, to_lose: 押输}
piles: {soda: 首张, loser: 输牌, winner: 赢牌, losers: 输牌, soda_and_winners: 首张与赢牌}
bank:
  fortune: 庄家 {amount}
  limit: 限额
  limits: "{minimum}至{limit}"
  running_limit: 连押限额 {amount}
  turn: 第{turn}轮，共{turns}轮
  deal: 第{deal}局
keeper: {title: 记牌器, key: 赢、输、首（首张）、对（对子）, won: 赢, lost: 输, soda: 首, split: 对}
tab: {title: 记录单, pull: 记录单}
rail.purse: 你的钱袋
speech.purse: 你的钱袋里有{amount}。
token: {barred: 停, halved: 半}
control: {deal: 发牌, shuffle: 洗牌, run_on: 连发, undo: 撤销, repeat: 重复, clear: 清除, copper: 铜片, bar: 暂停, halve: 减半, marker: 标记, help: 规则, explain: 这是什么？, menu: 菜单, run_on_note: 直到分出输赢, more_bets: 更多押法}
button: {done: 完成, previous: 上一页, next: 下一页, resume: 回到牌桌, settings: 设置}
title:
  above: 今夜，以及每一夜
  name: 法罗
  below: 来玩旧西部自己的牌戏，斗一斗老虎
  play_money: 这里的钱都是游戏币。
  play: 开始
  how_to_play: 玩法
  lessons: 课程
  gallery: 展廊
  house_rules: 赌场规则
  company: 牌友
  ledger: 账本
  settings: 设置
  quit: 退出
  story: 金戒指
  free: 自由游戏
  learning: 学习
  about:
    story: 故事。从这里开始，它会教你怎么玩
    free: 诚实的牌桌，或者自己坐庄
    learning: 课程、骗术与历史
terms:
  title: 赌场规则
  limits: 每张牌可押{minimum}至{limit}。
  parlays.counted:
    other: 赢后最多连押{count}次，上限{amount}。
lesson: {title: 课程, number: "第{number}课", step: "第{step}步，共{steps}步", do_it: 替我做, onward: 继续, done: 完成}
attract:
  invitation: 触摸屏幕任意位置开始
  won: "{name}押{spot}赢了{amount}。"
  lost: "{name}押{spot}输了{amount}。"
  tagline: 旧西部最盛行的纸牌游戏
bill.tiger:
  above: 女士们，先生们，请上前来
  title: 斗老虎！
  below: 1880年，人们就是这样称呼法罗牌（Faro）的，它是旧西部最盛行的纸牌游戏。
strip: {lower: 降低牌桌, raise: 升高牌桌, larger: 放大文字, still: 减少动画, mute: 静音, finish: 结束, leave: 返回, contrast: 高对比度}
visit:
  turns_left: 剩余轮数
  motto: 第一张输，第二张赢
  play_money: 这里的钱都是游戏币。
  told:
    welcome: 欢迎！这里用的都是游戏币。
    suits: 每触摸一次押{amount}。花色无关紧要。
    two_cards: 每一轮都有一张牌输，一张牌赢。
  ask:
    bet: 请触摸下方绿色牌桌上的两三张牌。
    bet_more: 再触摸一两张牌。
    deal: 现在按“发牌”。
    go_on: 继续下注，或者按“发牌”。
  staked: 桌上的赌注
  explore: 探索
closing:
  ahead: 你赢了{amount}
  behind: 你输了{amount}
  level: 不输不赢
  began_with: 开始时有
  won: 赢的注数
  lost: 输的注数
  now: 现在有
  why: 庄家为什么会赢
  split.half: 大多数轮次输赢各半。但是当两张牌点数相同时，庄家会收走押在这个点数上的每笔赌注的一半。
  adds_up: 一夜下来，积少成多。
  play_on: 继续玩
  finish: 结束
closed:
  title: 牌桌已关闭
  tomorrow: 明天{time}开放。
  later: "{date}{time}开放。"
