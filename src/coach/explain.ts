/**
 * Why a bot did what it did. The bot is asked again, with the view and the seed that it had, so the motives and the
 * figures are its own. The coach's opinion is kept apart from them.
 *
 *     const { statements, coach } = explain({ view, played: 'pass' }, { level: 'hard', seed });
 */
import { maxBy } from '../bots/best.ts';
import { chooseMove } from '../bots/choose.ts';
import { sparesMaker } from '../bots/cutthroat.ts';
import { type ActionValue, valuesOf } from '../bots/evaluate.ts';
import type { Evaluation } from '../bots/expert/levels.ts';
import { EQUAL } from '../bots/expert/manners.ts';
import { netPointsByFate } from '../bots/learned/outcomes.ts';
import type { Motive, MotiveFacts } from '../bots/motive.ts';
import { type Situation, situationOf } from '../bots/situation.ts';
import { type Action, partsOf } from '../rules/actions.ts';
import { bowerOf, isSeen } from '../rules/cards.ts';
import type { Level } from '../rules/levels.ts';
import { onSameSide } from '../rules/position.ts';
import type { View } from '../rules/view.ts';
import { compared, type Option } from './advice.ts';
import { type Effect, effectsOf } from './effect.ts';
import { isFault } from './grades.ts';
import { bidOf } from './reasons/bid.ts';
import { noChoice, reasonsFor } from './reasons/reason.ts';
import { type Judgement, judge } from './review.ts';

/** One sentence of a bot's answer: a motive, what it held, what its move did, or what told in its figures. */
export interface Statement extends MotiveFacts {
  readonly code:
    | Motive['code']
    | Effect['code']
    | ('changed' | 'holding' | 'holdingAtNoTrump' | 'longerIn')
    | ('likelierToScore' | 'march' | 'morePoints' | 'gameFirst' | 'edge');
  readonly trumps?: number;
  readonly aces?: number;
  readonly bowers?: 'none' | 'right' | 'left' | 'both';
  readonly withUpCard?: boolean;
  readonly role?: 'bidding' | 'making' | 'defending';
}

/** All that the bot has to say. */
interface Account {
  readonly statements: readonly Statement[];
  /** The bot's own, the best first. Null where it went by none. */
  readonly odds: readonly Option[] | null;
}

export interface Explanation extends Account {
  readonly played: Action;
  /** Null where the choice made no difference. */
  readonly coach: Judgement | null;
}

export interface Question {
  /** Just as the bot was given it. */
  readonly view: View;
  readonly played: Action;
}

export interface Bot {
  readonly level: Level;
  readonly seed: number;
}

/** The least gaps that are worth a mention: in the chance of scoring, and in points. */
const TELLING = { scores: 0.02, points: 0.05 };

/** The motives that speak of the choices compared, and not of the cards. */
const MANNERS: readonly Motive['code'][] = ['first', 'cheapest', 'dearest'];

/** The hand under the trump that was called, or for a pass, under the one that the reasons speak of. */
function holdingOf(situation: Situation, played: Action, reasons: readonly Statement[]): Statement {
  const ofBid = reasons.filter(({ code }) => code !== 'longerIn');
  const spokenOf = ofBid.map(({ suit, rivals }) => suit ?? (rivals && partsOf(rivals[0]).trump)).find(Boolean);
  const parts = { ...partsOf(played), trump: partsOf(played).trump ?? spokenOf ?? null };
  const { trump: suit, trumps, aces, cards } = bidOf(situation, parts, parts);
  if (suit === 'NT') return { code: 'holdingAtNoTrump', aces };
  const [first, second] = trumps.flatMap((card) => bowerOf(card, suit) ?? []);
  const bowers = second ? 'both' : (first ?? 'none');
  return {
    code: 'holding',
    suit,
    trumps: trumps.length,
    aces,
    bowers,
    withUpCard: cards.length > situation.hand.length,
  };
}

/** The worse actions, the best first. A call is measured against not making it, rather than against making it alone. */
function rivalsOf(move: Evaluation, values: readonly ActionValue[]): ActionValue[] {
  const spokenOf = [move.action, ...move.motives.flatMap(({ rivals = [] }) => rivals)];
  const worthOf = (action: Action): number => move.estimates.find((one) => one.action === action)?.worth ?? 0;
  const worse = values.filter(({ action }) => !spokenOf.includes(action) && worthOf(action) < worthOf(move.action));
  return worse.filter(({ action }) => action !== `${move.action} alone` || worse.length === 1);
}

