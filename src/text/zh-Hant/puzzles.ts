import type english from '../en/puzzles.ts';

export default {
  title: '牌題',
  puzzle: '牌題',
  all: '所有牌題',
  today: '每日一題',
  'today.new': '大家都是同一題',
  'today.done': '今天{isRight, select, true {已答對} other {已作答}}，明天有新題目。',
  mixed: '適合你程度的牌題',
  'mixed.status': '你的程度：{level}{solved, plural, =0 {} other { · 已答對 # 題}}',
  themes: '選擇主題',
  solved: '{solved, plural, =0 {共 {count} 題} other {共 {count} 題，已答對 # 題}}',
  start: '開始解題',
  lesson: '要訣',
  notFound: '找不到這道牌題',
  notFoundHelp: '連結可能不完整，或來自其他版本的 Right Bower。',

  difficulty: '難度：{level}',
  task: '你會怎麼做？請在牌桌上選擇叫牌或一張牌。',
  story: '到目前為止（翻開的牌：{card}）',
  themeIs: '主題：{theme}',
  led: '領出',
  won: '贏得這一墩',
  chose: '你的選擇：{action}',
  right: '答對了',
  wrong: '這次不對',
  best: '最佳：{action}。',
  alsoRight: '{choices} 也可以。',
  figuring: '正在計算數據…',
  noFigures: '無法算出數據。請重新載入再試。',
  assumes: '這些數據假設每個人都像專家電腦那樣打。',
  settle: '用「一判高下」開啟',
  next: '下一題',

  mistakes: '從失誤中學習',
  'mistakes.status': '{count, plural, =0 {目前沒有待練的題目} other {來自你牌局的 # 個決定}}',
  fromGame: '你在 {when, date, medium} 的牌局',
  inGame: '你當時的選擇：{action}。',
  comesBack: '這一題會在 {when, date, ::EEEEMMMMd}再出現。',
  learned: '這一題你已經學會，不會再出現。',
  toReview: '在覆盤中查看',
  noMistakes: '這裡還沒有題目。打完一場牌局，教練就會檢視它。被標記的每個決定都會在這裡隱藏答案，再問你一次。',
  reviewing: '教練還在檢視你最近的牌局…',
  caughtUp: '目前就這些了。之後的牌局會帶來新的題目。',
  nextDue: '答錯的題目會在 {when, date, ::EEEEMMMMd}再出現。',
  mistakeGone: '這台裝置的牌局裡沒有這個決定。你的失誤只跟著你自己的紀錄保存。',
  play: '玩一場',

  'theme.order': '叫牌或不叫',
  'lesson.order': '你需要三墩，可以指望搭檔拿一墩。三張王牌，其中有正傑克或副傑克，或另有一張旁門 A，通常就夠了。',
  'more.order':
    '別忘了翻開的牌歸誰。我方發牌時等於多一張王牌，可以叫得輕一些。對方發牌時則要更強，第三家尤其如此；要把正傑克送給對方之前，請三思。',
  'theme.next': '叫同色或換色',
  'lesson.next':
    '發牌者不拿翻開的牌，多半沒有那個顏色的 J。所以坐在發牌者左邊時，即使牌不強，也可以傾向叫同顏色的另一個花色。',
  'more.next':
    '身為發牌者的搭檔則要反過來想，換叫另一個顏色，搭檔的好牌比較可能在那裡。自己有很好的花色時，就不必管這兩條。',
  'theme.alone': '單打',
  'lesson.alone':
    '五墩全拿，單打得 4 分，和搭檔一起只得 2 分。拿三或四墩則都是 1 分。所以不靠搭檔也穩拿三墩、又有機會拿五墩時，就單打。',
  'more.alone': '要看的是大王牌、旁門 A，以及花色少。如果第三墩可能要靠搭檔，或是 2 分就能贏得這一場，就留下搭檔。',
  'theme.discard': '棄牌',
  'lesson.discard': '留下王牌和 A，並設法清空一個花色。這樣別人第一次領出那個花色時，你就能王吃。',
  'more.discard': '所以棄掉單張 K，常常比從兩張的花色中棄掉 9 更好。只剩兩個花色時，你可以先清王牌，再連出另一個花色。',
  'theme.lead': '首墩領出',
  'lesson.lead': '我方主打時，領出王牌通常是對的。這能逼出對方的王牌，讓我方的 A 贏墩。',
  'more.lead': '對方主打時，領出王牌多半是幫了他們。請領出旁門 A，最好是短門的；不然就出單張，以便之後王吃那個花色。',
  'theme.stopLoner': '擋下單打',
  'lesson.stopLoner':
    '只要一墩，單打就從 4 分變成 1 分，所以全力爭取那一墩。有兩張 A 就先出一張。只有一張時，先出別的、把它留到最後，往往更好。',
  'more.stopLoner': '大王牌旁要留一張小王牌保護。注意搭檔墊什麼牌：守住搭檔放棄的花色，放掉單打者已經沒有的花色。',
  'theme.secondHand': '第二家出小',
  'lesson.secondHand':
    '你第二個出牌時，搭檔最後出，看得到每一張牌。所以對方領出小牌時，常常不必花掉好牌：給搭檔機會用小代價贏下這一墩。',
  'more.secondHand':
    '這是習慣，不是鐵律。如果你的牌之後未必能贏、小王牌沒有更好的用處，或你想取得領出權，就把這一墩拿下。',
  'theme.score': '看比分打牌',
  'lesson.score':
    '目標是贏得整場，而不是這一局。對方 8 分時，被擊垮就輸了。對方 9 分時，他們只要打成就贏，被擊垮也不會更糟，所以牌不強也該叫。',
  'more.score':
    '我方有 8 或 9 分時，單打沒有額外的好處。大幅領先時，冒著失 2 分的風險用弱牌叫牌，擋掉對方的單打，可能是值得的。遠遠落後時，則多冒險單打。',
  'theme.ending': '殘局',
  'lesson.ending':
    '剩下兩三張牌時，要算牌。王牌共有七張：哪些已經出過？誰在哪個花色沒有跟牌？發牌者拿起的那張牌出現了嗎？',
  'more.ending':
    '接著想想你還需要什麼：第三墩、五墩全拿，還是拿一墩來阻止對方全拿。設想牌要怎麼分布才辦得到，然後就照那樣打。',
} satisfies typeof english;
