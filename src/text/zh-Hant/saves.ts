import type english from '../en/saves.ts';

export default {
  damaged: '存檔已損毀，無法繼續。這份存檔已另外保留。',
  newer: '存檔來自較新版本的 Right Bower，會原樣保留，更新後即可繼續。',
  download: '下載存檔',
  otherTab: '牌局在另一個分頁有了新進度，這個分頁已經同步。',
  'notSaved.game':
    '{cause, select, full {裝置的儲存空間已滿，無法存檔。你可以繼續玩；清出一些空間才能保留牌局。} newer {你的資料已由較新版本的 Right Bower 開啟，因此無法存檔。請重新載入以取得新版本。} other {這個瀏覽器不允許存檔。你可以繼續玩，但關閉頁面後牌局就會結束。}}',
  'notSaved.settings': '這個瀏覽器不允許儲存設定，關閉頁面後設定就會消失。',
  'notSaved.progress': '這個瀏覽器不允許儲存進度，關閉頁面後進度就會消失。',
  'notSaved.seat': '瀏覽器的儲存空間遭封鎖或已滿，重新載入頁面會失去你的座位。',
  storageFailed: '無法完成：瀏覽器的儲存空間可能已滿或遭封鎖。資料都沒有遺失。',
  keptAside: '下載 {count} 份另外保留的存檔',
} satisfies typeof english;
