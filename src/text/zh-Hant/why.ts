import type english from '../en/why.ts';

export default {
  ask: '為什麼……？',
  question:
    '「你為什麼{verb, select, pass {不叫} order {{alone, select, true {單打} other {{isDealer, select, true {拿起} other {叫牌}}}}} call {{alone, select, true {單打} other {這樣叫}}} discard {棄那張} give {給我那張} defend {單人防守} redeal {要求重發} under {換底牌} other {出那張}}？」',
  choose: '想問 {name} 哪一步',
  decision: '真正的抉擇',
  starred: '★ 表示真正的抉擇。',
  when: '{phase, select, order {第一輪} call {第二輪} play {第 {trick} 墩} other {出牌之前}}',
  shows: '{name} 把手牌亮給你看',
  thinking: '{name} 正在回想…',
  failed: '無法算出答案。請關閉後再問一次。',
  held: '{name} 的手牌',
  upCard: '翻開的牌',
  turnedDown: '已蓋回',
  bidding: '由{who, select, you {你} other { {name} }}發牌。',
  playing:
    '{who, select, you {你} other {{name} }}叫了{trump, select, C {梅花} D {方塊} H {紅心} S {黑桃} other {無王}}{alone, select, true {並單打} other {}}。',
  tricks: '當時我方 {ours} 墩，對方 {theirs} 墩。',
  asAtStart: '在每日挑戰裡，我每局都當作整場剛從 0–0 開始來打，所以這些勝率是以那樣的一場來算的。',
  ownOdds: '{name} 自己算的勝率',
  coachOdds: '教練算的勝率',
  moot: '教練說，怎麼選都沒有差別。',
  agrees: '教練也同意。',
  close: '教練偏向 {best}，但認為難分高下。',
  hair: '教練比較喜歡 {best}，但只差一點點。',
  disagrees: '教練不同意，認為 {best} 比較好：整場勝率是 {bestChance}，而不是 {playedChance}。',
  disagreesInPoints: '教練不同意，認為 {best} 比較好，相差 {loss, number, ::.0} 分。',
  advice: '教練給 {name} 的建議：「{advice}」',
} satisfies typeof english;
