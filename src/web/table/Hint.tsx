import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { HintAdvice, Option } from '../../coach/advice.ts';
import { marginOf, unpractisedAt } from '../../coach/practice.ts';
import { replay } from '../../rules/record.ts';
import type { View } from '../../rules/view.ts';
import { chanceText, marginText, pointsText, reasonText } from '../../text/coach.ts';
import { messagesOf } from '../../text/messages.ts';
import { actionName, listOf, withMinus } from '../../text/words.ts';
import { paths } from '../platform/paths.ts';
import { askCoach } from '../platform/workers.ts';
import { choiceName } from '../ui/Odds.tsx';
import { Signed } from '../ui/Signed.tsx';
import type { HintProps } from './slots.ts';

const t = messagesOf('hint');
const coach = messagesOf('coach');

/** Every card of a hand, but only the likeliest of a dozen bids. */
const MOST_OPTIONS = 6;

function Advised({
  options: [best, ...others],
  reason,
  asides,
  isDealer,
}: HintAdvice & { isDealer: boolean }): JSX.Element {
  const namesOf = (options: readonly Option[]): string[] =>
    options.map(({ action }) => choiceName(action, { isDealer }));
  const same = namesOf(others.filter(({ isSame }) => isSame));
  const close = namesOf(others.filter(({ isSame, isWorse }) => !isSame && !isWorse));
  // Where all are the same, a reason is one that says so.
  const sentences = [
    reason && reasonText(reason),
    ...asides.map(reasonText),
    same.length > 0 &&
      !(reason && same.length === others.length) &&
      t('same', { choices: listOf(same), count: same.length }),
    close.length > 0 && t('tooClose', { choices: listOf(close) }),
  ].filter(Boolean);
  return (
    <>
      <h2>
        <Signed text={t('advice', { action: actionName(best.action, { isDealer }) })} />
      </h2>{' '}
      <p>
        <Signed text={sentences.join(' ')} />
      </p>
    </>
  );
}

/** The odds in a line or two, the best first, as a table of them would leave no room for the cards. */
function Chances({ options, view }: { options: readonly Option[]; view: View }): JSX.Element {
  const { isForPoints } = view;
  const unpractised = isForPoints ? null : unpractisedAt(replay(view));
  return (
    <>
      <ul class="hint-chances">
        <li class="muted">{t(isForPoints ? 'toScore' : 'toWin')}</li>
        {options
          .filter(({ action }, rank) => rank < MOST_OPTIONS || action === 'pass')
          .map(({ action, win, points, error, isSame }, rank) => (
            <li key={action}>
              <Signed text={choiceName(action, { isDealer: view.seat === view.dealer })} />{' '}
              {isForPoints ? pointsText(points) : chanceText(win)}
              {unpractised && rank > 0 && !isSame && <span class="muted"> {marginText(marginOf({ error }))}</span>}
              {!isForPoints && <span class="hint-points muted"> {withMinus(t('inPoints', { points }))}</span>}
            </li>
          ))}
      </ul>
      {unpractised && <p class="muted">{coach('unpractised', { unpractised })}</p>}
    </>
  );
}

/** What expert would do in the player's place, why, and how the other choices compare. */
export function Hint({ view, isShared, onSuggest }: HintProps): JSX.Element {
  const [advice, setAdvice] = useState<HintAdvice | 'failed' | null>(null);
  const question = JSON.stringify(view);
  useEffect(() => {
    let isWanted = true;
    setAdvice(null);
    askCoach((coach) => coach.advise(view)).then(
      (given) => {
        if (!isWanted) return;
        setAdvice(given);
        onSuggest(given.options[0].action);
      },
      () => isWanted && setAdvice('failed'),
    );
    return () => {
      isWanted = false;
      onSuggest(null);
    };
  }, [question]);

  const isDealer = view.seat === view.dealer;
  const given = advice === 'failed' ? null : advice;
  return (
    <>
      <div class="hint-words" role="status">
        {given ? <Advised {...given} isDealer={isDealer} /> : <p>{t(advice ? 'failed' : 'thinking')}</p>}
      </div>
      {given && (
        <div class="hint-foot">
          {!isShared && <a href={paths.settle(view)}>{t('settle')}</a>}
          {given.options.length > 1 && <Chances options={given.options} view={view} />}
        </div>
      )}
    </>
  );
}
