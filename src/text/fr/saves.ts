import type english from '../en/saves.ts';

export default {
  damaged: 'Votre partie enregistrée est endommagée et ne peut pas être reprise. Elle a été mise de côté.',
  newer:
    'Votre partie enregistrée vient d’une version plus récente de Right Bower. Elle est conservée telle quelle, en attendant la mise à jour.',
  download: 'La télécharger',
  otherTab: 'Votre partie a avancé dans un autre onglet. Celui-ci est maintenant à jour.',
  'notSaved.game':
    '{cause, select, full {Votre partie n’a pas pu être enregistrée : le stockage de l’appareil est plein. Vous pouvez continuer ; libérez de l’espace pour la conserver.} newer {Vos données ont été ouvertes par une version plus récente de Right Bower : cette partie ne peut pas être enregistrée. Rechargez la page pour obtenir cette version.} other {Ce navigateur refuse d’enregistrer votre partie. Vous pouvez continuer, mais fermer la page y mettra fin.}}',
  'notSaved.settings': 'Ce navigateur refuse d’enregistrer vos réglages. Ils dureront jusqu’à la fermeture de la page.',
  'notSaved.progress':
    'Ce navigateur refuse d’enregistrer votre progression. Elle durera jusqu’à la fermeture de la page.',
  'notSaved.seat':
    'Le stockage de ce navigateur est bloqué ou plein : recharger la page vous ferait perdre votre place.',
  storageFailed:
    'L’opération n’a pas abouti : le stockage du navigateur est peut-être plein ou bloqué. Rien n’a été perdu.',
  keptAside:
    '{count, plural, one {Télécharger # sauvegarde mise de côté} other {Télécharger # sauvegardes mises de côté}}',
} satisfies typeof english;
