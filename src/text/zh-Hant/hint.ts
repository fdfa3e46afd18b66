import type english from '../en/hint.ts';

export default {
  thinking: '教練思考中…',
  failed: '教練無法啟動。請關閉後再試一次。',
  advice: '提示：{action}。',
  tooClose: '難分高下：{choices} 可能一樣好。',
  same: '{count, plural, other {{choices}}} 的結果相同。',
  choice: '選擇',
  'short.call': '叫 {suit}{alone, select, true { 單打} other {}}',
  'short.order': '{alone, select, true {單打} other {{isDealer, select, true {拿起} other {叫牌}}}}',
  'short.redeal': '重發',
  chance: '整場勝率',
  toWin: '整場勝率：',
  toScore: '得分：',
  settle: '一判高下',
  points: '得分',
  inPoints: '（{points, number, ::sign-except-zero .0} 分）',
  'standing.best': '{played, select, true {最佳，已選} other {最佳}}',
  'standing.same': '{played, select, true {相同，已選} other {相同}}',
  'standing.close': '{played, select, true {接近，已選} other {接近}}',
  'standing.worse': '{played, select, true {已選} other {}}',
} satisfies typeof english;
