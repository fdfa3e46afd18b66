/**
 * Reads people's names from a list, from a spreadsheet's cells or from a CSV file.
 *
 *     readNames('Euchre night\nFirst name;Last name;Paid\nAnn;Lee;yes').names;  // ['Ann Lee']
 */
import Papa from 'papaparse';
import { MOST_PLAYERS } from '../../night/night.ts';
import { nameKey, parseName } from '../../table/name.ts';

/** Of a file in bytes, and of typed text in UTF-16 units. */
export const MAX_LIST_SIZE = 200_000;
/** Nor are more columns read, except from a list that is all on one line. */
const MOST_COLUMNS = 50;
/** How far down a sheet its headings may be. */
const TITLE_ROWS = 6;

type Row = readonly string[];

/** One way to find names in rows that have several cells. */
export interface Way {
  readonly columns: readonly number[];
  /** Whether a row's cells are the parts of one name. */
  readonly isJoined: boolean;
}

export type NamesProblem =
  { readonly kind: 'tooLarge' | 'notText' | 'tooMany' } | { readonly kind: 'tooLong' | 'twice'; readonly name: string };

export interface Reading {
  readonly names: readonly string[];
  /** The likeliest first, each with the first names that it gives. */
  readonly ways: readonly (Way & { readonly sample: readonly string[] })[];
  /** Titles, totals and rows without a name. */
  readonly leftOut: readonly string[];
  readonly problem?: NamesProblem;
}

/** In a tie the earlier wins, as a name may have a comma in it. */
const SEPARATORS = ['\t', ';', '|', ',', '，', '、', '；'];

/** These are matched against a cell's letters and digits alone, in lower case and without accents. */
const HEADINGS = {
  whole:
    /^((full|your|players?|members?|attendees?|guest)?names?|players?|members?|attendees?|participants?|noms?(complet|dujoueur)?|joueurs?|姓名|名字|名單|玩家)$/,
  first: /^(first(name)?|givenname|forename|prenoms?|名)$/,
  last: /^(last(name)?|surname|familyname|nomdefamille|姓氏?)$/,
  partner: /^(partners?(name)?|partenaire|搭檔)$/,
};
const TITLE = /euchre|尤克|^#(?!\d)|^sep=|[:：]$/i;
const TOTAL = /^((grand |sub)?totals?|合計|總計)(?!\p{L})/iu;
const BULLET = /^(\d+\s*[.)、]\s*|\d+\s+(?=\p{L})|[-–*•·]\s+|•)/u;
const NO_NAME = /^\P{L}*$|\S@\S|^(y|n|x|yes|no|oui|non|true|false|paid|是|否)$/iu;
const SUFFIX = /, (?=(Jr|Sr|III?)\b)/g;
const COUPLE = /\s+(?:&|\+|and|et)\s+/;

function rowsOf(text: string): Row[] {
  const lines = text.replace(/\r\n?/g, '\n').replace(SUFFIX, ' ');
  function split(delimiter: string): Row[] {
    const options = { delimiter, newline: '\n' } as const;
    const { data, errors } = Papa.parse<string[]>(lines, options);
    // Quotes that do not pair up are part of a name, such as "Bud" Miller.
    return errors.length === 0 ? data : Papa.parse<string[]>(lines, { ...options, fastMode: true }).data;
  }
  const countSplit = (rows: Row[]): number => rows.filter((row) => row.length > 1).length;
  const best = SEPARATORS.map(split).reduce((one, other) => (countSplit(other) > countSplit(one) ? other : one));
  return best.map((row) => row.map((cell) => cell.replace(/\s+/g, ' ').trim())).filter((row) => row.some(Boolean));
}

function filled(row: Row): Row {
  return row.filter(Boolean);
}

function wayByHeadings(row: Row): Way | undefined {
  const words = row.map((cell) =>
    cell
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, ''),
  );
  const [whole, first, last, partner] = Object.values(HEADINGS).map((heading) =>
    words.findIndex((word) => heading.test(word)),
  );
  // Beside a first name, a plain "Name" or "Nom" is the surname.
  const surname = last < 0 && /^(name|nom)$/.test(words[whole]) ? whole : last;
  const parts = first >= 0 && (surname >= 0 || whole < 0) ? [first, surname] : [whole < 0 ? last : whole, partner];
  const columns = parts.filter((column) => column >= 0);
  return parts[0] < 0 ? undefined : { columns, isJoined: parts[0] === first };
}

