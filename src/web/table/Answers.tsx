/** A bot's answers to "Why did you…?": each call or card of a hand, with the cards as they lay then. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { allyIn } from '../../coach/ally.ts';
import type { Explanation, Question } from '../../coach/explain.ts';
import { upTo } from '../../coach/known.ts';
import { unpractisedAt } from '../../coach/practice.ts';
import { type Action, partsOf } from '../../rules/actions.ts';
import { allyOf, type Position, tricksLost, tricksWon } from '../../rules/position.ts';
import { type HandRecord, replay } from '../../rules/record.ts';
import type { Seat } from '../../rules/seats.ts';
import { type View, viewOf } from '../../rules/view.ts';
import { messagesOf } from '../../text/messages.ts';
import { statementText, verdictText } from '../../text/why.ts';
import { actionName } from '../../text/words.ts';
import { botSeed, levelAt, playersOf, type SoloGame } from '../data/solo-game.ts';
import { askCoach } from '../platform/workers.ts';
import { Choice } from '../ui/fields.tsx';
import { Icon } from '../ui/Icon.tsx';
import { choiceName, Odds } from '../ui/Odds.tsx';
import { Portrait } from '../ui/portraits/Portrait.tsx';
import { Signed } from '../ui/Signed.tsx';
import { spoken } from './narration.ts';
import { RecalledCard } from './Recall.tsx';
import { faceOf, labelledName, nameOf, person, type Seating, seatingOf } from './seating.ts';
import { sortHand } from './sort.ts';
import { seatsToAsk } from './whom-to-ask.ts';
import './answers.css';

const t = messagesOf('why');
const hint = messagesOf('hint');

/** Of a long list of choices, the odds show this many, and any other that is spoken of. */
const BEST_SHOWN = 3;

interface AnswersProps {
  readonly solo: SoloGame;
  /** One of its finished hands. */
  readonly record: HandRecord;
  /** At a table whose bots play every hand as if at 0–0, what they are given in place of their view. */
  blind?(view: View): View;
}

interface Moment {
  /** Just before the action, as the bot knew it. */
  readonly position: Position;
  readonly played: Action;
  readonly bot: Seat;
  readonly seating: Seating;
}

function questionsOf({ record, blind = (view) => view }: AnswersProps, bot: Seat): Question[] {
  return replay(record).turns.flatMap(({ seat, action }, index) =>
    seat === bot ? [{ view: blind(viewOf(upTo(record, index), seat)), played: action }] : [],
  );
}

function whenText({ phase, tricks }: Position): string {
  return t('when', { phase, trick: tricks.length + 1 });
}

function ChoiceLabel({ position, played, bot, isDecision }: Moment & { isDecision: boolean }): JSX.Element {
  const role = { isDealer: position.dealer === bot };
  const isExchange = position.phase !== 'play' && partsOf(played).cards.length > 0;
  return (
    <>
      <span aria-hidden="true">
        <Signed text={(isExchange ? actionName : choiceName)(played, role)} />
        {isDecision && <sup>★</sup>}
      </span>
      <span class="visually-hidden">
        {whenText(position)}, {spoken(actionName(played, role))}
        {isDecision && `, ${t('decision')}`}
      </span>
    </>
  );
}

function settingOf({ position, bot, seating }: Moment): string {
  const { contract, dealer, tricks } = position;
  if (!contract) return t('bidding', person(dealer, seating));
  const { hasPartners } = position.shape;
  const side = hasPartners ? bot : contract.maker;
  const [ours, theirs] = [tricksWon(position, side), tricksLost(position, side)];
  const count = hasPartners ? t('tricks', { ours, theirs }) : hint('makersTricks', { won: ours, lost: theirs });
  const made = t('playing', { ...person(contract.maker, seating), trump: contract.trump, alone: contract.alone });
  return tricks.length > 0 ? `${made} ${count}` : made;
}

function Cards(moment: Moment): JSX.Element {
  const { position, played, bot, seating } = moment;
  const { contract, phase, trick, upCard } = position;
  const trump = contract?.trump ?? partsOf(played).trump ?? undefined;
  const onTable = contract
    ? trick.map(({ seat, card }) => ({ card, label: nameOf(seat, seating) }))
    : [{ card: upCard, label: t(phase === 'call' ? 'turnedDown' : 'upCard') }];
  return (
    <div class="answer-cards">
      <div class="answer-table">
        {onTable.map(({ card, label }) => (
          <figure key={card}>
            <RecalledCard card={card} trump={contract?.trump} small />
            <figcaption>{label}</figcaption>
          </figure>
        ))}
        <p>
          <b>{whenText(position)}</b> {settingOf(moment)}
        </p>
      </div>
      <ul class="answer-hand" aria-label={t('held', { name: nameOf(bot, seating) })}>
        {sortHand(position.hands[bot], trump).map((card, index) => (
          <li key={index} aria-current={partsOf(played).cards.includes(card) || undefined}>
            <RecalledCard card={card} trump={trump} small />
          </li>
        ))}
      </ul>
    </div>
  );
}

