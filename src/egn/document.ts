/**
 * The shape of an EGN file. Any 1.x file goes in, and what comes out fits the 1.6 schema: calls and cards are
 * respelled in full, and unknown fields are dropped. Only version 1.0's `kitty` is kept beyond that.
 */
import * as v from 'valibot';
import { quote } from '../rules/error.ts';
import { isObject } from '../rules/options.ts';
import { shapeOf } from '../rules/shape.ts';
import {
  COUNT,
  checkVersion,
  DATE,
  isOfType,
  list,
  NAME,
  PLAYER,
  parseFields,
  pieces,
  TITLE,
  text,
  whole,
} from './fields.ts';
import { EgnError } from './problems.ts';
import { type Ruleset, readRuleset } from './ruleset.ts';
import { parseCall, parseSpelling } from './spelling.ts';

export const FILE_TYPE = 'Euchre Game Notation';
const MAX_DEALS = 100;
const MAX_KITTY = shapeOf({ players: 2, deckSize: 32 }).kittySize;
export const MAX_NOTE_LENGTH = 1024;
export const MAX_NOTES_A_STEP = 50;
/** Twice what a note on every call and card of the longest game would come to. */
export const MAX_NOTES = 5000;

function spelled<T extends string>(
  parse: (text: string) => T | undefined,
  expected: string,
): v.GenericSchema<unknown, T> {
  return v.pipe(
    v.string(expected),
    v.check((input) => parse(input) !== undefined, expected),
    v.transform((input) => parse(input) as T),
  );
}

const SEAT = whole(0, 3);
const SCORE = v.strictTuple([COUNT, COUNT], 'two scores');
const CARD = spelled(parseSpelling, 'a card such as "Jh"');
const CARDS = list(CARD, 10);
const YES_OR_NO = v.optional(v.boolean('true or false'));

const ANNOTATIONS = v.optional(
  v.record(
    v.pipe(v.string(), v.regex(/^\d{1,9}$/, 'the number of a call or a card')),
    v.pipe(
      v.union([v.string('text'), v.array(v.string('text'))], 'a list of notes'),
      v.transform((notes) => [notes].flat().flatMap((note) => pieces(note, MAX_NOTE_LENGTH))),
      v.maxLength(MAX_NOTES_A_STEP, `at most ${MAX_NOTES_A_STEP} notes`),
    ),
  ),
);

const BIDDING = v.object({
  phaseNumber: v.optional(COUNT, 0),
  type: v.literal('EUCHRE_BIDDING'),
  calls: list(spelled(parseCall, '"Pass", "Order" or a suit such as "h"'), 16),
  isAlone: YES_OR_NO,
  aloneDefender: v.optional(whole(-1, 3)),
  discard: v.optional(CARD),
  cardExchanges: v.optional(list(v.object({ sender: v.optional(SEAT), receiver: SEAT, cards: CARDS }), 4)),
  callAnnotations: ANNOTATIONS,
});

const PLAY = v.object({
  phaseNumber: v.optional(COUNT, 1),
  type: v.literal('TRICK_PLAY'),
  tricks: list(CARDS, 10),
  isAlone: YES_OR_NO,
  playAnnotations: ANNOTATIONS,
});

const PHASES = v.pipe(
  list(v.variant('type', [BIDDING, PLAY], '"EUCHRE_BIDDING" or "TRICK_PLAY"'), 2),
  v.check(([first, second]) => !second || first.type !== second.type, 'one phase of bidding and one of play'),
);

const DEAL = v.object({
  dealNumber: v.optional(COUNT),
  initialState: v.object({
    dealer: SEAT,
    upCard: CARD,
    playerCards: v.optional(list(CARDS, 4)),
    kitty: v.optional(list(CARD, MAX_KITTY)),
  }),
  phases: v.optional(PHASES, []),
  alternativeLines: v.optional(list(v.object({ branchIndex: COUNT, phases: PHASES }), 50)),
});

