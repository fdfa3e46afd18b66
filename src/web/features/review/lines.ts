/** Another way that a hand might have gone: one of the file's own lines, or another action that the bots play out. */
import { useEffect, useMemo, useState } from 'preact/hooks';
import { playedOut, retryFrom } from '../../../coach/retry.ts';
import { lineOf } from '../../../egn/lines.ts';
import type { Note } from '../../../egn/notes.ts';
import { currentRecord, recordsOf } from '../../../rules/game.ts';
import { legalActions } from '../../../rules/legal.ts';
import { type HandRecord, replay } from '../../../rules/record.ts';
import { seededRandom } from '../../../search/random.ts';
import { askBot } from '../../platform/workers.ts';
import type { Step } from './place.ts';
import type { ReviewedGame } from './reviewed-game.ts';

export interface Line {
  readonly source: 'file' | 'bots';
  /** From the deal on. */
  readonly record: HandRecord;
  /** How many actions it shares with the hand that was played. */
  readonly shared: number;
  readonly notes: readonly Note[];
  /** Whether cards that the record leaves out were dealt at random. */
  readonly isInvented?: boolean;
}

/** Fixed, so that an address always shows the same line. */
const SEED = 1;

export function fileLine({ file, game }: ReviewedGame, hand: number, index: number): Line | null {
  const line = file && lineOf(file, hand, index);
  if (!line) return null;
  const record = { ...recordsOf(game)[hand], kitty: undefined, ...line.hand };
  return { source: 'file', record, shared: line.shared, notes: line.notes };
}

async function botsLine({ game }: ReviewedGame, { hand, done }: Step, wanted: string): Promise<Line | null> {
  const shared = Math.max(done - 1, 0);
  const retry = retryFrom(game, hand, shared, seededRandom(String(SEED)));
  const action = retry && legalActions(replay(currentRecord(retry.game))).find((one) => one === wanted);
  if (!retry || !action) return null;
  const record = await playedOut(retry.game, action, (view) => askBot(view, 'expert', SEED));
  return { source: 'bots', record, shared, notes: [], isInvented: retry.isInvented };
}

/** `name` is the number of a line in the file, from 1, or the action to take in place of the one that led to `step`. */
export function useLine(reviewed: ReviewedGame, step: Step, name: string): Line | 'waiting' | 'absent' | 'failed' {
  const asked = useMemo(
    async () => (/^\d+$/.test(name) ? fileLine(reviewed, step.hand, Number(name) - 1) : botsLine(reviewed, step, name)),
    [reviewed, step, name],
  );
  const [answer, setAnswer] = useState<{ asked: unknown; line: Line | 'absent' | 'failed' }>();
  useEffect(() => {
    let isCurrent = true;
    void asked
      .then((line) => line ?? ('absent' as const))
      .catch(() => 'failed' as const)
      .then((line) => isCurrent && setAnswer({ asked, line }));
    return () => {
      isCurrent = false;
    };
  }, [asked]);
  return answer?.asked === asked ? answer.line : 'waiting';
}
