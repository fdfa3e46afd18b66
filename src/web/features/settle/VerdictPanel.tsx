import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { randomSeed } from '../../../rules/deal.ts';
import { messagesOf } from '../../../text/messages.ts';
import { go } from '../../platform/router.ts';
import { Signed } from '../../ui/Signed.tsx';
import { addressOf } from './address.ts';
import type { Draft } from './draft.ts';
import type { Line } from './line.ts';
import { ShareDialog } from './ShareDialog.tsx';
import { useVerdict } from './use-verdict.ts';
import { headline, type Row, rowsOf, smallPrint, why } from './wording.ts';
import './verdict.css';

const t = messagesOf('settle');

const SEED_LENGTH = 8;

function Option({
  name,
  standing,
  chance,
  margin,
  points,
  shares,
  isByPoints,
}: Row & { isByPoints: boolean }): JSX.Element {
  return (
    <tbody>
      <tr>
        <th scope="rowgroup">
          <Signed text={name} /> {standing && <span class="settle-standing">{standing}</span>}
        </th>
        <td class={isByPoints ? undefined : 'settle-figure'}>
          {chance} {margin && <small class="settle-margin">{margin}</small>}
        </td>
        <td class={isByPoints ? 'settle-figure' : undefined}>{points}</td>
      </tr>
      <tr>
        <td colSpan={3}>
          <div class="settle-bar">
            {shares.map(
              ({ tone, percent }) => percent > 0 && <i key={tone} data-tone={tone} style={{ flexGrow: percent }} />,
            )}
          </div>
          <ul class="settle-shares">
            {shares.map(({ tone, label }) => (
              <li key={tone}>
                <i data-tone={tone} /> {label}
              </li>
            ))}
          </ul>
        </td>
      </tr>
    </tbody>
  );
}

interface VerdictProps {
  readonly draft: Draft;
  readonly line: Line;
  /** The player is busy higher up the page, which must then hold still. */
  readonly isAside: boolean;
  onGoOn(): void;
}

export function VerdictPanel({ draft, line, isAside, onGoOn }: VerdictProps): JSX.Element {
  const { view, position } = line;
  const answer = useVerdict(view);
  const verdict = answer === 'failed' ? null : answer;
  const isFinal = verdict?.progress === 1;
  const [isSharing, setSharing] = useState(false);
  const words = useRef<HTMLDivElement>(null);
  const playOut = (): void => go(addressOf(draft, line, randomSeed().slice(0, SEED_LENGTH)));
  const rows = verdict ? rowsOf(verdict, position) : [];
  // In a game that is as good as over, only the points tell the choices apart.
  const isByPoints = rows.every(({ chance }) => chance === rows[0].chance);
  const hasFigures = verdict !== null;
  useEffect(() => {
    if (hasFigures && !isAside) words.current?.scrollIntoView({ block: 'nearest' });
  }, [hasFigures, isAside]);

  return (
    <section class="settle-verdict" aria-label={t('verdict')}>
      <div ref={words} class="settle-words">
        <h2>{verdict ? <Signed text={headline(verdict, position)} /> : t(answer ? 'failed' : 'thinking')}</h2>
        {verdict && (
          <p>
            <Signed text={why(verdict, position)} />
          </p>
        )}
        {answer === 'failed' && <p>{t('failedHelp')}</p>}
      </div>
      <p class="visually-hidden" role="status">
        {isFinal && t('announce', { verdict: headline(verdict, position) })}
      </p>
      {answer !== 'failed' && (
        <progress aria-label={t('progress')} value={verdict?.progress ?? 0} data-final={isFinal || undefined} />
      )}
      {verdict && (
        <>
          <table class="settle-options">
            <thead>
              <tr>
                <th scope="col">
                  <span class="visually-hidden">{t('choice')}</span>
                </th>
                <th scope="col">{t('chance')}</th>
                <th scope="col">{t('points')}</th>
              </tr>
            </thead>
            {rows.map((row) => (
              <Option key={row.name} {...row} isByPoints={isByPoints} />
            ))}
          </table>
          <p class="muted">{smallPrint(verdict, position)}</p>
        </>
      )}
      <button type="button" class="button" onClick={onGoOn}>
        {t('goOn')}
      </button>
      <div class="button-grid">
        <button type="button" class="button primary" onClick={playOut}>
          {t('playOut')}
        </button>
        <button type="button" class="button" onClick={() => setSharing(true)}>
          {t('share')}
        </button>
      </div>
      {isSharing && <ShareDialog draft={draft} line={line} verdict={verdict} onClose={() => setSharing(false)} />}
    </section>
  );
}