const DOCUMENT = v.object({
  metadata: v.optional(
    v.object({
      gameId: v.optional(NAME),
      title: TITLE,
      description: v.optional(text(1024)),
      date: DATE,
      players: v.optional(list(v.union([NAME, PLAYER], 'a name'), 10), []),
      teamNames: v.fallback(v.optional(v.strictTuple([NAME, NAME])), undefined),
      initialScore: v.optional(SCORE, [0, 0]),
      finalScore: v.fallback(v.optional(SCORE), undefined),
      ruleset: v.optional(v.custom<Ruleset>(isObject, 'an object'), {}),
    }),
    {},
  ),
  deals: v.array(DEAL, 'a list of deals'),
});

export type EgnDocument = v.InferOutput<typeof DOCUMENT>;
export type EgnDeal = v.InferOutput<typeof DEAL>;
export type EgnBidding = v.InferOutput<typeof BIDDING>;
export type EgnPlay = v.InferOutput<typeof PLAY>;
export type Phases = readonly (EgnBidding | EgnPlay)[];

export function biddingOf(phases: Phases): EgnBidding | undefined {
  return phases.find((phase) => phase.type === 'EUCHRE_BIDDING');
}

export function playOf(phases: Phases): EgnPlay | undefined {
  return phases.find((phase) => phase.type === 'TRICK_PLAY');
}

function itemsOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function sumOver(items: readonly unknown[], count: (item: Record<string, unknown>) => number): number {
  return items.reduce((sum: number, item) => sum + (isObject(item) ? count(item) : 0), 0);
}

/** Counts the notes in deals that need not have been checked. An alternative line is shown as a note, so it is one. */
export function countNotes(deals: unknown): number {
  const inSteps = (annotations: object): number =>
    Object.values(annotations).reduce((sum, notes) => sum + Math.max(itemsOf(notes).length, 1), 0);
  const inPhase = ({ callAnnotations, playAnnotations }: Record<string, unknown>): number =>
    sumOver([callAnnotations, playAnnotations], inSteps);
  return sumOver(
    itemsOf(deals),
    ({ phases, alternativeLines }) =>
      sumOver(itemsOf(phases), inPhase) + itemsOf(alternativeLines).length + countNotes(alternativeLines),
  );
}

/** EGN has room for two scores and two team names, and does not say whose they are when three play. */
function withoutTeams(metadata: Record<string, unknown>): object {
  const { initialScore, finalScore, teamNames, ...others } = metadata;
  if ([initialScore].flat().some(Boolean)) throw new EgnError({ code: 'threeScores' });
  return others;
}

function aboutGame(metadata: unknown): unknown {
  if (!isObject(metadata) || !isObject(metadata.ruleset)) return metadata;
  return shapeOf(readRuleset(metadata.ruleset)).teams.length > 2 ? withoutTeams(metadata) : metadata;
}

/** What is refused by name comes first: a field that is odd only because of the variant would hide the real cause. */
export function parseDocument(file: unknown): EgnDocument {
  if (!isOfType(file, FILE_TYPE)) {
    const kind = isObject(file) && file.fileType;
    throw new EgnError(typeof kind === 'string' ? { code: 'otherKind', kind: quote(kind) } : { code: 'notEgn' });
  }
  const { version, deals } = file;
  checkVersion(version);
  const metadata = aboutGame(file.metadata);
  if (itemsOf(deals).length > MAX_DEALS) throw new EgnError({ code: 'tooManyDeals', limit: MAX_DEALS });
  const packed = itemsOf(deals).findIndex((deal) => typeof deal === 'string');
  if (packed >= 0) throw new EgnError({ code: 'packedDeal', deal: packed + 1 });
  if (countNotes(deals) > MAX_NOTES) throw new EgnError({ code: 'tooManyNotes', limit: MAX_NOTES });
  return parseFields(DOCUMENT, { ...file, metadata });
}
