import type english from '../en/help.ts';

export default {
  title: '玩法說明',
  lesson: '跟著引導打幾局，邊玩邊學',
  aim: '目標',
  aimText:
    '{players, select, 2 {你和一位對手對打。每一局由其中一人選定王牌花色，這個人} 3 {三人各自計分。每一局由其中一人選定王牌花色，獨自對抗另外兩人，而且} other {你和坐在對面的搭檔一隊，對抗另外兩人。每一局由其中一隊選定王牌花色，這一隊}}必須在五墩中至少贏得三墩。',
  toPoints:
    '先得 {points} 分的{players, select, 4 {一隊} other {人}}獲勝。{players, select, 3 {若兩人同分達到，就繼續打到有人單獨領先。} other {}}',
  toHands: '打完 {hands} 局後，領先的{players, select, 4 {一隊} other {人}}獲勝。',
  cards: '用牌',
  deck: '整副牌共 {cards} 張：每種花色的 {lowest, select, 7 {7} 8 {8} other {9}} 到 A{joker, select, true {，加上一張鬼牌} other {}}。每人發五張，另外翻開一張。',
  trumps:
    '{joker, select, true {鬼牌是最大的王牌，其次是} other {最大的王牌是}}王牌花色的 J，稱為「正傑克」（right bower）。接著是同顏色的另一張 J，稱為「副傑克」（left bower）；它算是王牌，不再屬於原本的花色。',
  trumpOrder: '紅心是王牌時，由大到小',
  plainSuits: '其他花色以 A 最大，其次依序是 K、Q、J、10、9{lowest, select, 7 {、8、7} 8 {、8} other {}}。',
  bidding: '決定王牌',
  roundOne:
    '從發牌者的左手邊開始，每人可以不叫，或是叫牌，把翻開那張牌的花色定為王牌。有人叫牌後，發牌者拿起那張牌，再棄掉一張。',
  roundTwo:
    '若{players, select, 2 {兩} 3 {三} other {四}}人都不叫，就把那張牌蓋回去，每人可以改叫{noTrump, select, true {其他任一花色，或叫無王} other {其他任一花色}}。{stuck, select, true {最後輪到的發牌者一定要叫。} other {若還是沒有人叫，就{again, select, true {由同一位} other {換下一位}}重新發牌。}}',
  alone: '決定王牌的人可以選擇單打，爭取更高的分數；這時搭檔就休息一局。',
  playing: '出牌',
  lead: '{fromLoner, select, true {由發牌者左手邊的玩家領出任一張牌；有人單打時，改由單打者左手邊的玩家領出。} other {由發牌者左手邊的玩家領出任一張牌。}}手上有領出的花色就必須跟牌，沒有的話可以出任何牌。',
  trick: '最大的王牌贏得這一墩；沒有王牌時，由領出花色中最大的牌獲勝。贏的人領出下一墩。',
  scoring: '計分',
  result: '結果',
  points: '分數',
  'score.made': '{players, select, 4 {主打方} other {主打者}}贏得 3 或 4 墩',
  'score.march': '{players, select, 4 {主打方} other {主打者}} 5 墩全拿',
  'score.loneMarch': '單打者 5 墩全拿',
  'score.euchre':
    '{players, select, 2 {防守者贏得 3 墩以上（擊垮）} 3 {兩名防守者合計贏得 3 墩以上（擊垮），每人各得} other {防守方贏得 3 墩以上（擊垮）}}',
  'score.loneEuchre': '防守方擊垮單打者',
  'score.loneDefence': '單人防守擊垮單打者',
  others: '兩人、三人玩法與較大的牌組',
  'other.three': '三人（各自為戰）',
  'other.threeText':
    '各自計分。決定王牌的人對抗另外兩人，兩人的墩數合併計算。主打者贏三或四墩得 1 分，五墩全拿得 3 分；被擊垮時，兩名防守者各得 2 分。',
  'other.two': '兩人',
  'other.twoText':
    '每人五張，大部分的牌都不會用到。主打者贏三或四墩得 1 分，五墩全拿得 2 分；被擊垮時，防守者得 2 分。兩人或三人玩時沒有單打。',
  'other.deck': '28 或 32 張牌',
  'other.deckText':
    '加入 8，或加入 7 和 8，都比 9 小。每人仍是五張，所以沒用到的牌更多，正副傑克也比較不常在玩家手上。',
  'other.device': '共用一台裝置',
  'other.deviceText':
    '二到四人可以輪流使用這台裝置，空位由電腦補上。換人時所有手牌都會蓋起來，牌桌會提示要交給誰。每局的結果會留在桌上，直到有人繼續。',
  chooseGame: '設定新牌局',
  fair: '公平',
  fairText:
    '任何等級的電腦都看不到蓋著的牌，也不會拿到比較好的牌。它知道的，和坐在那個位子的人一樣多；每一局都公正洗牌，與比數和等級無關。',
  controls: '操作',
  controlsText:
    '點一下牌就能出牌，也可以把牌拖或滑到桌上。不能出的牌會變暗，點它可以看到原因。最後一張牌和別無選擇的牌會自動打出。幾秒後會自動發下一局，點一下牌桌可以暫停。別無選擇的牌和發牌，都能在設定裡改成自己來。',
  keysText: '使用鍵盤時，以 Tab 或方向鍵移動，按 Enter 選擇。下列按鍵更快，也可以在設定裡關閉。',
  key: '按鍵',
  'key.does': '動作',
  'key.card': '出牌，由左邊數起',
  'key.order': '叫牌，或拿起翻開的牌',
  'key.alone': '單打，或單人防守',
  'key.callAlone': '指定花色並單打',
  'key.shift': 'Shift + 花色鍵',
  'key.under': '換底牌',
  'key.finish': '拿下剩下的墩，或打完這局',
  'key.nextHand': '發下一局',
  credits: '致謝',
  free: 'Right Bower 是採用 MIT 授權的自由軟體，不需帳號，沒有廣告，也不追蹤你。',
  art: '人頭牌的圖案出自 Adrian Kennard 的公眾領域牌組（CC0），取自 react-playing-cards 套件。',
  portraits: '頭像出自 Pablo Stanley 的公眾領域作品 Open Peeps（CC0），以 DiceBear 組合而成。',
  libraries: '本遊戲使用 {libraries} 製作，感謝這些作者。',
  licences: '授權條款',
  modelTranslated: '英文以外的語言皆由 AI 模型翻譯。',
} satisfies typeof english;
