/** Several nights added up. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { seasonStandings } from '../../../night/season.ts';
import { messagesOf } from '../../../text/messages.ts';
import { dateOf } from '../../data/day.ts';
import type { KeptNight } from '../../data/nights.ts';
import { CsvButton, StandingsTable } from '../../night/Standings.tsx';
import { titleOf } from '../../night/wording.ts';
import { Choice, Switch } from '../../ui/fields.tsx';
import { keep } from './local-desk.ts';

const t = messagesOf('night');

const RANKINGS = ['total', 'mean'] as const;

export function Season({ all }: { all: readonly KeptNight[] }): JSX.Element {
  const [ranking, setRanking] = useState<(typeof RANKINGS)[number]>('total');
  const counted = all.filter(({ isOutOfSeason }) => !isOutOfSeason).reverse();
  const lines = seasonStandings(
    counted.map(({ night }) => night),
    ranking,
  ).map((one) => ({ ...one, parts: one.byNight }));
  const parts = counted.map(({ night, createdAt }) => `${titleOf(night)} ${dateOf(new Date(createdAt))}`);
  return (
    <>
      <Choice
        label={t('season.ranking')}
        options={RANKINGS}
        value={ranking}
        show={(one) => t(`season.${one}`)}
        onChange={setRanking}
      />
      {lines.length > 0 ? (
        <>
          <StandingsTable lines={lines} byMean={ranking === 'mean'} />
          <div class="row">
            <CsvButton title={t('season')} lines={lines} parts={parts} />
          </div>
        </>
      ) : (
        <p>{t('season.empty')}</p>
      )}
      <section class="section">
        <h2>{t('season.nights')}</h2>
        <p class="muted">{t('season.about')}</p>
        {all.map(({ id, night, createdAt, isOutOfSeason }) => (
          <Switch
            key={id}
            label={titleOf(night)}
            about={t('date', { date: createdAt })}
            checked={!isOutOfSeason}
            onChange={(isOn) => keep(id, (kept) => kept && { ...kept, isOutOfSeason: !isOn })}
          />
        ))}
      </section>
    </>
  );
}
