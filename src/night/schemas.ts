/** The form and size of a night and of its events, wherever they come from outside: a socket, storage or a file. */
import * as v from 'valibot';
import { MAX_NAME_SIZE, parseName } from '../table/name.ts';
import { readWith } from '../table/requests.ts';
import { parseSharedRules } from '../table/revision.ts';
import type { NightEvent } from './events.ts';
import {
  isForFour,
  isSeatingOf,
  MAX_TITLE_SIZE,
  MOST_PLAYERS,
  MOST_POINTS,
  MOST_ROUNDS,
  MOST_TABLES,
  MOVINGS,
  type Night,
  TABLE_SIZE,
  type TableScore,
} from './night.ts';

/** A game to 99 has no more. */
const MOST_HANDS = 200;

const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const listOf = <Item extends v.GenericSchema>(item: Item, most: number) => v.pipe(v.array(item), v.maxLength(most));

const player = upTo(MOST_PLAYERS - 1);
const table = upTo(MOST_TABLES - 1);
const name = v.pipe(v.string(), v.maxLength(MAX_NAME_SIZE), readWith(parseName));
const bySide = v.strictTuple([upTo(MOST_POINTS), upTo(MOST_POINTS)]);

const FORMAT = v.object({
  title: v.pipe(v.string(), v.maxLength(MAX_TITLE_SIZE)),
  rounds: v.pipe(upTo(MOST_ROUNDS), v.minValue(1)),
  moving: v.picklist(MOVINGS),
  rules: v.pipe(v.unknown(), readWith(parseSharedRules)),
  hasBots: v.exactOptional(v.boolean()),
  isDuplicate: v.exactOptional(v.boolean()),
});

export const TABLE_SCORE: v.GenericSchema<unknown, TableScore> = v.object({
  points: bySide,
  loners: bySide,
  penalties: v.exactOptional(bySide),
  hands: v.exactOptional(listOf(bySide, MOST_HANDS)),
  isFinal: v.exactOptional(v.boolean()),
});

const choices = { keptTable: v.exactOptional(v.nullable(table)), partner: v.exactOptional(v.nullable(player)) };

const seating = {
  tables: listOf(v.pipe(v.array(v.nullable(player)), v.length(TABLE_SIZE)), MOST_TABLES),
  out: listOf(player, MOST_PLAYERS),
};
const plan = listOf(v.object(seating), MOST_ROUNDS);

function holdsTogether({ format, players, rounds, plan }: Night): boolean {
  return (
    rounds.length <= format.rounds &&
    rounds.every(({ tables, scores }) => scores.length === tables.length) &&
    players.every(({ partner }) => (partner ?? 0) < players.length) &&
    [...rounds, ...(plan ?? [])].every((each) => isSeatingOf(players, each))
  );
}

/** As a server takes it, which then names any fault in its format. */
export const NIGHT_FORM: v.GenericSchema<unknown, Night> = v.pipe(
  v.object({
    format: FORMAT,
    players: listOf(v.object({ name, isHere: v.boolean(), ...choices }), MOST_PLAYERS),
    rounds: listOf(v.object({ ...seating, scores: listOf(v.nullable(TABLE_SCORE), MOST_TABLES) }), MOST_ROUNDS),
    plan: v.nullable(plan),
    isOver: v.boolean(),
  }),
  v.check((night) => holdsTogether(night)),
);

export const NIGHT: v.GenericSchema<unknown, Night> = v.pipe(
  NIGHT_FORM,
  v.check(({ format }) => isForFour(format), 'rules.players: a night is played at tables of four'),
);

function event<const Type extends string, const Fields extends v.ObjectEntries>(type: Type, fields: Fields) {
  return v.object({ type: v.literal(type), ...fields });
}

/** Only its form. Whether it can happen to some night is for `faultIn`. */
export const NIGHT_EVENT: v.GenericSchema<unknown, NightEvent> = v.variant('type', [
  event('formatted', { format: FORMAT }),
  event('entered', { names: listOf(name, MOST_PLAYERS) }),
  event('changed', {
    player,
    change: v.object({ name: v.exactOptional(name), isHere: v.exactOptional(v.boolean()), ...choices }),
  }),
  event('planned', { plan }),
  event('begun', {}),
  event('takenBack', {}),
  event('reseated', { table, seat: upTo(TABLE_SIZE - 1), player: v.nullable(player) }),
  event('scored', { round: upTo(MOST_ROUNDS - 1), table, score: v.nullable(TABLE_SCORE) }),
  event('ended', { isOver: v.boolean() }),
]);
