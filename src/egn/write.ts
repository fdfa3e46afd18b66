/**
 * Writes Euchre Game Notation.
 *
 *     writeEgn(fileOfGame(game, { title: 'Friday night' }));
 *     writeEgn(readGame(match, 1), [{ hand: 0, action: 4, mark: '?', text: 'Lead trump.' }]);
 */
import { partsOf } from '../rules/actions.ts';
import { isSeen, JOKER } from '../rules/cards.ts';
import { type Game, recordsOf, standingOf } from '../rules/game.ts';
import { playsByTrick, type Turn } from '../rules/position.ts';
import { type HandRecord, replay, startOf } from '../rules/record.ts';
import { acrossFrom, type BySeat, type Seat } from '../rules/seats.ts';
import { shapeOf } from '../rules/shape.ts';
import {
  countNotes,
  type EgnBidding,
  type EgnDeal,
  type EgnDocument,
  type EgnPlay,
  FILE_TYPE,
  MAX_NOTES,
  parseDocument,
} from './document.ts';
import { type Note, stepsOf, withNote, withoutCoachNotes } from './notes.ts';
import { DAILY_ID, fileOfDocument, type GameFile, OWN_ID } from './read.ts';
import { makeRuleset } from './ruleset.ts';
import { type Call, spell, spellCall } from './spelling.ts';

const SEAT_NAMES: BySeat<string> = { N: 'North', E: 'East', S: 'South', W: 'West' };

function playerCardsOf(record: Omit<HandRecord, 'actions'>): string[][] {
  const { shape, hands } = startOf(record);
  return shape.seats.map((seat) => hands[seat].filter(isSeen).map(spell));
}

/** EGN has no seat for the kitty: cards taken from it have no sender, and cards put under it go from a seat to itself. */
function exchangesOf({ seat, action }: Turn, record: HandRecord): NonNullable<EgnBidding['cardExchanges']> {
  const { verb, cards } = partsOf(action);
  const { seats } = shapeOf(record.rules);
  const sender = seats.indexOf(seat);
  if (verb === 'give') return [{ sender, receiver: seats.indexOf(acrossFrom(seat)), cards: cards.map(spell) }];
  if (verb !== 'under') return [];
  return [
    { receiver: sender, cards: startOf(record).kitty.slice(0, cards.length).map(spell) },
    { sender, receiver: sender, cards: cards.map(spell) },
  ];
}

function dealOf(record: HandRecord): EgnDeal {
  const position = replay(record);
  const { turns, contract, upCard, dealer } = position;
  const { seats } = position.shape;
  // Calls start at the dealer's left, so the others' passes bring a turned-up joker round to the dealer.
  const skipped: Call[] = upCard === JOKER ? seats.slice(1).map(() => 'Pass') : [];
  const discard = turns.filter(({ phase }) => phase === 'discard').flatMap(({ action }) => partsOf(action).cards)[0];
  const cardExchanges = turns.flatMap((turn) => exchangesOf(turn, record));
  const bidding: EgnBidding = {
    phaseNumber: 0,
    type: 'EUCHRE_BIDDING',
    calls: [...skipped, ...stepsOf(position).calls.map((index) => spellCall(turns[index].action))],
    isAlone: contract?.alone ?? false,
    ...(contract?.loneDefender && { aloneDefender: seats.indexOf(contract.loneDefender) }),
    ...(discard && isSeen(discard) && { discard: spell(discard) }),
    ...(cardExchanges.length > 0 && { cardExchanges }),
  };
  const tricks = playsByTrick(position).map((plays) => plays.map(({ card }) => spell(card)));
  const play: EgnPlay = { phaseNumber: 1, type: 'TRICK_PLAY', tricks };
  return {
    initialState: { dealer: seats.indexOf(dealer), upCard: spell(upCard), playerCards: playerCardsOf(record) },
    phases: tricks.length > 0 ? [bidding, play] : [bidding],
  };
}

interface Details {
  readonly names?: Partial<BySeat<string | null>>;
  /** Where the player sat whose game it is. */
  readonly seat?: Seat;
  readonly title?: string;
  readonly date?: Date;
}

/** Throws an `EgnError` for a game that no file can hold: one of too many deals, or one for three that began with points. */
export function fileOfGame(game: Game, { names, seat, title, date }: Details = {}): GameFile {
  const { score, winner } = standingOf(game);
  const metadata = {
    gameId: game.isForPoints ? DAILY_ID + (date?.getTime() ?? '') : undefined,
    title,
    date: date?.toISOString(),
    players: shapeOf(game.rules).seats.map((at) => {
      const name = names?.[at] ?? SEAT_NAMES[at];
      return at === seat ? { name, playerIds: [OWN_ID] } : name;
    }),
    initialScore: game.startScore,
    finalScore: winner === null ? undefined : score,
    ruleset: makeRuleset(game.rules),
  };
  const file = fileOfDocument(parseDocument({ fileType: FILE_TYPE, metadata, deals: recordsOf(game).map(dealOf) }));
  return { ...file, game, warnings: file.warnings.filter(({ code }) => code !== 'ownScoring') };
}

/** Indented, with each list of cards, calls or scores on one line. */
function makeJson(value: unknown): string {
  const shortList = /\[\n(?: *(?:"\w{1,5}"|\d+),?\n)+ *\]/g;
  return `${JSON.stringify(value, null, 2).replace(shortList, (list) => JSON.stringify(JSON.parse(list)).replaceAll(',', ', '))}\n`;
}

/** The oldest version since 1.4 whose schema allows all that the file holds, so that the most programs can read it. */
function versionFor({ teamNames, date }: EgnDocument['metadata']): string {
  if (teamNames) return '1.6';
  return date === undefined || date.includes(':') ? '1.4' : '1.5';
}

/** The file as it was read. Given `coachNotes`, it has those in place of the coach's earlier ones, after people's own. */
export function writeEgn({ document, game }: GameFile, coachNotes?: readonly Note[]): string {
  const kept = coachNotes ? document.deals.map(withoutCoachNotes) : document.deals;
  const added = coachNotes?.slice(0, Math.max(MAX_NOTES - countNotes(kept), 0)) ?? [];
  const deals = recordsOf(game).map((record, hand) => {
    const position = replay(record);
    const notes = added.filter((note) => note.hand === hand);
    const deal = notes.reduce((before, note) => withNote(before, note, position), kept[hand]);
    const { kitty, ...initialState } = deal.initialState;
    // Only version 1.0 has a kitty, so the hands that it helped to prove are listed in its place.
    if (kitty && record.kitty) initialState.playerCards = playerCardsOf(record);
    const alternativeLines = deal.alternativeLines?.filter(({ phases }) => phases.length > 0);
    return { dealNumber: hand, ...deal, initialState, alternativeLines };
  });
  const metadata = { ...document.metadata, ruleset: makeRuleset(game.rules) };
  return makeJson({ fileType: FILE_TYPE, version: versionFor(metadata), metadata, deals });
}
