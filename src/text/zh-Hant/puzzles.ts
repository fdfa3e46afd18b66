import type english from '../en/puzzles.ts';

export default { title: '牌題' } satisfies typeof english;
