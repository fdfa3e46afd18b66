/** How many of the players are people at this device, and who. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shapeOf } from '../../../rules/shape.ts';
import { isSameName, parseName } from '../../../table/name.ts';
import { MAX_NAME_LENGTH } from '../../../table/protocol.ts';
import { messagesOf } from '../../../text/messages.ts';
import { changeSettings, type Sharing, settings } from '../../data/settings.ts';
import { seatingIn } from '../../table/lineup.ts';
import { labelledName, teamsOf } from '../../table/seating.ts';
import { Choice, TextField } from '../../ui/fields.tsx';
import { chosenName, NOT_SHARING, nextGame } from '../../ui/next-game.ts';
import './people.css';

const t = messagesOf('setup');
const home = messagesOf('home');
const table = messagesOf('table');

function change(changes: Partial<Sharing>): void {
  changeSettings({ sharing: { ...(settings.value.sharing ?? NOT_SHARING), ...changes } });
}

function NameField({ index }: { index: number }): JSX.Element {
  const [text, setText] = useState(chosenName(index));
  const name = parseName(text);
  const earlier = Array.from({ length: index }, (_, other) => chosenName(other));
  const isTaken = name !== undefined && earlier.some((other) => isSameName(name, other));
  const problem = text.trim() && !name ? t('badName', { limit: MAX_NAME_LENGTH }) : isTaken ? t('sameName') : undefined;
  function type(typed: string): void {
    setText(typed);
    const later = settings.value.sharing?.names.slice(index + 1) ?? [];
    change({ names: [...earlier, parseName(typed) ?? '', ...later] });
  }
  return (
    <TextField kind="name" label={home('person', { number: index + 1 })} {...{ problem }} value={text} onInput={type} />
  );
}

/** "Ann and Cy play against Bob and June (bot)." */
function Partnerships(): JSX.Element {
  const seating = seatingIn(nextGame());
  const [ours, theirs] = teamsOf(seating).map((team) => {
    const seats = seating.shape.clockwiseFrom('S').filter((seat) => seating.shape.teamOf(seat) === team);
    const [one, other] = seats.map((seat) => labelledName(seat, seating));
    return table('pair', { one, other });
  });
  return <p>{t('partnerships', { ours, theirs })}</p>;
}

export function PeoplePicker(): JSX.Element {
  const { rules, sharing = NOT_SHARING } = settings.value;
  const { seats, hasPartners } = shapeOf(rules);
  const counts = seats.map((_, index) => index + 1);
  const count = Math.min(sharing.count, seats.length);
  return (
    <div class="stack">
      <Choice
        label={t('people')}
        options={counts}
        value={count}
        show={(option) => t('peopleCount', { count: option })}
        onChange={(option) => change({ count: option })}
      />
      {count > 1 && (
        <>
          <p class="muted">{t('sharing')}</p>
          <div class="people-names">
            {counts.slice(0, count).map((number) => (
              <NameField key={number} index={number - 1} />
            ))}
          </div>
          {hasPartners && count === 2 && (
            <Choice
              label={t('twoAre')}
              options={['partners', 'opponents'] as const}
              value={sharing.arePartners ? 'partners' : 'opponents'}
              show={(option) => t(`as.${option}`)}
              onChange={(option) => change({ arePartners: option === 'partners' })}
            />
          )}
          {hasPartners && <Partnerships />}
        </>
      )}
    </div>
  );
}
