import type { JSX } from 'preact';
import { LEVELS } from '../../rules/levels.ts';
import { BOT_PAIRS, botAt, PAIR_NAMES } from '../../table/cast.ts';
import { messagesOf } from '../../text/messages.ts';
import { levelName, listOf } from '../../text/words.ts';
import { changeSettings, settings } from '../data/settings.ts';
import { Choice } from './fields.tsx';
import { PairFaces, Portrait } from './portraits/Portrait.tsx';
import './bot-levels.css';

const t = messagesOf('setup');

export function BotLevels(): JSX.Element {
  const { partner, opponents } = settings.value;
  return (
    <>
      <div class="bot-partner">
        <Portrait face={botAt('N', partner)} />
        <Choice
          label={t('partner', { name: botAt('N', partner) })}
          options={LEVELS}
          value={partner}
          show={levelName}
          onChange={(level) => changeSettings({ partner: level })}
        />
      </div>
      <div class="bot-pairs">
        <Choice
          label={t('opponents')}
          options={BOT_PAIRS}
          value={opponents}
          show={(pair) => (
            <>
              <PairFaces {...PAIR_NAMES[pair]} />
              <b>{t('bots', { level: pair })}</b> {listOf(Object.values(PAIR_NAMES[pair]))}
            </>
          )}
          onChange={(pair) => changeSettings({ opponents: pair })}
        />
      </div>
    </>
  );
}
