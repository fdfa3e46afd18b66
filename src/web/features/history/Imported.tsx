/** All that an import changed, or left alone, with a way to choose otherwise. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messagesOf } from '../../../text/messages.ts';
import { listOf } from '../../../text/words.ts';
import { dateOfGame, isDate, noonOf } from '../../data/day.ts';
import { type ImportReport, replaceSave, type SaveNews } from '../../data/import.ts';
import { changeSettings, type Settings, settingsFrom } from '../../data/settings.ts';
import { shownScore } from '../../data/solo-game.ts';

const t = messagesOf('history');
const labels = messagesOf('settings');

interface OfferProps {
  readonly text: string;
  readonly label: string;
  readonly done: string;
  run(): unknown;
}

function Offer({ text, label, done, run }: OfferProps): JSX.Element {
  const [isTaken, setTaken] = useState(false);
  async function take(): Promise<void> {
    await run();
    setTaken(true);
  }
  return (
    <li>
      <p>{isTaken ? done : text}</p>
      {!isTaken && (
        <button type="button" class="button" onClick={take}>
          {label}
        </button>
      )}
    </li>
  );
}

function SaveLine({ news }: { news: SaveNews }): JSX.Element {
  const { slot, solo, outcome } = news;
  if (outcome === 'conflict') {
    const words = {
      text: t('save.conflict', { score: shownScore(solo).join('–') }),
      label: t('takeSave'),
      done: t('tookSave'),
    };
    return <Offer {...words} run={() => replaceSave(news)} />;
  }
  const date = dateOfGame(solo);
  const game = slot === 'daily' && isDate(date) ? t('dailyOf', { date: noonOf(date) }) : t('gameIn', { slot });
  return <li>{t(`save.${outcome}`, { game })}</li>;
}

type Switch = Exclude<
  { [K in keyof Settings]-?: Settings[K] extends boolean ? K : never }[keyof Settings],
  'offerLesson' | 'faceUp'
>;

/** A switch goes by its label in Settings. */
function settingName(key: keyof Settings): string {
  const isSwitch = typeof settingsFrom({})[key] === 'boolean';
  return t('settingName', { key, label: isSwitch ? labels(`name.${key as Switch}`) : '' });
}

export function Imported({ report }: { report: ImportReport }): JSX.Element {
  const { games, knownGames, days, nights, hasProgress, lost, saves, replacedSettings } = report;
  // These are no settings to the player.
  const settings = (Object.keys(replacedSettings) as (keyof Settings)[]).filter(
    (key) => key !== 'offerLesson' && key !== 'faceUp',
  );
  return (
    <ul class="history-imported" ref={(list) => list?.scrollIntoView({ block: 'nearest' })}>
      <li>{t('imported', { added: games, known: knownGames })}</li>
      {days > 0 && <li>{t('importedDays', { count: days })}</li>}
      {nights > 0 && <li>{t('importedNights', { count: nights })}</li>}
      {hasProgress && <li>{t('importedProgress')}</li>}
      {lost > 0 && <li class="history-lost">{t('importLost', { count: lost })}</li>}
      {saves.map((news) => (
        <SaveLine key={`${news.outcome} ${news.solo.id}`} news={news} />
      ))}
      {settings.length > 0 && (
        <Offer
          text={t('importedSettings', { count: settings.length, names: listOf(settings.map(settingName)) })}
          label={t('keepSettings')}
          done={t('keptSettings')}
          run={() => changeSettings(replacedSettings)}
        />
      )}
    </ul>
  );
}
