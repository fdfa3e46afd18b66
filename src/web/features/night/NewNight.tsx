/** From a list of names to round one. A night that is repeated starts with the last one's people and choices. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nightAfter } from '../../../night/events.ts';
import { type Night, newNight, type PlayerId, placeOf, TABLE_SIZE } from '../../../night/night.ts';
import { repeated } from '../../../night/season.ts';
import { messagesOf } from '../../../text/messages.ts';
import { FormatFields, USUAL_FORMAT } from '../../night/FormatFields.tsx';
import { NamesField, useNames } from '../../night/NamesField.tsx';
import { roomText } from '../../night/PeopleTab.tsx';
import { beginRound } from '../../night/planning.ts';
import { byName, nameOf } from '../../night/wording.ts';
import { paths } from '../../platform/paths.ts';
import { go } from '../../platform/router.ts';
import { Switch } from '../../ui/fields.tsx';
import { keepNewNight, localDesk } from './local-desk.ts';

const t = messagesOf('night');
const room = messagesOf('room');

function thoseWhoCame({ players, rounds }: Night): PlayerId[] {
  return [...players.keys()].filter(
    (player) => players[player].isHere || rounds.some((round) => placeOf(round, player)),
  );
}

export function NewNight({ last = newNight(USUAL_FORMAT) }: { last?: Night }): JSX.Element {
  const { hasBots, isDuplicate, ...hallFormat } = last.format;
  const [format, setFormat] = useState(hallFormat);
  const [coming, setComing] = useState(thoseWhoCame(last));
  const [isBusy, setBusy] = useState(false);
  const draft = useNames(coming.map((player) => nameOf(last, player)));
  const count = coming.length + draft.names.length;
  const size = roomText(count, format);
  // On a phone, the form's foot covers the choice of rounds.
  const summary = count < TABLE_SIZE ? size : t('new.summary', { room: size, rounds: format.rounds });
  const isRepeat = last.players.length > 0;

  async function start(): Promise<void> {
    setBusy(true);
    const night = nightAfter({ ...repeated(last, coming), format }, { type: 'entered', names: draft.names });
    const kept = await keepNewNight(night);
    await beginRound(localDesk(kept));
    go(paths.night(kept.id), { replace: true });
    scrollTo(0, 0);
  }

  return (
    <>
      {isRepeat ? (
        <section class="stack">
          <h2>{t('new.coming')}</h2>
          <div class="night-people">
            {byName(last, last.players.keys()).map((player) => (
              <Switch
                key={player}
                label={nameOf(last, player)}
                checked={coming.includes(player)}
                onChange={(isOn) => setComing(isOn ? [...coming, player] : coming.filter((other) => other !== player))}
              />
            ))}
          </div>
        </section>
      ) : (
        <p>
          {t('new.about')} <a href={paths.room()}>{room('instead')}</a>
        </p>
      )}
      <NamesField label={t(isRepeat ? 'new.newcomers' : 'new.names')} draft={draft} lines={isRepeat ? 2 : 6} />
      <section class="section">
        <FormatFields format={format} onChange={setFormat} />
      </section>
      <div class="sheet-foot night-start">
        <p role="status">{draft.problem ? t('new.mend') : summary}</p>
        <button
          type="button"
          class="button primary"
          disabled={isBusy || count < TABLE_SIZE || !!draft.problem}
          onClick={start}
        >
          {isBusy ? t('seating') : t('round.start', { round: 1 })}
        </button>
      </div>
    </>
  );
}
