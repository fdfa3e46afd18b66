export default {
  damaged: 'Your saved game is damaged and cannot be continued. It has been kept aside.',
  newer: 'Your saved game comes from a newer version of Right Bower. It is kept as it is, for when you have updated.',
  download: 'Download it',
  otherTab: 'Your game has moved on in another tab. This tab now shows the same.',
  'notSaved.game':
    '{cause, select, full {Your game could not be saved, as this device’s storage is full. You can play on; free some space to keep it.} newer {Your data has been opened by a newer version of Right Bower, so this game cannot be saved. Reload to get that version.} other {This browser is not letting your game be saved. You can play on, but closing the page will end it.}}',
  'notSaved.settings': 'This browser is not letting your settings be saved. They will last until you close the page.',
  'notSaved.progress': 'This browser is not letting your progress be saved. It will last until you close the page.',
  'notSaved.seat': 'This browser’s storage is blocked or full, so reloading the page would lose your seat.',
  storageFailed: 'That could not be finished: the browser’s storage may be full or blocked. Nothing has been lost.',
  keptAside: '{count, plural, one {Download # save that was kept aside} other {Download # saves that were kept aside}}',
};
