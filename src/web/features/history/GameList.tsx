import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messagesOf } from '../../../text/messages.ts';
import { listOf } from '../../../text/words.ts';
import { type Day, leadOf } from '../../data/day.ts';
import { loadDays } from '../../data/history.ts';
import { valueOr } from '../../data/problems.ts';
import { isMainGame, type Summary } from '../../data/summary.ts';
import { paths } from '../../platform/paths.ts';
import { kindOf, opponentsName } from './kinds.ts';
import { accuracyIn } from './stats.ts';

const t = messagesOf('history');

const FIRST_SHOWN = 8;
const MORE_SHOWN = 50;

function verdictOf(game: Summary): string {
  const accuracy = accuracyIn(game);
  if (accuracy !== undefined) return t('accurate', { share: accuracy / 100 });
  return game.accuracy === undefined ? t('review') : t('oldAccurate', { share: game.accuracy / 100 });
}

/** A daily deal is played against the expert's score on the same cards, and not to beat the table. */
function resultOf({ us, them, score = [us, them], teams }: Summary, day?: Day): { outcome: string; text: string } {
  if (teams) {
    const tallies = teams.map((names, at) => ({ names: listOf(names), points: score[at] }));
    const texts = tallies.sort((a, b) => b.points - a.points).map((tally) => t('tally', tally));
    return { outcome: 'shared', text: texts.join(' · ') };
  }
  const lead = day ? leadOf(day) : us - them;
  const outcome = lead === 0 ? 'tied' : lead > 0 ? 'won' : 'lost';
  const text = day
    ? t(`daily.${outcome}`, { by: Math.abs(lead) })
    : t(`outcome.${outcome}`, { score: score.join('–') });
  return { outcome, text };
}

function Row({ game, day, showsKind }: { game: Summary; day?: Day; showsKind: boolean }): JSX.Element {
  const { id, names = [], finishedAt, usedUndo, usedHints, hadStandIn, isShared } = game;
  const { outcome, text } = resultOf(game, day);
  return (
    <li>
      <a class={`history-game ${outcome}`} href={paths.review(id)}>
        <span>
          <span class="row">
            <b>{text}</b>{' '}
            {!isShared && <span>{names.length > 0 ? t('with', { names: listOf(names) }) : opponentsName(game)}</span>}
          </span>{' '}
          <span class="row muted">
            <span>{t('dateAndTime', { when: new Date(finishedAt) })}</span>{' '}
            {showsKind && <span class="history-mark">{kindOf(game)}</span>}{' '}
            {isShared && <span class="history-mark">{t('shared')}</span>}{' '}
            {(usedUndo || usedHints) && (
              <span class="history-mark">
                {t('aided', {
                  aid: usedUndo && usedHints ? 'both' : usedUndo ? 'undo' : 'hints',
                  isRatable: isMainGame(game),
                })}
              </span>
            )}{' '}
            {hadStandIn && <span class="history-mark">{t('hadStandIn')}</span>}
          </span>
        </span>{' '}
        <span class="history-verdict">{verdictOf(game)}</span>
      </a>
    </li>
  );
}

/** Each game leads to its review. */
export function GameList({ games }: { games: readonly Summary[] }): JSX.Element {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const [days, setDays] = useState<readonly Day[]>([]);
  useEffect(() => void loadDays().then((found) => setDays(valueOr(found, []))), [games]);
  const showsKind = games.some((game) => !isMainGame({ ...game, isShared: false }));
  return (
    <section class="stack">
      <h2>{t('games')}</h2>
      <ul class="history-games">
        {games.slice(0, shown).map((game) => (
          <Row key={game.id} game={game} day={days.find(({ gameId }) => gameId === game.id)} showsKind={showsKind} />
        ))}
      </ul>
      {shown < games.length && (
        <button type="button" class="button" onClick={() => setShown(shown + MORE_SHOWN)}>
          {t('older')}
        </button>
      )}
    </section>
  );
}
