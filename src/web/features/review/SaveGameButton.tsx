import type { JSX } from 'preact';
import type { GameFile } from '../../../egn/read.ts';
import { rulesWithoutEgn } from '../../../egn/ruleset.ts';
import { writeEgn } from '../../../egn/write.ts';
import type { Seat } from '../../../rules/seats.ts';
import { notesOf } from '../../../text/coach.ts';
import { messagesOf } from '../../../text/messages.ts';
import { problemText } from '../../../text/problems.ts';
import { ruleName } from '../../../text/rules.ts';
import { listOf } from '../../../text/words.ts';
import { download } from '../../platform/download.ts';
import { notify } from '../../ui/Notices.tsx';
import type { Analysis } from './analysis.ts';
import type { ReviewedGame } from './reviewed-game.ts';

const t = messagesOf('files');
const review = messagesOf('review');

const NAME_LENGTH = 60;

/** Only letters and digits, which every system allows in a name. */
function nameOf({ title, date }: GameFile): string {
  const words = `${title ?? 'euchre'} ${date?.slice(0, 10) ?? ''}`.slice(0, NAME_LENGTH).match(/[\p{L}\p{N}]+/gu);
  return `${words?.join('-') ?? 'euchre'}.egn`;
}

interface SaveProps extends Pick<ReviewedGame, 'file' | 'refusal'> {
  readonly analysis: Analysis;
  /** The seat whose decisions get the coach's notes. Any that the file has on other seats are written anew too. */
  readonly seat: Seat;
}

async function save({ file, refusal, analysis, seat }: SaveProps): Promise<void> {
  if (!file)
    return notify('saved', review('cannotSave', { why: refusal ? problemText(refusal) : '' }), { problem: true });
  const seats = [seat, ...file.coached];
  const ending = await analysis.finish(seats);
  if (ending === 'stopped') return notify('saved', t('notSaved'));
  const notes = notesOf(
    analysis.findings.peek().filter((finding) => seats.includes(finding.seat)),
    analysis.records[0].isForPoints,
  );
  download(nameOf(file), [writeEgn(file, ending === 'done' ? notes : undefined)]);
  if (ending === 'failed') notify('saved', t('savedWithoutNotes'), { problem: true });
  const lost = rulesWithoutEgn(file.game.rules);
  if (lost.length > 0) {
    notify('rulesLeftOut', t('rulesLeftOut', { count: lost.length, rules: listOf(lost.map(ruleName)) }));
  }
}

export function SaveGameButton(props: SaveProps): JSX.Element {
  const { awaited } = props.analysis;
  const isWaiting = awaited.value.length > 0;
  return (
    <button
      type="button"
      class="button"
      aria-disabled={isWaiting}
      onClick={() => awaited.peek().length === 0 && save(props)}
    >
      {t(isWaiting ? 'waitingToSave' : 'save')}
    </button>
  );
}
