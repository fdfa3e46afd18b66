import type english from '../en/solo.ts';

export default {
  botsStuck: '電腦玩家沒有回應。請檢查網路連線，重新載入後即可接著玩。',
  reload: '重新載入',
  inProgress: '你有一場牌局還沒打完',
  wouldEnd: '目前比分：{score}。開始新牌局會結束這一場。',
  continue: '繼續這一場',
  startNew: '開始新牌局',
  badLink: '無法用這個連結發牌',
  badSeed: '連結中的發牌代碼超過 {limit} 個字元。',
  badRules: '無法讀取連結中的規則（{problem}）。',
  cutRules: '無法讀取連結中的規則，連結可能不完整。',
  review: '覆盤',
  notInHistory: '瀏覽器的儲存空間遭封鎖或已滿，這場牌局無法加入對戰紀錄。',
  newGame: '新牌局',
  share: '分享這場的牌',
  shareHelp: '開啟這個連結的人會坐在你的位子，用你的規則，拿到同樣的牌。',
  link: '連結',
  copy: '複製連結',
  copied: '已複製',
  passTo: '請交給 {name}',
  showCards: '顯示 {name} 的牌',
} satisfies typeof english;
