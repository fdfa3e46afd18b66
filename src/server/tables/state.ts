/** A table's state is a pure function of its log, so any process can work it out, at any time. */
import type { Action } from '../../rules/actions.ts';
import { apply } from '../../rules/apply.ts';
import { type Game, standingOf, withDeal } from '../../rules/game.ts';
import { legalActions } from '../../rules/legal.ts';
import type { Position } from '../../rules/position.ts';
import { startOf } from '../../rules/record.ts';
import type { Seat } from '../../rules/seats.ts';
import { hashOf } from '../../table/fairness.ts';
import {
  DEFAULT_SETTINGS,
  type OwnGame,
  type PersonId,
  type RevealedGame,
  type Share,
  type TableSettings,
} from '../../table/protocol.ts';
import type { Finishing } from '../../table/table.ts';
import { type LogState, tagOf } from '../logs/kind.ts';
import type { Entry } from './events.ts';
import { type Members, membersAfter, occupantOf, presentPlayers } from './members.ts';
import { type LoggedNews, latePlayer, newsAfter } from './news.ts';
import type { Direction, Duty } from './night-table.ts';
import { ownGamesOf, playersOf, type Turns } from './own-games.ts';

export interface LoggedTable extends LogState {
  /** See open-table.ts. */
  readonly isOpen: boolean;
  /** See night-table.ts. Null at any other table. */
  readonly duty: Duty | null;
  readonly isLocked: boolean;
  readonly members: Members;
  readonly news: readonly LoggedNews[];
  readonly settings: TableSettings;
  readonly stage: 'lobby' | 'shuffling' | 'playing' | 'betweenHands' | 'over';
  readonly secret: string;
  readonly commitment: string;
  readonly shares: readonly Share[];
  readonly game: Game;
  readonly turns: Turns;
  /** Whose turns the timer has ended in this game, once for each turn. At a night, since their last choice. */
  readonly missedTurns: readonly PersonId[];
  /** Of the game's last hand, kept so that an action costs no replay. */
  readonly position: Position | null;
  readonly finishing: Finishing | null;
  /** The `seq` of the entry that last moved the game on. */
  readonly step: number;
  /** When the present turn began. */
  readonly since: number;
  /** The name of the host who cut the last game short, until the next is started. */
  readonly endedBy: string | null;
  readonly finished: RevealedGame | null;
  /** One each is enough: to play in another game a person must connect, and is then sent this one. */
  readonly ownGames: ReadonlyMap<PersonId, OwnGame>;
}

type Change = Partial<LoggedTable>;

/** Before a log's first entry. */
export const NO_TABLE: LoggedTable = {
  seq: 0,
  tag: '',
  isOpen: false,
  duty: null,
  isLocked: false,
  members: [],
  news: [],
  settings: DEFAULT_SETTINGS,
  stage: 'lobby',
  secret: '',
  commitment: '',
  shares: [],
  game: { rules: {}, hands: [] },
  turns: [],
  missedTurns: [],
  position: null,
  finishing: null,
  step: 0,
  since: 0,
  endedBy: null,
  finished: null,
  ownGames: new Map(),
};

function configure(settings: TableSettings): Change {
  return { settings, game: { rules: settings.rules, hands: [] } };
}

function newGame(settings: TableSettings, secret: string): Change {
  return {
    ...configure(settings),
    secret,
    commitment: hashOf(secret),
    shares: [],
    turns: [],
    missedTurns: [],
    position: null,
    finishing: null,
  };
}

function finish(state: LoggedTable, game: Game, turns: Turns, finishedAt: number): Change {
  const { members, settings, commitment, shares } = state;
  const secret = state.duty?.isDuplicate ? '' : state.secret;
  const { bots } = settings;
  const played = ownGamesOf({ game, commitment, finishedAt }, turns, members, bots);
  const people = members
    .filter(({ id, seat }) => seat && played.has(id))
    .map(({ id, name, seat }) => ({ id, name, seat }));
  const finished = { game, commitment, secret, shares, people, bots, players: playersOf(turns, members, bots) };
  return { stage: 'over', finished, ownGames: new Map([...state.ownGames, ...played]) };
}