/** Which of its figures put an action ahead of its rival. */
function gainOver(situation: Situation, own: ActionValue, rival: ActionValue): Statement {
  const { position, seat } = situation;
  const { contract } = position;
  const role = !contract ? 'bidding' : onSameSide(position, seat, contract.maker) ? 'making' : 'defending';
  const by = (code: Statement['code']): Statement => ({ code, role, rivals: [rival.action] });
  const [scores, points] = [own.scores - rival.scores, own.points - rival.points];
  if (scores <= -TELLING.scores && sparesMaker(situation)) return by('spareMaker');
  // A bid's worth follows from its points and the score alone. A card's is partly the net's opinion.
  if (points <= -TELLING.points && !contract) return by('gameFirst');
  // Once a card is all that is chosen, the points that do not come from making or euchring come from a march.
  const isCard = contract && partsOf(own.action).cards.length > 0;
  const [euchred, made] = isCard ? netPointsByFate(position, contract, seat) : [];
  const fromMarch = isCard ? points - scores * Math.abs(made - euchred) : 0;
  if (points >= TELLING.points && fromMarch > points / 2) return by('march');
  if (scores >= TELLING.scores) return by('likelierToScore');
  return by(points >= TELLING.points ? 'morePoints' : 'edge');
}

/** What a card does, or the suit that a pass leaves open. */
function factsOf(situation: Situation, view: View, action: Action): Statement[] {
  const { contract, phase } = situation.position;
  const card = partsOf(action).cards.find(isSeen);
  if (contract && card) return effectsOf(situation, contract, card);
  if (phase !== 'order' || action !== 'pass') return [];
  const longer = reasonsFor(view, action, 'order').filter(({ code }) => code === 'betterSuit');
  return longer.map(({ suit, count }) => ({ code: 'longerIn', suit, trumps: count }));
}

/** What the move does comes first, and then what decided it. */
function weighed(situation: Situation, view: View, move: Evaluation): Account {
  // An action that manners put first is shown in its true place, behind any that the bot valued more.
  const best = maxBy(move.estimates, ({ action, worth }) => worth + (action === move.action ? EQUAL : 0));
  const odds = compared(valuesOf(move, best.action));
  const own = odds.find(({ action }) => action === move.action);
  const gains = own ? rivalsOf(move, odds).map((rival) => gainOver(situation, own, rival)) : [];
  // Where the runner-up was close, what matters is why not the first that was really worse.
  const telling = gains.filter(({ code }) => code !== 'edge');
  const tie = move.motives.findIndex(({ code }) => code === 'equals');
  const told = (telling.length > 0 || tie >= 0 ? telling : gains).slice(0, 1);
  // A rule of thumb that broke a tie already says what the move does.
  const rule = tie < 0 ? [] : move.motives.slice(tie + 1).filter(({ code }) => !MANNERS.includes(code));
  const rest = move.motives.filter((motive) => !rule.includes(motive));
  const news = told.filter(({ code }) => !move.motives.some((motive) => motive.code === code));
  return { statements: [...(rule.length > 0 ? rule : factsOf(situation, view, move.action)), ...news, ...rest], odds };
}

export function accountOf({ view, played }: Question, { level, seed }: Bot): Account {
  const move = chooseMove(view, level, seed);
  // A game that was saved by an earlier release was played by that release's bots.
  if (move.action !== played) return { statements: [{ code: 'changed', rivals: [move.action] }], odds: null };
  const situation = situationOf(view, seed);
  const { statements, odds } =
    'estimates' in move ? weighed(situation, view, move) : { statements: move.motives, odds: null };
  const isBid = ['order', 'call', 'jokerOrder', 'defend'].includes(situation.position.phase);
  if (!isBid || situation.legal.length === 1) return { statements, odds };
  return { statements: [holdingOf(situation, played, statements), ...statements], odds };
}

export function explain(question: Question, bot: Bot): Explanation {
  const { view, played } = question;
  const { statements, odds } = accountOf(question, bot);
  const coach = noChoice(view) ? null : judge([view], played);
  return { played, statements, odds: coach && odds, coach };
}

/** A fault comes first, then making trump, then the card that mattered most, then the pass that was nearest a call. */
function interestOf({ played, coach }: Explanation): number {
  if (!coach) return Number.NEGATIVE_INFINITY;
  if (isFault(coach.grade)) return 2 + coach.cost;
  const [best, next] = coach.options;
  if (played === 'pass') return next.win - best.win;
  return partsOf(played).cards.length === 0 ? 2 : best.win - next.win;
}

/** Answers for each of a bot's actions, and the index of the one that its partner would most want to hear. */
export function explainAll(asked: readonly Question[], bot: Bot): { answers: Explanation[]; first: number } {
  const answers = asked.map((question) => explain(question, bot));
  return { answers, first: answers.indexOf(maxBy(answers, interestOf)) };
}
