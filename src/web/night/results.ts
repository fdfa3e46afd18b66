/** Standings as a CSV file. */
import Papa from 'papaparse';
import type { Totals } from '../../night/standings.ts';
import { messagesOf } from '../../text/messages.ts';

const t = messagesOf('night');

export interface Line extends Totals {
  readonly rank: number;
  readonly name: string;
  /** The points of each round of a night, or of each night of a season. */
  readonly parts: readonly (number | null)[];
}

/** What a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const NOT_TEXT = /^[=+\-@＝＋－＠]|^[\d\p{P}\p{Sc} ]*\d[\d\p{P}\p{Sc} e]*$|^(true|false)$/iu;
/** Without it, Excel does not take the file for UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

export function resultsCsv(lines: readonly Line[], parts: readonly string[]): string {
  const headings = [t('rank'), t('name'), t('points'), t('format.rounds'), t('mean'), t('wins'), t('loners'), ...parts];
  const rows = lines.map(({ rank, name, points, rounds, wins, loners, parts: earned }) => {
    const [place, mean] = rounds > 0 ? [rank, Number((points / rounds).toFixed(2))] : [];
    return [place, name, points, rounds, mean, wins, loners, ...earned];
  });
  // A reader that splits at semicolons would otherwise find a cell's start within a name.
  const quotes = (cell: unknown): boolean => typeof cell === 'string';
  return `${BYTE_ORDER_MARK}${Papa.unparse([headings, ...rows], { escapeFormulae: NOT_TEXT, quotes })}\r\n`;
}
