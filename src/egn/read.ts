/**
 * Reads a game in Euchre Game Notation (EGN). A file that cannot be read is an `EgnError`, which names the cause.
 *
 *     const { game, names, notes, warnings } = readGame(readMatch(await readFile('final.egn')), 1);
 *     standingOf(game).score;
 */
import { isSeen } from '../rules/cards.ts';
import { type Game, type GameHand, standingsOf } from '../rules/game.ts';
import { objectionTo } from '../rules/legal.ts';
import type { Rules } from '../rules/options.ts';
import type { Position } from '../rules/position.ts';
import { startOf } from '../rules/record.ts';
import { type BySeat, bySeat, type Seat } from '../rules/seats.ts';
import { shapeOf } from '../rules/shape.ts';
import { type Course, follow } from './course.ts';
import { plainText } from './decode.ts';
import { deduce } from './deduce.ts';
import { biddingOf, type EgnDocument, parseDocument } from './document.ts';
import type { Match } from './match.ts';
import { isCoachNote, type Note, readNotes } from './notes.ts';
import { EgnError, type Warning } from './problems.ts';
import { take } from './referee.ts';
import { readRuleset } from './ruleset.ts';
import { type Script, scriptOf } from './script.ts';

/** Marks the player who saved a game. The schema has no field for it, but lets a player carry any program's id. */
export const OWN_ID = { id: 'player', source: 'right-bower' } as const;

/** How the `gameId` of a daily deal begins. The format has no other way to say that a game is scored by its points. */
export const DAILY_ID = 'right-bower-daily-';

export interface GameFile {
  /** Holds `?` for each card that the file neither names nor proves. */
  readonly game: Game;
  readonly names: BySeat<string | null>;
  /** In the order of the score. */
  readonly teamNames: readonly string[] | null;
  /** Where the player sat whose game this is, if the file shows it. */
  readonly seat: Seat | null;
  readonly title: string | null;
  readonly description: string | null;
  readonly date: string | null;
  readonly notes: readonly Note[];
  /** The seats on whose decisions the file already has notes by our coach. */
  readonly coached: readonly Seat[];
  readonly warnings: readonly Warning[];
  /** The file itself in the current version's form, kept whole so that writing it back loses nothing. */
  readonly document: EgnDocument;
}

interface ReadDeal {
  readonly hand: GameHand;
  readonly notes: readonly Note[];
  readonly coached: readonly Seat[];
  readonly warnings: readonly Warning[];
}

/** The hand that a script describes, with the position at its end. */
export function handOf(script: Script): Course & { hand: GameHand } {
  const course = follow(script);
  const hand = deduce(script, course.position);
  // Cards that were worked out can show up a play that seemed legal without them.
  const position = hand.actions.reduce<Position>(
    (before, action) => take(before, action, script.deal),
    startOf({ ...hand, rules: script.rules }),
  );
  return { ...course, hand, position };
}

function isDealtAgain(deals: EgnDocument['deals'], index: number): boolean {
  return deals[index + 1]?.initialState.dealer === deals[index].initialState.dealer;
}

function readDeal({ deals }: EgnDocument, index: number, rules: Rules): ReadDeal {
  const script = scriptOf(deals[index], index + 1, rules);
  const { deal } = script;
  const course = handOf(script);
  let { hand, position } = course;

  // EGN has no call for a farmer's hand: it is a deal that breaks off in round one and is dealt again.
  if (isDealtAgain(deals, index) && !course.stop && !objectionTo(position, 'redeal')) {
    hand = { ...hand, actions: [...hand.actions, 'redeal'] };
    position = take(position, 'redeal', deal);
  }

  const warnings: Warning[] = script.kitty ? [] : [{ code: 'kittyIgnored', deal }];
  if (position.phase !== 'over') warnings.push(course.stop ?? { code: 'unfinished', deal });
  const notes = readNotes(deals[index], index, position);
  const coached = notes.filter(isCoachNote).flatMap(({ action }) => position.turns[action]?.seat ?? []);
  return { hand, notes, coached, warnings };
}

function isMarked(player: EgnDocument['metadata']['players'][number]): boolean {
  return typeof player === 'object' && !!player.playerIds?.some(({ source }) => source === OWN_ID.source);
}

