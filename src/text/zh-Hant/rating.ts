import type english from '../en/rating.ts';

export default {
  title: '你的等級分',
  empty: '不用悔牌和提示打完一場四人、24 張牌的牌局，教練就會覆盤，你的等級分會顯示在這裡。',
  reviewing: '教練還在覆盤 {count} 場牌局。',
  margin: '± {margin}',
  range: '根據 {count} 場計分牌局。你的真正實力很可能介於 {low} 和 {high} 之間。',
  provisional: '這是暫定分數，只根據 {count} 場計分牌局。你的真正實力可能介於 {low} 和 {high} 之間。',
  change: '最近 {count} 場{way, select, up {上升 {by} 分} down {下降 {by} 分} other {沒有變化}}',
  chart: '你的等級分走勢圖，從 {first} 開始，到 {last} 結束。',
  chartCaption: '最近 {count} 場計分牌局中，每場結束後的等級分。',

  leaks: '你在哪裡失分',
  leaksFrom: '根據最近 {count} 場計分牌局，失分最多的排在前面。',
  noLeaks: '最近 {count} 場計分牌局沒有明顯的弱點。同類的失誤要出現好幾次，才算得上習慣。',
  leak: '每場大約 {points, number, ::.0#} 分。你的 {decisions} 個決定中，教練標記了 {marked} 個。',
  practise: '用牌題練習',
  mistakes: '從失誤中學習',

  areas: '各個環節的表現',
  areasHelp: '這裡列出你每場失掉的分數，以及有多少決定被標記。點選任一項就能練習相關牌題。',
  bids: '叫牌',
  round: '第 {round} 輪',
  seat: '{seat, select, 1 {第一家} 2 {第二家} 3 {第三家} other {發牌者}}',
  bidding: '{round, select, order {第一輪叫牌} other {第二輪叫牌}}：{seat}',
  others: '單打與出牌',
  area: '{area, select, alone {單打} discard {棄牌} lead {首墩領出} making {主打時的出牌} defence {防守時的出牌} other {擋下單打}}',
  points: '{points, number, ::.00}',
  tooFew: '決定太少',
  marked: '{marked}／{decisions}',
  cell: '{figure} {count}。「{area}」的牌題',

  how: '計算方式',
  howRated:
    '教練只依你當時看得到的牌評判每個決定，再比較你失掉了多少、原本可能失掉多少。拿到好牌或獲勝都不會加分。愈近的牌局比重愈大，教練挑不出毛病的打法會接近 {top} 分。',
  whatCounts:
    '和電腦玩、和朋友玩以及每日挑戰都會計分，除非用了悔牌或提示。教學、練習、開啟的檔案和由他人代打的回合一律不計。',
  whichGame: '等級分只計四人、24 張牌的玩法，這是教練最熟悉的。其他玩法的統計可以在對戰紀錄裡查看。',
  'leftOut.shared': '有 {count} 場牌局因為是多人共用裝置而不計分。',
  'leftOut.otherGame': '有 {count} 場牌局因為人數或牌數不同而不計分。',
  'leftOut.undo': '有 {count} 場牌局因為用過悔牌而不計分。',
  'leftOut.hints': '有 {count} 場牌局因為用過提示而不計分。',
  'leftOut.unreviewed': '有 {count} 場牌局尚未覆盤。',
  'leftOut.noDecisions': '有 {count} 場牌局因為沒有可能出錯的決定而不計分。',
} satisfies typeof english;
