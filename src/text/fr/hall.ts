import type english from '../en/hall.ts';

export default {
  title: 'Téléphones des joueurs',
  about:
    'Le téléphone de chacun peut indiquer sa prochaine place et son partenaire, et chaque table peut envoyer son résultat. Vous avez toujours le dernier mot.',
  aboutServer:
    'Les noms et les résultats vont sur le serveur de ce site, où quiconque a le lien peut les voir et envoyer un résultat. Cet appareil en garde une copie, pour continuer si la connexion tombe.',
  serve: 'Ouvrir aux téléphones',
  invite: 'Les joueurs ouvrent ce lien et choisissent leur nom. Le projecteur l’affiche aussi.',
  who: 'Quel est votre nom ?',
  notListed: 'Si le vôtre manque, demandez à l’organisation de l’ajouter.',
  isOrganiser: 'J’organise la soirée',
  notYou: 'Vous n’êtes pas {name} ? Changer de nom',
  seat: 'Table {table}, avec {name}',
  noSeat: 'Vous êtes au repos',
  next: 'Ensuite, à la ronde {round}',
  nextByWinners: 'Votre prochaine place s’affichera ici quand toutes les tables auront fini.',
  nextUnknown: 'Votre prochaine place s’affichera ici dès que l’organisation l’aura attribuée.',
  lastRound: 'C’est la dernière ronde.',
  gone: 'Votre départ a été noté. Prévenez l’organisation si vous voulez rejouer.',
  howDid: 'Comment a fini la table {table} ?',
  oneSends: 'Une seule personne l’envoie pour la table. L’organisation pourra le corriger.',
  scoreIn: 'Le résultat de la table {table} est reçu',
  correct: 'Le corriger',
  late: 'Il manque le résultat de votre table à la ronde {round}.',
  sendLate: 'L’envoyer',
  noServer:
    'Les téléphones demandent un serveur, et cet exemplaire de Right Bower n’en a pas. La soirée fonctionne aussi bien sans eux.',
  unreachable:
    'Les téléphones demandent le serveur, injoignable pour l’instant. La soirée fonctionne aussi bien sans eux, et vous pourrez réessayer plus tard.',
} satisfies typeof english;