/** What is odd about the game as a whole. Files are often excerpts or practice sets, so none of it is refused. */
function oddities(game: Game, { metadata: { finalScore, players } }: EgnDocument): Warning[] {
  const { seats, hasPartners } = shapeOf(game.rules);
  const standings = standingsOf(game);
  const warnings = game.hands.flatMap(({ dealer }, index): Warning[] => {
    const { nextDealer } = standings[index];
    return nextDealer && nextDealer !== dealer ? [{ code: 'dealerOutOfTurn', deal: index + 1 }] : [];
  });
  const ended = standings.findIndex(({ winner }) => winner !== null);
  if (ended >= 0 && ended < game.hands.length) warnings.push({ code: 'afterTheEnd', deal: ended + 1 });
  const played = standings[game.hands.length].score;
  if (finalScore && String(finalScore) !== String(played))
    warnings.push({ code: 'finalScore', stated: finalScore, played });
  if (!hasPartners && !players.some(isMarked)) warnings.push({ code: 'ownScoring', players: seats.length });
  return warnings;
}

/** EGN has no setting for it, but the deals can show that each one passed out was made again by its dealer. */
function redealsPassed({ deals }: EgnDocument, rules: Rules): boolean {
  const allPasses = 2 * shapeOf(rules).seats.length;
  const again = deals.slice(0, -1).flatMap(({ phases }, index) => {
    const isPassedOut = biddingOf(phases)?.calls.filter((call) => call === 'Pass').length === allPasses;
    return isPassedOut ? [isDealtAgain(deals, index)] : [];
  });
  return again.length > 0 && !again.includes(false);
}

/** It has no setting of its own either, but a deal may break off at a listed hand that only this rule lets go. */
function showsAceNoFace({ deals }: EgnDocument, rules: Rules): boolean {
  return deals.some((deal, index) => {
    if (!isDealtAgain(deals, index)) return false;
    const { position, stop } = handOf(scriptOf(deal, index + 1, rules));
    const isListed = !stop && position.toAct && position.hands[position.toAct].every(isSeen);
    const underRule = { ...position, rules: { ...rules, aceNoFace: true } };
    return isListed && objectionTo(position, 'redeal') && !objectionTo(underRule, 'redeal');
  });
}

/** `farmers` allows either a redeal or an exchange with the kitty, and only the deals can show which was meant. */
function rulesOf(document: EgnDocument): Rules {
  const {
    metadata: { ruleset },
    deals,
  } = document;
  const exchanges = deals.flatMap(({ phases }) => biddingOf(phases)?.cardExchanges ?? []);
  const goesUnder = ruleset.farmers && exchanges.some(({ sender, receiver }) => (sender ?? receiver) === receiver);
  const rules = readRuleset(goesUnder ? { ...ruleset, go_under: true } : ruleset);
  return {
    ...rules,
    ...(redealsPassed(document, rules) && { redealPassed: true }),
    ...(showsAceNoFace(document, rules) && { aceNoFace: true }),
  };
}

/**
 * Our first release marked nobody. Its solo games are South's, and are known by their compass names and a time to the
 * millisecond. Any other game that it saved has the coach's notes on just the seat that was being reviewed.
 */
function ownSeat(
  { metadata: { players, title, date = '' } }: EgnDocument,
  seats: readonly Seat[],
  coached: readonly Seat[],
): Seat | null {
  const marked = players.findIndex(isMarked);
  if (marked >= 0) return seats[marked] ?? null;
  if (!title && String(players) === 'North,East,South,West' && /\.\d{3}Z$/.test(date)) return 'S';
  return coached.length === 1 ? coached[0] : null;
}

export function fileOfDocument(document: EgnDocument): GameFile {
  const { gameId, players, teamNames, title, description, date, initialScore } = document.metadata;
  const rules = rulesOf(document);
  const { seats } = shapeOf(rules);
  const deals = document.deals.map((_, index) => readDeal(document, index, rules));
  const game: Game = {
    rules,
    ...(initialScore.some((points) => points > 0) && { startScore: initialScore }),
    ...(gameId?.startsWith(DAILY_ID) && { isForPoints: true }),
    hands: deals.map(({ hand }) => hand),
  };
  const coached = seats.filter((seat) => deals.some((deal) => deal.coached.includes(seat)));
  const shown = (text = ''): string | null => plainText(text) || null;
  return {
    game,
    names: bySeat((seat) => {
      const player = players[seats.indexOf(seat)];
      return shown(typeof player === 'object' ? player.name : player);
    }),
    teamNames: teamNames?.every(shown) ? teamNames.map(plainText) : null,
    seat: ownSeat(document, seats, coached),
    title: shown(title),
    description: shown(description),
    date: shown(date),
    notes: deals.flatMap(({ notes }) => notes),
    coached,
    warnings: [...deals.flatMap(({ warnings }) => warnings), ...oddities(game, document)],
    document,
  };
}

/** Games are counted from 1. */
export function readGame({ games }: Match, game: number): GameFile {
  if (!(game - 1 in games)) throw new EgnError({ code: 'noSuchGame', game, games: games.length });
  return fileOfDocument(parseDocument(games[game - 1]));
}