function Answer({ answer, isBlind, ...moment }: Moment & { answer: Explanation; isBlind: boolean }): JSX.Element {
  const { position, played, bot, seating } = moment;
  const { statements, odds, coach } = answer;
  const isBesideYou = !position.shape.hasPartners && allyOf(position, bot) === seating.seat;
  const ally = isBesideYou ? 'you' : allyIn(position, bot);
  const speaker = { name: nameOf(bot, seating), isDealer: position.dealer === bot, ally } as const;
  const { verb, alone } = partsOf(played);
  const said = statements.map((statement) => statementText(statement, played, speaker)).join(' ');
  const verdict = verdictText(answer, speaker).join(' ');
  const spokenOf = [played, ...statements.flatMap(({ rivals = [] }) => rivals)];
  const options = (odds ?? coach?.options)?.filter(({ action }, at) => at < BEST_SHOWN || spokenOf.includes(action));
  return (
    <div class="answer">
      <header>
        <Portrait face={faceOf(bot, seating)} />
        <div>
          <h3>{t('question', { verb, alone, ...speaker })}</h3>
          <p class="muted">{t('shows', { name: labelledName(bot, seating) })}</p>
        </div>
      </header>
      <p class="answer-words" aria-hidden="true">
        <Signed text={said} />
      </p>
      <p class="visually-hidden" role="status">
        {spoken(`${said} ${verdict}`)}
      </p>
      <Cards {...moment} />
      {options && (
        <section class="answer-odds">
          <h4>{t(odds ? 'ownOdds' : 'coachOdds', speaker)}</h4>
          <Odds options={options} played={played} isDealer={speaker.isDealer} unpractised={unpractisedAt(position)} />
          {isBlind && <p class="muted">{t('asAtStart')}</p>}
        </section>
      )}
      {verdict && (
        <p class="answer-coach" aria-hidden="true">
          <Icon name="bulb" />
          <span>
            <Signed text={verdict} />
          </span>
        </p>
      )}
    </div>
  );
}

function AnswersOf(props: AnswersProps & Pick<Moment, 'bot' | 'seating'>): JSX.Element {
  const { solo, blind, bot, seating } = props;
  const [questions] = useState(() => questionsOf(props, bot));
  const [answers, setAnswers] = useState<readonly Explanation[] | 'failed' | null>(null);
  const [chosen, choose] = useState(0);
  useEffect(() => {
    askCoach((coach) => coach.explainAll(questions, { level: levelAt(solo, bot), seed: botSeed(solo) })).then(
      (given) => {
        setAnswers(given.answers);
        choose(given.first);
      },
      () => setAnswers('failed'),
    );
  }, []);

  const name = nameOf(bot, seating);
  if (!answers || answers === 'failed') return <p role="status">{t(answers ?? 'thinking', { name })}</p>;
  const moments = questions.map(({ view, played }) => ({ position: replay(view), played, bot, seating }));
  return (
    <div class="answers stack">
      <Choice
        label={t('choose', { name })}
        options={[...moments.keys()]}
        value={chosen}
        show={(index) => <ChoiceLabel {...moments[index]} isDecision={answers[index].coach !== null} />}
        onChange={choose}
      />
      <small class="muted" aria-hidden="true">
        {t('starred')}
      </small>
      <Answer {...moments[chosen]} answer={answers[chosen]} isBlind={Boolean(blind)} />
    </div>
  );
}

/** In cutthroat either bot may be asked, and one who defended beside the player comes first. */
export function Answers(props: AnswersProps): JSX.Element {
  const { solo, record } = props;
  const [position, seating] = [replay(record), seatingOf({ ...solo, players: playersOf(solo) })];
  const bots = seatsToAsk(position, solo.seat);
  const [bot, choose] = useState(bots.find((seat) => seat === allyOf(position, solo.seat)) ?? bots[0]);
  return (
    <div class="stack">
      {bots.length > 1 && (
        <Choice
          label={hint('whom')}
          options={bots}
          value={bot}
          show={(seat) => nameOf(seat, seating)}
          onChange={choose}
        />
      )}
      <AnswersOf key={bot} {...props} bot={bot} seating={seating} />
    </div>
  );
}
