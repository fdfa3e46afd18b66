import type { JSX } from 'preact';
import { LANGUAGE_TAGS, LANGUAGES } from '../../../text/languages.ts';
import { messagesOf } from '../../../text/messages.ts';
import { ruleName, ruleSentence, withRule } from '../../../text/rules.ts';
import { CARD_BACKS, changeSettings, FELTS, PACES, settings } from '../../data/settings.ts';
import { paths } from '../../platform/paths.ts';
import { BotLevels } from '../../ui/BotLevels.tsx';
import { CardFace } from '../../ui/cards/CardFace.tsx';
import { Choice, Select, Switch } from '../../ui/fields.tsx';
import { hasHaptics } from '../../ui/haptics.ts';
import { KeptAside } from '../../ui/KeptAside.tsx';
import { Page } from '../../ui/Page.tsx';
import { Profile } from '../../ui/Profile.tsx';
import './settings.css';

const t = messagesOf('settings');
const app = messagesOf('app');

const SAMPLE_CARDS = ['JC', 'TD', 'AH', 'QS', '?'] as const;

type Switchable =
  | 'sound'
  | 'remarks'
  | 'phrases'
  | 'tapTwice'
  | 'playForced'
  | 'largeIndex'
  | 'fourColour'
  | 'dealNext'
  | 'shortcuts'
  | 'haptics';

function Toggle({ name }: { name: Switchable }): JSX.Element {
  const onChange = (on: boolean): void => changeSettings({ [name]: on });
  return (
    <Switch label={t(`name.${name}`)} about={t(`about.${name}`)} checked={settings.value[name]} onChange={onChange} />
  );
}

function Swatch({ colour, of }: { colour: string; of: 'felt' | 'card-back' }): JSX.Element {
  return (
    <>
      <span class="settings-swatch" {...{ [`data-${of}`]: colour }} />
      {t('colour', { colour })}
    </>
  );
}

function Look(): JSX.Element {
  return (
    <section class="section">
      <h2>{t('look')}</h2>
      <div class="felt settings-sample">
        {SAMPLE_CARDS.map((card) => (
          <CardFace key={card} card={card} />
        ))}
      </div>
      <Toggle name="largeIndex" />
      <Toggle name="fourColour" />
      <Choice
        long
        label={t('felt')}
        options={FELTS}
        value={settings.value.felt}
        show={(colour) => <Swatch colour={colour} of="felt" />}
        onChange={(felt) => changeSettings({ felt })}
      />
      <Choice
        long
        label={t('cardBack')}
        options={CARD_BACKS}
        value={settings.value.cardBack}
        show={(colour) => <Swatch colour={colour} of="card-back" />}
        onChange={(cardBack) => changeSettings({ cardBack })}
      />
    </section>
  );
}

function NextGame(): JSX.Element {
  const { rules } = settings.value;
  return (
    <section class="section">
      <h2>{t('nextGame')}</h2>
      <BotLevels />
      <Switch
        label={ruleName('stickTheDealer')}
        about={ruleSentence('stickTheDealer', rules)}
        checked={rules.stickTheDealer ?? false}
        onChange={(on) => changeSettings({ rules: withRule(rules, 'stickTheDealer', on) })}
      />
      <a class="button" href={paths.new()}>
        {t('allRules')}
      </a>
    </section>
  );
}

export function SettingsForm(): JSX.Element {
  return (
    <>
      {/* First, as it is looked for by someone who cannot read the rest. */}
      <Select
        label={t('language')}
        about={t('modelTranslated')}
        options={['auto', ...LANGUAGE_TAGS]}
        value={settings.value.language}
        show={(tag) => (tag === 'auto' ? t('automatic') : LANGUAGES[tag])}
        onChange={(language) => changeSettings({ language })}
      />
      <section class="section">
        <h2>{t('you')}</h2>
        <Profile />
      </section>
      <section class="section">
        <h2>{t('atTheTable')}</h2>
        <Choice
          label={t('pace')}
          options={PACES}
          value={settings.value.pace}
          show={(pace) => t('paceName', { pace })}
          onChange={(pace) => changeSettings({ pace })}
        />
        <Toggle name="sound" />
        <Toggle name="remarks" />
        <Toggle name="phrases" />
        {hasHaptics() && <Toggle name="haptics" />}
        <Toggle name="tapTwice" />
        <Toggle name="playForced" />
        <Toggle name="dealNext" />
        <Toggle name="shortcuts" />
      </section>
      <Look />
      <NextGame />
      <KeptAside />
    </>
  );
}

export function SettingsScreen(): JSX.Element {
  return (
    <Page title={t('title')}>
      <SettingsForm />
      <a class="button quiet" href={paths.credits()}>
        {app('credits')}
      </a>
    </Page>
  );
}
