/** What `referee`, `bot`, `solve` and `advise` share: one JSON object a line in, one a line out. */
import { once } from 'node:events';
import pLimit from 'p-limit';
import { type Line, linesOf, MAX_LINE_BYTES, TOO_LONG } from '../arena/lines.ts';
import { badInput, EuchreError, quote } from '../rules/error.ts';
import type { HandRecord } from '../rules/record.ts';

/** Answers gather for this long at most: quick ones then share a write, and slow ones still leave at once. */
const GATHER_MS = 2;
/** How far the answers may run ahead of a batch that was handed over. */
const MAX_WAITING_WRITES = 256;

/** Takes a line's JSON as it comes: the library's functions check what they are given. */
type Answer = (input: HandRecord) => object;

export interface Replies {
  /** A line of output for each of `count` lines of input. */
  readonly text: string;
  readonly count: number;
  readonly hasError: boolean;
}

/** Has a batch answered elsewhere, or returns undefined to leave it to this thread. */
type HandOver = (lines: readonly Line[]) => Promise<Replies> | undefined;

function parseLine(line: Line): HandRecord {
  if (line === TOO_LONG) throw badInput('line', `longer than the limit of ${MAX_LINE_BYTES / 1024} KiB`);
  try {
    return JSON.parse(line);
  } catch {
    throw badInput('line', line.includes('\0') ? 'not UTF-8 text (is it UTF-16?)' : `not valid JSON: ${quote(line)}`);
  }
}

/** Answers the lines in order, and stops early once `due`, a time of `performance.now`, has passed. */
export function repliesTo(lines: readonly Line[], answer: Answer, due = Number.POSITIVE_INFINITY): Replies {
  const replies = { text: '', count: 0, hasError: false };
  for (const line of lines) {
    let reply: object;
    try {
      reply = answer(parseLine(line));
    } catch (error) {
      reply = error instanceof EuchreError ? { error: error.message, code: error.code } : { error: String(error) };
      replies.hasError = true;
    }
    replies.text += `${JSON.stringify(reply)}\n`;
    replies.count++;
    if (performance.now() >= due) break;
  }
  return replies;
}

function* gathered(lines: readonly Line[], answer: Answer): Generator<Replies> {
  for (let next = 0; next < lines.length; ) {
    const replies = repliesTo(lines.slice(next), answer, performance.now() + GATHER_MS);
    next += replies.count;
    yield replies;
  }
}

async function write({ text, hasError }: Replies): Promise<void> {
  if (hasError) process.exitCode = 1;
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** Answers each line of standard input, in order. An error is answered too, and makes the exit code 1. */
export async function answerLines(answer: Answer, handOver?: HandOver): Promise<void> {
  const inTurn = pLimit(1);
  let written: Promise<void> | undefined;
  for await (const lines of linesOf(process.stdin)) {
    const handedOver = handOver?.(lines);
    for (const replies of handedOver ? [handedOver] : gathered(lines, answer)) {
      // Replies that nothing holds up are written before the next are worked out.
      const isFirst = !handedOver && inTurn.activeCount + inTurn.pendingCount === 0;
      written = inTurn(async () => write(await replies));
      if (isFirst || inTurn.pendingCount > MAX_WAITING_WRITES) await written;
    }
  }
  await written;
}
