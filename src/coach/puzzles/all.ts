/** The mined puzzles. Only a screen that shows one should import this, as the file is large. */
import mined from './mined.json' with { type: 'json' };
import { type Puzzle, puzzleOf, type Row } from './puzzle.ts';

export const PUZZLES: readonly Puzzle[] = (mined.rows as unknown as Row[]).map(puzzleOf);
