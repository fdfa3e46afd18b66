import { createReadStream } from 'node:fs';
import { realpath, rename, rm, writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { Command, InvalidArgumentError } from 'commander';
import { decisionsOf } from '../coach/decisions.ts';
import { assess, type Finding } from '../coach/review.ts';
import { BYTES_TO_READ, plainText } from '../egn/decode.ts';
import { type Match, readMatch } from '../egn/match.ts';
import { type GameFile, readGame } from '../egn/read.ts';
import { writeEgn } from '../egn/write.ts';
import { quote } from '../rules/error.ts';
import { recordsOf } from '../rules/game.ts';
import type { Seat } from '../rules/seats.ts';
import { shapeOf } from '../rules/shape.ts';
import { notesOf } from '../text/coach.ts';
import { ENGLISH } from '../text/english.ts';
import { speak } from '../text/messages.ts';
import { seatName } from '../text/words.ts';
import { wholeNumber } from './flags.ts';
import { showProgress } from './progress.ts';
import { jsonReport } from './review-json.ts';
import { textReport } from './review-text.ts';

interface Flags {
  readonly json?: boolean;
  readonly game?: number;
  readonly seat?: string;
  readonly annotate?: string;
}

/** The error as "path: cause", with the system's plain words for a file that is missing or forbidden. */
function failure(path: string, error: unknown): Error {
  const { errno, message } = error as NodeJS.ErrnoException;
  return new Error(plainText(`${path}: ${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}`));
}

async function open(path: string, game: number | undefined): Promise<{ match: Match; file: GameFile }> {
  try {
    const source = createReadStream(path, { end: BYTES_TO_READ - 1, ...(path === '-' && { fd: 0 }) });
    const match = readMatch(await buffer(source));
    const { length } = match.games;
    if (game === undefined && length > 1) {
      throw new Error(`this match has ${length} games: choose one, from --game 1 to --game ${length}`);
    }
    return { match, file: readGame(match, game ?? 1) };
  } catch (error) {
    throw failure(path, error);
  }
}

/** One game would be written where a whole match was. */
async function checkKeepsMatch(path: string, annotate: string): Promise<void> {
  const [read, written] = await Promise.all([path, annotate].map((one) => realpath(one).catch(() => one)));
  if (read !== written) return;
  throw new InvalidArgumentError('--annotate: a game would replace the match that it came from: name another file');
}

/** The copy is put in place only once it is whole, so it is safe to annotate a file onto itself. */
async function save(path: string, text: string): Promise<void> {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    await writeFile(draft, text);
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw failure(path, error);
  }
}

function seatNamed(text: string, { game, names }: GameFile): Seat {
  const { seats } = shapeOf(game.rules);
  const isIt = (name: string | null): boolean => name?.toLowerCase() === text.toLowerCase();
  const seat = seats.find((one) => isIt(one) || isIt(seatName(one))) ?? seats.find((one) => isIt(names[one]));
  if (seat) return seat;
  throw new InvalidArgumentError(
    `--seat: expected ${seats.join(', ')} or the name of a player in the file, got ${quote(text)}`,
  );
}

function findingsIn({ game }: GameFile): Finding[] {
  const [records, decisions] = [recordsOf(game), decisionsOf(game)];
  const progress = process.stderr.isTTY && decisions.length > 0 ? showProgress(decisions.length, 'actions') : null;
  const findings = decisions.map((decision) => {
    const finding = assess(records[decision.hand], decision);
    progress?.step();
    return finding;
  });
  progress?.end();
  return findings;
}

async function review(path: string, { json, game, seat, annotate }: Flags): Promise<void> {
  speak(() => ENGLISH);
  const { match, file } = await open(path, game);
  if (match.isMatchFile && annotate !== undefined) await checkKeepsMatch(path, annotate);
  const seats = seat === undefined ? shapeOf(file.game.rules).seats : [seatNamed(seat, file)];
  const findings = findingsIn(file);
  if (annotate !== undefined) {
    const noted = [...seats, ...file.coached];
    await save(
      annotate,
      writeEgn(
        file,
        notesOf(
          findings.filter((finding) => noted.includes(finding.seat)),
          file.game.isForPoints,
        ),
      ),
    );
  }
  if (json) console.log(JSON.stringify({ games: match.games.length, ...jsonReport(file, findings, seats) }));
  else console.log(textReport(file, findings, seats));
}

export const command = new Command('review')
  .description('review a game in Euchre Game Notation: accuracy, mistakes, luck and play')
  .argument('<file>', 'an .egn file, an .emn match file, or - for standard input')
  .option('--json', 'print the report as one line of JSON')
  .option('--game <n>', 'which game of a match file, counted from 1', wholeNumber(1, 99_999))
  .option('--seat <seat>', "report on one seat: N, E, S, W or a player's name (default: all)")
  .option('--annotate <file>', "write the game there, with the coach's notes in place of any earlier ones")
  .action(review);
