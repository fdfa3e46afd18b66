/** The organiser's screen, over any desk. Each of its views has an address, so a reload or a second window finds it. */
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messagesOf } from '../../text/messages.ts';
import { type NightView, type Path, paths } from '../platform/paths.ts';
import { go } from '../platform/router.ts';
import { Confirmation } from '../ui/Confirmation.tsx';
import { Page } from '../ui/Page.tsx';
import type { DeskProps } from './desk.ts';
import { FormatFields } from './FormatFields.tsx';
import { PeopleTab } from './PeopleTab.tsx';
import { PrintTab } from './PrintTab.tsx';
import { type Invitation, Projector } from './Projector.tsx';
import { ReseatOffer } from './Reseating.tsx';
import { RoundTab } from './RoundTab.tsx';
import { CsvButton, linesOf, Standings } from './Standings.tsx';
import { titleOf } from './wording.ts';
import './night.css';

const t = messagesOf('night');

const TABS = ['round', 'standings', 'people', 'print', 'options'] as const satisfies readonly NightView[];

interface OrganiserProps extends DeskProps {
  /** From the address. Anything unknown is the round, or the standings once the night is over. */
  readonly view: string | undefined;
  readonly invitation?: Invitation;
  /** Buttons beside the title. */
  readonly actions?: ComponentChildren;
  /** What lies on the felt, over the tabs. */
  readonly above?: ComponentChildren;
  /** The id under which this device keeps the night, so that it can be repeated. */
  readonly keptAs?: string;
  /** More buttons under the options. */
  readonly options?: ComponentChildren;
  pathTo(view: NightView): Path;
}

function Options({
  desk,
  children,
  onEnded,
}: DeskProps & { children: ComponentChildren; onEnded(): void }): JSX.Element {
  const { format, rounds, isOver } = desk.night.value;
  const [draft, setDraft] = useState<typeof format>();
  const [isAsking, setAsking] = useState(false);
  async function save(): Promise<void> {
    if (draft && (await desk.send({ type: 'formatted', format: draft }))) setDraft(undefined);
  }
  async function end(): Promise<void> {
    if (await desk.send({ type: 'ended', isOver: true })) onEnded();
  }
  return (
    <>
      <FormatFields format={draft ?? format} begun={rounds.length} onChange={setDraft} />
      {draft && (
        <div class="sheet-foot">
          <button type="button" class="button primary" onClick={save}>
            {t('save')}
          </button>
        </div>
      )}
      <section class="section">
        <div class="row">
          <button
            type="button"
            class="button"
            onClick={() => (isOver ? desk.send({ type: 'ended', isOver: false }) : setAsking(true))}
          >
            {t(isOver ? 'options.reopen' : 'round.finish')}
          </button>
          {children}
        </div>
      </section>
      {isAsking && (
        <Confirmation step={t('round.finish')} onConfirm={end} onClose={() => setAsking(false)}>
          <p>{t('options.finishAbout')}</p>
        </Confirmation>
      )}
    </>
  );
}

export function Organiser(props: OrganiserProps): JSX.Element {
  const { desk, view, pathTo } = props;
  const night = desk.night.value;
  if (view === 'projector') return <Projector night={night} invitation={props.invitation} />;
  const tab = TABS.find((one) => one === view) ?? (night.isOver ? 'standings' : 'round');
  const show = (one: NightView): void => go(pathTo(one), { replace: true });
  const actions = (
    <div class="night-actions">
      {props.actions}
      <a class="button" href={pathTo('projector')}>
        {t('projector')}
      </a>
    </div>
  );
  const repeat = props.keptAs && (
    <a class="button" href={paths.nights('new', { like: props.keptAs })}>
      {t('options.repeat')}
    </a>
  );
  const above = (
    <>
      {props.above}
      <nav class="night-tabs" aria-label={t('tabs')}>
        {TABS.map((one) => (
          <button key={one} type="button" class="button quiet" aria-current={one === tab} onClick={() => show(one)}>
            {t(`tab.${one}`)}
          </button>
        ))}
      </nav>
    </>
  );
  return (
    <Page wide title={titleOf(night)} actions={actions} above={above}>
      {(tab === 'round' || tab === 'print') && <ReseatOffer desk={desk} />}
      {tab === 'round' && <RoundTab desk={desk} onEnded={() => show('standings')} />}
      {tab === 'standings' && (
        <>
          <Standings night={night} />
          <div class="row">
            <CsvButton
              title={titleOf(night)}
              lines={linesOf(night)}
              parts={night.rounds.map((_, at) => t('roundNumber', { round: at + 1 }))}
            />
            {night.isOver && repeat}
            {night.isOver && (
              <a class="button" href={paths.nights('season')}>
                {t('season')}
              </a>
            )}
          </div>
        </>
      )}
      {tab === 'people' && (
        <>
          <PeopleTab desk={desk} />
          {/* At the foot, it comes into sight without moving the switch that was just pressed. */}
          <div class="sheet-foot night-offer">
            <ReseatOffer desk={desk} />
          </div>
        </>
      )}
      {tab === 'print' && <PrintTab desk={desk} />}
      {tab === 'options' && (
        <Options desk={desk} onEnded={() => show('standings')}>
          {repeat}
          {props.options}
        </Options>
      )}
    </Page>
  );
}
