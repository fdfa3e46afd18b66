import type english from '../en/puzzles.ts';

export default { title: 'Problèmes' } satisfies typeof english;
