/**
 * A draft in the address, as `paths.settle` spells it. Reading keeps whatever it can, and names the rest.
 *
 *     #/settle/JD-AH-9H-AC-TS?up=QH&seat=3&rules=stickTheDealer&after=pass.order.discard-x.KS.9S&score=6-7
 */

import { type Action, parseAction } from '../../../rules/actions.ts';
import { type Card, UNSEEN } from '../../../rules/cards.ts';
import { EuchreError, quote } from '../../../rules/error.ts';
import { parseRules, type Rules } from '../../../rules/options.ts';
import type { Score } from '../../../rules/seats.ts';
import { HAND_SIZE, shapeOf } from '../../../rules/shape.ts';
import { messagesOf } from '../../../text/messages.ts';
import { actionName, shortCard } from '../../../text/words.ts';
import { type Path, paths } from '../../platform/paths.ts';
import type { Route } from '../../platform/router.ts';
import {
  blankDraft,
  type Draft,
  dealerOf,
  highestScore,
  isPossibleScore,
  ME,
  scoreByTeam,
  withRules,
} from './draft.ts';
import { isBlind, type Line, lineOf, TAKEN_COUNT, withStandIn } from './line.ts';
import { readCards } from './typed-cards.ts';

const t = messagesOf('settle');

/** The first few say enough of a link that is past saving. */
const MOST_PROBLEMS = 4;
/** What a sentence leaves on the end of a link. */
const PUNCTUATION = /[\s\p{P}>]+$/u;

/** It holds the actions that are possible and not implied, or all of them while there are no cards to judge by. */
export function addressOf(draft: Draft, line: Line | null, play?: string): Path {
  const actions = line ? line.view.actions.slice(0, line.given) : draft.actions;
  const kitty = line ? line.view.kitty : draft.taken;
  const view = {
    ...draft,
    score: scoreByTeam(draft),
    seat: ME,
    dealer: dealerOf(draft),
    hands: { [ME]: draft.hand },
    kitty,
    actions,
  };
  return paths.settle(view, play);
}

class Reader {
  readonly problems: string[] = [];
  readonly #query: URLSearchParams;

  constructor(query: URLSearchParams) {
    this.#query = query;
  }

  /** Mail programs sometimes leave `&amp;` for `&`. */
  field(name: string): string {
    return (this.#query.get(name) ?? this.#query.get(`amp;${name}`) ?? '').replace(PUNCTUATION, '');
  }

  list(name: string): string[] {
    return this.field(name).split('.').filter(Boolean);
  }

  /** Notes a problem, and goes on with a stand-in. */
  instead<T>(problem: string, value: T): T {
    this.problems.push(problem);
    return value;
  }

  cards(text: string, rules: Rules, most: number): Card[] {
    const { cards, problems } = readCards(text, rules, most);
    this.problems.push(...problems);
    return cards;
  }
}

function readRules(link: Reader): Rules {
  let rules: Rules = {};
  for (const item of link.list('rules')) {
    const [key, value] = item.split('-');
    try {
      rules = parseRules({ ...rules, [key]: value === undefined || Number(value) || value });
    } catch (error) {
      if (!(error instanceof EuchreError)) throw error;
      link.problems.push(t('problem.rule', { text: quote(item) }));
    }
  }
  return rules;
}

/** A whole number from 1 to `most`. */
function readNumber(link: Reader, name: 'seat' | 'hand', most: number): number {
  const text = link.field(name);
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  return link.instead(t(`problem.${name}`, { text: quote(text), isMissing: !text, most }), 1);
}

function readScore(link: Reader, rules: Rules): Score {
  const text = link.field('score');
  const { noPoints } = shapeOf(rules);
  const score = /^\d+([-–]\d+)+$/.test(text) ? text.split(/[-–]/).map(Number) : [];
  const facts = { text: quote(text), isMissing: !text, count: noPoints.length, most: highestScore(rules) };
  if (score.length !== noPoints.length) return link.instead(t('problem.score', facts), noPoints);
  return isPossibleScore(rules, score) ? score : link.instead(t('problem.highScore', facts), score);
}

function readActions(link: Reader): Action[] {
  const actions: Action[] = [];
  for (const item of link.list('after')) {
    const words = item.replaceAll('-', ' ').replace(/\bx\b/gi, UNSEEN);
    const action = parseAction(words) ?? parseAction(`play ${words}`);
    if (!action) return link.instead(t('problem.notStep', { step: actions.length + 1, text: quote(item) }), actions);
    actions.push(action);
  }
  return actions;
}

export interface Reading {
  readonly draft: Draft;
  readonly problems: readonly string[];
  /** The card that was made up for a discard which the link does not name. */
  readonly standIn?: Card;
}

/** `ownRules` are for an address that holds no position. */
export function readAddress({ parts, query }: Route, ownRules: Rules): Reading {
  if (parts.length === 0 && !query.has('seat') && !query.has('up'))
    return { draft: blankDraft(ownRules), problems: [] };
  const link = new Reader(query);
  const rules = readRules(link);
  const hand = link.cards(parts.join(' '), rules, HAND_SIZE);
  const upCard = link.cards(link.field('up'), rules, 1).at(0);
  const isTwice = upCard !== undefined && hand.includes(upCard);
  if (isTwice) link.problems.push(t('problem.twice', { card: shortCard(upCard) }));
  const read: Draft = {
    rules,
    hand,
    upCard: isTwice ? undefined : upCard,
    seat: readNumber(link, 'seat', shapeOf(rules).seats.length),
    handsPlayed: rules.handsToPlay ? readNumber(link, 'hand', rules.handsToPlay) - 1 : 0,
    taken: link.cards(link.field('took'), rules, TAKEN_COUNT),
    actions: readActions(link),
    score: readScore(link, rules),
  };
  const filled = withStandIn(read);
  const draft = withRules(filled ?? read, rules);

  if (hand.length > 0 && draft.hand.length < HAND_SIZE && !isBlind(draft)) {
    link.problems.push(t('problem.fewCards', { count: hand.length }));
  }
  if (hand.length === HAND_SIZE && !link.field('up')) link.problems.push(t('problem.noUpCard'));
  const dropped = lineOf(draft)?.dropped ?? [];
  const kept = draft.actions.slice(0, draft.actions.length - dropped.length);
  if (dropped.length > 0) {
    link.problems.push(t('problem.impossible', { step: kept.length + 1, action: actionName(dropped[0]) }));
  }
  const problems = [...new Set(link.problems)].slice(0, MOST_PROBLEMS);
  return { draft: { ...draft, actions: kept }, problems, standIn: filled?.hand.at(-1) };
}
