import type english from '../en/hosting.ts';

export default {
  letOthersJoin: 'Ouvrir la partie aux autres sur mon réseau',
  onlyHere: 'Pour l’instant, le lien ne fonctionne que sur cet ordinateur.',
  turnOn: 'Activez ceci pour les inviter : sinon, le lien ne fonctionne que sur cet ordinateur.',
  farAway: 'Pour inviter quelqu’un d’une autre ville, le jeu doit tourner sur un serveur sur Internet.',
  noNetwork: 'Cet ordinateur n’est sur aucun réseau. Connectez-le au Wi-Fi ou à un câble.',
  openAt: 'Les téléphones et les ordinateurs de votre réseau trouvent le jeu à {url}',
  failed: 'Cela n’a pas fonctionné. Veuillez réessayer.',
  lostAddress: 'L’adresse de cet ordinateur a changé. Désactivez puis réactivez l’interrupteur.',
  trouble: 'S’ils n’arrivent pas à se connecter',
  troubleHelp:
    'Ils doivent être sur le même Wi-Fi que cet ordinateur, et non sur un réseau d’invités. Si un pare-feu vous interroge sur Node.js, qui fait tourner le jeu, autorisez-le. Windows peut aussi demander que votre réseau soit marqué comme privé.',
  address: 'Essayer une autre adresse de cet ordinateur',
  addressOn: '{address} ({adapter})',
} satisfies typeof english;
