import type english from '../en/words.ts';

const suit = '{suit, select, C {梅花} D {方塊} H {紅心} other {黑桃}}';
const card = `${suit} {rank, select, 7 {7} 8 {8} 9 {9} T {10} J {J} Q {Q} K {K} other {A}}`;

export default {
  card: card,
  cardInSentence: card,
  shortInSentence: '{rank, select, T {10} other {{rank}}}{sign}',
  bower: '{card}，{side, select, right {正傑克} other {副傑克}}',
  joker: '鬼牌',
  jokerInSentence: '鬼牌',
  unseen: '蓋著的牌',
  trump: '{trump, select, C {梅花} D {方塊} H {紅心} S {黑桃} other {無王}}',
  seat: '{seat, select, N {北家} E {東家} S {南家} other {西家}}',
  you: '你',
  partner: '搭檔',
  level: '{level, select, easy {初級} medium {中級} hard {高級} other {專家}}',
  bot: '{level, select, easy {初級電腦} medium {中級電腦} hard {高級電腦} other {專家電腦}}',
  'action.pass': '不叫',
  'action.order': '{isDealer, select, true {拿起} other {叫牌}}{alone, select, true {並單打} other {}}',
  'action.call':
    '叫{trump, select, C {梅花} D {方塊} H {紅心} S {黑桃} other {無王}}{alone, select, true {並單打} other {}}',
  'action.discard': '棄掉 {cards}',
  'action.play': '出 {cards}',
  'action.defend': '單人防守',
  'action.redeal': '要求重發',
  'action.under': '用 {cards} 換底牌',
  'action.give': '交出 {cards}',
} satisfies typeof english;
