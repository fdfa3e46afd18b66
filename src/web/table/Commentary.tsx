/** The table for the ear and the hand: words for a screen reader, sounds, and pulses. */

import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { messagesOf } from '../../text/messages.ts';
import { playSound, type Sound } from '../platform/sound.ts';
import { pulse } from '../ui/haptics.ts';
import { isPlayingOn, newsOf, outcomeOf, recapOf, resultLine, spoken } from './narration.ts';
import { packetsIn } from './pace.ts';
import type { Shown } from './playback.ts';
import { finishingAt, isLastResult, scoreAt } from './scene.ts';
import { isCheered, seatingOf, tally } from './seating.ts';
import { undoNote, wordingOf } from './wording.ts';

const t = messagesOf('table');

/** Enough that a slow voice does not lose a line before it reads it. */
const LINES_KEPT = 16;

function soundOf({ scene, state }: Shown): Sound | null {
  const { turns, trick, tricks } = scene.position;
  const outcome = scene.beat === 'result' ? outcomeOf(scene.position) : null;
  if (outcome && isCheered(outcome.scorers, seatingOf(state))) return outcome.kind === 'made' ? 'scored' : 'flourish';
  if (outcome) return outcome.scorers.length === 0 ? 'gather' : 'conceded';
  if (scene.beat === 'turn' && tricks.length > 0 && trick.length === 0) return 'gather';
  const last = turns.at(-1);
  if (last?.action === 'pass') return null;
  return !last || ['play', 'discard', 'give'].includes(last.phase) ? 'card' : 'bid';
}

function sound(shown: Shown): void {
  if (shown.jumped) return;
  if (shown.scene.beat === 'deal') {
    for (let packet = 0; packet < packetsIn(shown.scene.position.shape); packet++)
      playSound('deal', packet * shown.timing.packet);
    return;
  }
  const heard = soundOf(shown);
  if (heard) playSound(heard);
}

function linesOf({ scene, state, jumped }: Shown): string[] {
  const seating = seatingOf(state);
  const outcome = scene.beat === 'result' && outcomeOf(scene.position);
  const score = scoreAt(scene, state);
  const result = outcome ? [resultLine(outcome, seating), t('said.score', { score: tally(score, seating) })] : [];
  if (outcome && isPlayingOn(scene.position.rules, score)) result.push(t('result.playOn'));
  const recap = jumped ? recapOf(scene.position, seating) : null;
  return recap ?? [...newsOf(scene, seating), ...result];
}

interface Log {
  readonly seat: Shown['state']['seat'];
  readonly count: number;
  readonly lines: string[];
}

interface CommentaryProps {
  readonly shown: Shown;
  readonly lesson?: string;
  readonly remark?: string;
  /** Whatever the table is now saying to the player. */
  readonly asked: string;
}

export function Commentary({ shown, lesson, remark, asked }: CommentaryProps): JSX.Element {
  const { scene, state, ready, automatic, counting, timing } = shown;
  const [log, setLog] = useState<Log>({ seat: state.seat, count: 0, lines: [] });
  // What was said to one seat may name its cards, and a shared device goes on to another.
  const kept = ({ seat, lines }: Log): string[] => (seat === state.seat ? lines : []);
  const say = (news: string[]): void =>
    setLog((last) => ({
      seat: state.seat,
      count: last.count + news.length,
      lines: [...kept(last), ...news].slice(-LINES_KEPT),
    }));
  // What the table does by itself is told once, where it shows for as long as it lasts.
  const doing = automatic || finishingAt(scene, state) ? wordingOf(shown).line : '';
  const count = { seconds: timing.reading / 1000, isLast: isLastResult(scene, state) };
  useLayoutEffect(() => say([...undoNote(shown), ...linesOf(shown)]), [scene]);
  useLayoutEffect(() => say(doing ? [spoken(doing)] : []), [doing]);
  useLayoutEffect(() => say(counting ? [t('said.counting', count)] : []), [counting]);
  useLayoutEffect(() => say(remark ? [remark] : []), [remark]);
  useLayoutEffect(() => say(lesson ? [spoken(lesson)] : []), [lesson]);
  useLayoutEffect(() => say(asked ? [spoken(asked)] : []), [asked]);
  // After the frame, so that opening the audio device never delays it.
  useEffect(() => sound(shown), [scene]);
  useEffect(() => {
    if (ready && scene.beat === 'turn') pulse('turn');
  }, [scene, ready]);
  return (
    <div class="visually-hidden" role="log" aria-live="polite">
      {kept(log).map((line, index) => (
        <p key={log.count - log.lines.length + index}>{line}</p>
      ))}
    </div>
  );
}
