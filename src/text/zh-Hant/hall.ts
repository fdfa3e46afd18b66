import type english from '../en/hall.ts';

export default {
  title: '參加者的手機',
  about: '每個人的手機都能顯示下一輪的座位和搭檔，各桌也能自己送出分數。所有分數都以你輸入的為準。',
  aboutServer:
    '名字和分數會傳到這個網站的伺服器，拿到連結的人都能查看並送出分數。這部裝置會保留一份，連線中斷時仍可繼續。',
  serve: '開放手機加入',
  invite: '參加者開啟這個連結，再點選自己的名字。投影畫面也會顯示。',
  who: '你是哪一位？',
  notListed: '如果沒有你的名字，請主辦人加上。',
  isOrganiser: '我是主辦人',
  notYou: '不是{name}？改選名字',
  seat: '第 {table} 桌，搭檔是{name}',
  noSeat: '你輪空',
  next: '接下來的第 {round} 輪',
  nextByWinners: '各桌都打完後，這裡會顯示你的下一個座位。',
  nextUnknown: '主辦人排好位子後，這裡會顯示你的下一個座位。',
  lastRound: '這是最後一輪。',
  gone: '你已登記為離場。想再上場請告訴主辦人。',
  howDid: '第 {table} 桌的結果如何？',
  oneSends: '一桌由一個人送出即可，主辦人之後可以更正。',
  scoreIn: '已收到第 {table} 桌的分數',
  correct: '更正',
  late: '你那一桌第 {round} 輪的分數還沒送出。',
  sendLate: '現在送出',
  noServer: '手機功能需要伺服器，而這份 Right Bower 沒有。不用手機，活動一樣能進行。',
  unreachable: '手機功能需要伺服器，但目前連不上。不用手機，活動一樣能進行，稍後也可以再試。',
} satisfies typeof english;