function isMostly<T>(items: readonly T[], holds: (item: T) => boolean): boolean {
  return 2 * items.filter(holds).length > items.length;
}

function waysByContents(rows: readonly Row[]): Way[] {
  const widest = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const cellsIn = (column: number): Row => filled(rows.map((row) => row[column]));
  const all = Array.from(
    { length: Math.min(widest, rows.length > MOST_COLUMNS ? MOST_COLUMNS : 2 * MOST_PLAYERS) },
    (_, at) => at,
  );
  const columns = all.filter((column) => isMostly(cellsIn(column), (cell) => !NO_NAME.test(cell)));
  const everyCell = { columns, isJoined: false };
  if (columns.length < 2 || rows.length < 2) return [everyCell];
  const joined = { columns: columns.slice(0, 2), isJoined: true };
  const singles = columns.slice(0, MOST_COLUMNS).map((column) => ({ columns: [column], isJoined: false }));
  const [isFirstWhole, isSecondWhole] = columns.map((column) =>
    isMostly(cellsIn(column), (cell) => cell.includes(' ')),
  );
  if (!isMostly(rows, (row) => row.length > columns[1])) return [everyCell, joined, ...singles];
  if (isFirstWhole && !isSecondWhole) return [...singles, joined, everyCell];
  return columns.length === 2 && !isFirstWhole ? [joined, everyCell, ...singles] : [everyCell, joined, ...singles];
}

function namesIn(row: Row, { columns, isJoined }: Way): string[] {
  const cells = filled(columns.map((column) => row[column]?.replace(BULLET, '')));
  return (isJoined ? [cells.join(' ')] : cells)
    .flatMap((cell) => cell.split(COUPLE))
    .filter((name) => /[\p{L}\p{N}\p{So}]/u.test(name));
}

function problemIn(typed: readonly string[], taken: readonly string[]): NamesProblem | undefined {
  if (typed.length + taken.length > MOST_PLAYERS) return { kind: 'tooMany' };
  const seen = new Set(taken.map(nameKey));
  for (const name of typed) {
    if (!parseName(name)) return { kind: 'tooLong', name };
    if (seen.has(nameKey(name))) return { kind: 'twice', name };
    seen.add(nameKey(name));
  }
  return undefined;
}

/** `way` is an index into the reading's `ways`, and `taken` are the names that the night has already. */
export function readNames(text: string, { way = 0, taken = [] as readonly string[] } = {}): Reading {
  const nothing = { names: [], ways: [], leftOut: [] };
  if (text.length > MAX_LIST_SIZE) return { ...nothing, problem: { kind: 'tooLarge' } };
  if (text.includes('\0') || /^(%PDF|\{\\rtf)/.test(text)) return { ...nothing, problem: { kind: 'notText' } };
  const all = rowsOf(text);
  const headings = all.slice(0, TITLE_ROWS).findLast(wayByHeadings);
  const below = all.slice(headings ? all.indexOf(headings) + 1 : 0);
  const isTitle = (row: Row, at: number): boolean =>
    at < TITLE_ROWS && filled(row).length === 1 && TITLE.test(filled(row)[0]);
  const rows = below.filter(
    (row, at) => !isTitle(row, at) && !TOTAL.test(filled(row)[0]) && `${row}` !== `${headings}`,
  );

  // One word over a list, such as "Players", says nothing of its columns.
  const headed = headings && filled(headings).length > 1 ? wayByHeadings(headings) : undefined;
  const guessed = waysByContents(rows).filter((each) => JSON.stringify(each) !== JSON.stringify(headed));
  const ways = headed ? [headed, ...guessed] : guessed;
  const byRow = new Map(rows.map((row) => [row, namesIn(row, ways[way] ?? ways[0])]));
  const typed = [...byRow.values()].flat();
  return {
    names: typed.map((name) => parseName(name) ?? name),
    ways: ways.map((each) => ({
      ...each,
      sample: rows
        .slice(0, 2)
        .flatMap((row) => namesIn(row, each))
        .slice(0, 2),
    })),
    leftOut: all.filter((row) => row !== headings && !byRow.get(row)?.length).map((row) => filled(row).join(' ')),
    problem: problemIn(typed, taken),
  };
}
