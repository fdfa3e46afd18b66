import type { JSX } from 'preact';
import { messagesOf } from '../../../text/messages.ts';
import { changeSettings, settings } from '../../data/settings.ts';
import { paths } from '../../platform/paths.ts';
import { go } from '../../platform/router.ts';
import { BotLevels } from '../../ui/BotLevels.tsx';
import { Page } from '../../ui/Page.tsx';
import { PlayersPicker, RulesPicker } from '../../ui/RulesPicker.tsx';
import { PeoplePicker } from './PeoplePicker.tsx';

const t = messagesOf('setup');

export function NewGameScreen(): JSX.Element {
  return (
    <Page title={t('newGame')}>
      <PlayersPicker rules={settings.value.rules} onChange={(rules) => changeSettings({ rules })} />
      <PeoplePicker />
      <BotLevels />
      <RulesPicker rules={settings.value.rules} onChange={(rules) => changeSettings({ rules })} />
      <div class="sheet-foot">
        <button type="button" class="button primary" onClick={() => go(paths.play({ new: true }), { replace: true })}>
          {t('deal')}
        </button>
      </div>
    </Page>
  );
}
