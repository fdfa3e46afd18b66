/** All that can happen to a night. Events are stored as they stand here: add freely, but change nothing. */
import {
  type Format,
  type Night,
  type Player,
  type PlayerId,
  playersHere,
  type Round,
  type Seating,
  type TableScore,
} from './night.ts';

export type NightEvent =
  | { readonly type: 'formatted'; readonly format: Format }
  | { readonly type: 'entered'; readonly names: readonly string[] }
  | { readonly type: 'changed'; readonly player: PlayerId; readonly change: Partial<Player> }
  /** It holds the seating itself, so that a better way to find one never changes a stored night. */
  | { readonly type: 'planned'; readonly plan: readonly Seating[] }
  /** The first round of the plan. */
  | { readonly type: 'begun' }
  /** The last round was begun by mistake. */
  | { readonly type: 'takenBack' }
  /** In the round being played. If the player has a seat already, or sits out, the two change places. */
  | { readonly type: 'reseated'; readonly table: number; readonly seat: number; readonly player: PlayerId | null }
  | { readonly type: 'scored'; readonly round: number; readonly table: number; readonly score: TableScore | null }
  | { readonly type: 'ended'; readonly isOver: boolean };

type EventOf<Type> = Extract<NightEvent, { type: Type }>;

function replaced<T>(items: readonly T[], index: number, change: (item: T) => T): T[] {
  return items.map((item, at) => (at === index ? change(item) : item));
}

function reseat(round: Round, { table, seat, player }: EventOf<'reseated'>): Round {
  const leaver = round.tables[table][seat];
  const swap = (one: PlayerId | null): PlayerId | null => (one !== null && one === player ? leaver : one);
  const others = round.tables.map((foursome) => foursome.map(swap));
  return {
    ...round,
    tables: replaced(others, table, (foursome) => replaced(foursome, seat, () => player)),
    out: round.out.map(swap).filter((one) => one !== null),
  };
}

/** What the seating depends on, besides the rounds played. */
function termsOf({ format: { rounds, moving, hasBots }, players }: Night): string {
  const people = players.map(({ isHere, keptTable, partner }) => [isHere, keptTable, partner]);
  return JSON.stringify([rounds, moving, !!hasBots, people]);
}

/** A round that is taken back keeps its seating, unless people have come or gone. */
function planWithLastRound(night: Night): Night['plan'] {
  const { format, rounds, plan } = night;
  if (!plan || rounds.length === 0 || format.moving === 'winners') return null;
  const { tables, out } = rounds[rounds.length - 1];
  const [seated, here] = [[...tables.flat(), ...out].filter((one) => one !== null), playersHere(night)];
  return seated.length === here.length && seated.every((one) => here.includes(one)) ? [{ tables, out }, ...plan] : null;
}

function changeFor(night: Night, event: NightEvent): Partial<Night> {
  const { format, players, rounds, plan } = night;
  switch (event.type) {
    case 'formatted':
      return { format: event.format };
    case 'entered':
      return { players: [...players, ...event.names.map((name) => ({ name, isHere: true }))] };
    case 'changed':
      return { players: replaced(players, event.player, (player) => ({ ...player, ...event.change })) };
    case 'planned':
      return { plan: event.plan };
    case 'begun': {
      const [next, ...later] = plan as readonly Seating[];
      const round = { ...next, scores: next.tables.map(() => null) };
      return { rounds: [...rounds, round], plan: format.moving === 'winners' ? null : later };
    }
    case 'takenBack':
      return { rounds: rounds.slice(0, -1), plan: planWithLastRound(night) };
    case 'reseated':
      return { rounds: replaced(rounds, rounds.length - 1, (round) => reseat(round, event)), plan: null };
    case 'scored': {
      const score = (round: Round): Round => ({
        ...round,
        scores: replaced(round.scores, event.table, () => event.score),
      });
      return { rounds: replaced(rounds, event.round, score), plan: format.moving === 'winners' ? null : plan };
    }
    case 'ended':
      return { isOver: event.isOver };
  }
}

/** The event must be one in which `faultIn` finds nothing. */
export function nightAfter(night: Night, event: NightEvent): Night {
  const next = { ...night, ...changeFor(night, event) };
  return termsOf(next) === termsOf(night) ? next : { ...next, plan: null };
}