function act(state: LoggedTable, action: Action, { cause, at }: Entry): Change {
  const before = state.position as Position;
  const position = apply(before, action);
  const { rules, hands } = state.game;
  const last = hands.length - 1;
  const game = { rules, hands: hands.with(last, { ...hands[last], actions: [...hands[last].actions, action] }) };
  const turns = state.turns.with(last, [...state.turns[last], { seat: before.toAct as Seat, person: cause?.person }]);
  if (position.toAct) return { game, position, turns };
  return {
    game,
    position,
    turns,
    ...(standingOf(game).winner === null ? { stage: 'betweenHands' } : finish(state, game, turns, at)),
  };
}

function directed(duty: Omit<Duty, keyof Direction>, { seats, ...orders }: Direction): Change {
  return { duty: { ...duty, ...orders } };
}

function missedTurnsAfter(state: LoggedTable, entry: Entry): LoggedTable['missedTurns'] {
  const { missedTurns, duty, position } = state;
  const late = latePlayer(state, entry);
  if (late) return [...missedTurns, late.id];
  // A page plays a forced card by itself, so only a choice shows that someone is there.
  const isBack = duty && missedTurns.length > 0 && legalActions(position as Position).length > 1;
  return isBack ? missedTurns.filter((person) => person !== entry.cause?.person) : missedTurns;
}

function changeFor(state: LoggedTable, entry: Entry): Change {
  const { event, seq, at, cause } = entry;
  const moved = (change: Change): Change => ({ step: seq, since: at, ...change });
  switch (event.type) {
    case 'opened': {
      const table = { ...newGame(event.settings, event.secret), tag: tagOf(event.secret) };
      if ('posting' in event) {
        const duty = { ...event.posting, reported: { hands: 0, isOver: false } };
        return moved({ ...table, ...directed(duty, event.direction), stage: 'shuffling' });
      }
      return event.isOpen ? moved({ ...table, isOpen: true, stage: 'shuffling' }) : table;
    }
    case 'directed': {
      const duty = state.duty as Duty;
      // A pause gives the whole turn back, and so does a change of player.
      const toAct = state.position?.toAct;
      const isNew = toAct && occupantOf(state.members, toAct)?.player !== event.direction.seats[toAct]?.player;
      return { ...directed(duty, event.direction), ...((duty.isPaused || isNew) && { since: at }) };
    }
    case 'reported':
      return { duty: { ...(state.duty as Duty), reported: event.tally } };
    case 'locked':
      return { isLocked: event.isLocked };
    case 'configured':
      return configure(event.settings);
    case 'shared': {
      const { person, value } = event;
      return { shares: [...state.shares, { person, name: state.members[person].name, value }] };
    }
    case 'started':
      return moved({ stage: 'shuffling', endedBy: null });
    case 'dealt': {
      const position = startOf({ ...event.deal, rules: state.game.rules });
      return moved({ stage: 'playing', game: withDeal(state.game, event.deal), turns: [...state.turns, []], position });
    }
    case 'acted':
      return moved({ ...act(state, event.action, entry), missedTurns: missedTurnsAfter(state, entry) });
    case 'finishing': {
      const { turns, toAct } = state.position as Position;
      const hand = state.game.hands.length - 1;
      return moved({ finishing: { hand, actions: turns.length, seat: toAct as Seat, isClaim: event.isClaim } });
    }
    case 'renewed': {
      const endedBy = cause && state.stage !== 'over' ? state.members[cause.person].name : null;
      return moved({ ...newGame(state.settings, event.secret), endedBy, stage: event.started ? 'shuffling' : 'lobby' });
    }
    case 'connected': {
      // The turn timer starts again for a table that wakes, and for a player who comes back on their turn.
      const { node, seat } = state.members[event.person];
      const isBack = !node && seat !== null && seat === state.position?.toAct;
      // At an open table it runs only in company, so it also starts with the second person. There it waits for nobody.
      const restarts = state.isOpen ? !hasCompany(state) : isBack || presentPlayers(state.members).length === 0;
      return restarts ? { since: at } : {};
    }
    default:
      return {};
  }
}

/** Whether anyone is connected, apart from the player whose turn it is. */
export function hasCompany({ members, position }: LoggedTable): boolean {
  return members.some(({ node, seat }) => node && !(seat && seat === position?.toAct));
}

/** Whether the server is playing the hand out, for everyone. */
export function isFinishing({ stage, finishing, game }: LoggedTable): boolean {
  return stage === 'playing' && finishing?.hand === game.hands.length - 1;
}

export function stateAfter(state: LoggedTable, entry: Entry): LoggedTable {
  const members = membersAfter(state, entry);
  return { ...state, ...changeFor(state, entry), members, news: newsAfter(state, members, entry), seq: entry.seq };
}
