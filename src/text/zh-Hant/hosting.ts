import type english from '../en/hosting.ts';

export default {
  letOthersJoin: '讓同一個網路的其他人加入',
  onlyHere: '目前這個連結只能在這部電腦上使用。',
  turnOn: '要邀請他們，請開啟這個開關；開啟之前，連結只能在這部電腦上使用。',
  farAway: '要邀請其他城市的親友，遊戲必須架在網際網路的伺服器上。',
  noNetwork: '這部電腦沒有連上網路。請連接 Wi-Fi 或網路線。',
  openAt: '同一個網路上的手機和電腦可以從 {url} 進入遊戲',
  failed: '沒有成功，請再試一次。',
  lostAddress: '這部電腦的位址已經變更。請關閉開關後再開啟。',
  trouble: '如果他們連不上',
  troubleHelp:
    '他們必須和這部電腦使用同一個 Wi-Fi，而且不能是訪客網路。遊戲由 Node.js 執行，如果防火牆詢問，請允許它。Windows 可能還需要把你的網路設為私人網路。',
  address: '改用這部電腦的另一個位址',
  addressOn: '{address}（{adapter}）',
} satisfies typeof english;
