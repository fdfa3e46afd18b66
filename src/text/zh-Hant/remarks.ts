import type english from '../en/remarks.ts';

export default {
  said: '{name} 說：{words}',
  sitsOut: '{way, select, 0 {搭檔加油！} 1 {我就看著囉。} other {我去泡杯茶。}}',
  facesLoner: '{way, select, 0 {哇，單打！} 1 {坐穩囉！} other {真有膽量。}}',
  aceTrumped: '{way, select, 0 {我的 A 沒了！} 1 {可憐的 A。} other {吃得漂亮。}}',
  nineWins: '{way, select, 0 {小兵立大功！} 1 {9 也能贏！} other {好一張 9。}}',
  bothBowers: '{way, select, 0 {雙傑克齊出！} 1 {傑克碰頭了。} other {好大的一墩！}}',
  twoAll: '{way, select, 0 {二比二！} 1 {最後一墩了。} other {好緊張……}}',
  goodCall: '{way, select, 0 {叫得好。} 1 {打得好。} other {這樣很好。}}',
  ourMarch: '{way, select, 0 {五墩全拿！} 1 {好默契！} other {大滿貫！}}',
  partnersLoner: '{way, select, 0 {好一手牌！} 1 {太精彩了！} other {全靠你了！}}',
  ourEuchre: '{way, select, 0 {守得好。} 1 {合作愉快！} other {守住了！}}',
  alliesEuchre: '{way, select, 0 {暫時是盟友！} 1 {我們擋下了。} other {各得兩分！}}',
  worthATry: '{way, select, 0 {值得一試。} 1 {沒關係。} other {牌運而已。}}',
  sorry: '{way, select, 0 {抱歉，搭檔。} 1 {這局算我的。} other {哎呀，糟糕。}}',
  caught: '{way, select, 0 {被逮到了！} 1 {心服口服。} other {我盡力了。}}',
  theirMarch: '{way, select, 0 {佩服佩服！} 1 {打得真好。} other {甘拜下風。}}',
  noTakers: '{way, select, 0 {沒人要叫啊。} 1 {大家真客氣。} other {那就收牌吧。}}',
  level: '{way, select, 0 {不相上下！} 1 {平手了。} other {真精彩！}}',
} satisfies typeof english;
