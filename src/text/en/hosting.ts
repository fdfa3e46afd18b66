export default {
  letOthersJoin: 'Let others on my network join',
  onlyHere: 'For now, the link works only on this computer.',
  turnOn: 'Turn this on to invite them: until you do, the link works only on this computer.',
  farAway: 'Someone in another city can join only if the game runs on a server on the internet.',
  noNetwork: 'This computer is not on a network. Connect it to Wi-Fi or a cable.',
  openAt: 'Phones and computers on your network can reach the game at {url}',
  failed: 'That did not work. Please try again.',
  lostAddress: 'This computer’s address has changed. Turn the switch off and on again.',
  trouble: 'If they cannot connect',
  troubleHelp:
    'They must be on the same Wi-Fi as this computer, and not on a guest network. If a firewall asks about Node.js, which runs the game, allow it. Windows may also need your network to be marked as private.',
  address: 'Try another address of this computer',
  addressOn: '{address} ({adapter})',
};
