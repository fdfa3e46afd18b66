/** Settle it: any position, entered by hand or read from the address, and what each choice in it is worth. */
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messagesOf } from '../../../text/messages.ts';
import { shortCardInSentence } from '../../../text/words.ts';
import { settings } from '../../data/settings.ts';
import { back, route as currentRoute, go, type Route, type ScreenProps } from '../../platform/router.ts';
import { askCoach } from '../../platform/workers.ts';
import { lazy } from '../../ui/lazy.tsx';
import { Page } from '../../ui/Page.tsx';
import { addressOf, type Reading, readAddress } from './address.ts';
import { Deck, Hand, type Picking } from './Cards.tsx';
import { blankDraft, type Draft } from './draft.ts';
import { type Line, lineOf } from './line.ts';
import { Setup } from './Setup.tsx';
import { Steps } from './Steps.tsx';
import { VerdictPanel } from './VerdictPanel.tsx';
import './settle.css';

const t = messagesOf('settle');

const PlayOut = lazy(async () => (await import('./PlayOut.tsx')).PlayOut);

/**
 * Unlike the address, its draft keeps the actions that a change has made impossible, in case the next one restores
 * them. What was wrong with the link is shown until the first change.
 */
interface State extends Reading {
  /** The address that this was read from, or written to. */
  readonly route: Route;
  readonly line: Line | null;
  readonly picking: Picking | null;
  readonly openStep: number | null;
}

function stateAt(route: Route): State {
  const reading = readAddress(route, settings.peek().rules);
  const line = lineOf(reading.draft);
  return { ...reading, route, line, picking: line ? null : 'next', openStep: null };
}

function Problems({ problems }: { problems: readonly string[] }): JSX.Element {
  return (
    <div class="settle-problems" role="alert">
      <h2 class="settle-question">{t('damaged')}</h2>
      {problems.map((problem) => (
        <p key={problem}>{problem}</p>
      ))}
    </div>
  );
}

export function SettleScreen({ route }: ScreenProps): JSX.Element {
  const [edited, setState] = useState<State>();
  const state = useMemo(() => (edited?.route === currentRoute.peek() ? edited : stateAt(route)), [edited, route]);
  const { draft, line, problems, standIn, picking, openStep } = state;
  const entry = useRef<HTMLDivElement>(null);
  const set = (change: Partial<State>): void => setState({ ...state, ...change });

  // The coach's worker is fetched and started while the cards are being chosen.
  useEffect(() => void askCoach(async () => {}), []);

  /** The address is replaced, so Back leaves the screen however much was changed. */
  function edit(changed: Draft, rest: Partial<State> = {}): void {
    const changedLine = lineOf(changed);
    const address = addressOf(changed, changedLine);
    if (address !== location.hash) go(address, { replace: true });
    const stillPicking = changedLine ? picking : 'next';
    setState({
      route: currentRoute.peek(),
      draft: changed,
      line: changedLine,
      problems: [],
      picking: stillPicking,
      openStep: null,
      ...rest,
    });
  }
  function onCards(changed: Draft, next: Picking | null): void {
    // The deck is about to go, and the focus with it.
    if (!next) entry.current?.querySelector<HTMLElement>(':checked')?.focus({ preventScroll: true });
    edit(changed, { picking: next });
  }

  const seed = route.query.get('play');
  if (seed && line?.state === 'decision') return <PlayOut key={seed} view={line.view} seed={seed} onLeave={back} />;

  const clear = (draft.hand.length > 0 || draft.upCard) && (
    <button type="button" class="button" onClick={() => edit(blankDraft(draft.rules))}>
      {t('clear')}
    </button>
  );
  const hand = (
    <Hand
      draft={draft}
      position={line?.position}
      picking={picking}
      onPick={(to) => set({ picking: line ? to : (to ?? 'next') })}
    />
  );
  return (
    <Page title={t('title')} actions={clear} above={hand} wide>
      {problems.length > 0 && <Problems problems={problems} />}
      {standIn && <p class="muted">{t('standIn', { card: shortCardInSentence(standIn) })}</p>}
      <div class="settle">
        <div ref={entry} class="stack">
          {picking && <Deck draft={draft} picking={picking} onChange={onCards} />}
          <Setup draft={draft} onChange={edit} />
          {line && (
            <Steps
              draft={draft}
              line={line}
              open={openStep}
              onOpen={(index) => set({ openStep: index })}
              onChange={edit}
            />
          )}
        </div>
        {line?.state === 'decision' ? (
          <VerdictPanel
            draft={draft}
            line={line}
            isAside={picking !== null || openStep !== null || problems.length > 0}
            onGoOn={() => set({ openStep: line.view.actions.length })}
          />
        ) : (
          <p class="settle-waiting muted">{t(`waiting.${line?.state ?? 'cards'}`)}</p>
        )}
      </div>
    </Page>
  );
}
