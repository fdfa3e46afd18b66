/** Whose a finished game is. Several people and a bot may have played one seat, and each answers for their own turns. */
import type { Level } from '../../rules/levels.ts';
import { type BySeat, bySeat, SEATS, type Seat } from '../../rules/seats.ts';
import type { OwnGame, PersonId, StandIns } from '../../table/protocol.ts';
import type { Player } from '../../table/table.ts';
import { type Members, occupantOf } from './members.ts';

interface Turn {
  readonly seat: Seat;
  /** Undefined for a bot. */
  readonly person: PersonId | undefined;
}

/** Who took each action of each hand. */
export type Turns = readonly (readonly Turn[])[];

/** The person that each seat is named for. */
type Lineup = BySeat<PersonId | undefined>;

/** The last person to play there. A short game may give a seat no turn, and it is then named for whoever was there. */
function personOf(seat: Seat, turns: readonly Turn[], members: Members): PersonId | undefined {
  const taken = turns.filter((turn) => turn.seat === seat);
  if (taken.length > 0) return taken.findLast(({ person }) => person !== undefined)?.person;
  const occupant = occupantOf(members, seat);
  return occupant?.node ? occupant.id : undefined;
}

function standInsOf(turns: Turns, lineup: Lineup): StandIns {
  return turns.map((hand) => hand.flatMap(({ seat, person }, index) => (person === lineup[seat] ? [] : index)));
}

function named(lineup: Lineup, members: Members, bots: BySeat<Level>): BySeat<Player> {
  return bySeat((seat) => {
    const person = lineup[seat];
    if (person === undefined) return { name: null, bot: bots[seat], away: false };
    const { name, portrait } = members[person];
    return { name, portrait, bot: null, away: false };
  });
}

function usualLineup(turns: Turns, members: Members): Lineup {
  return bySeat((seat) => personOf(seat, turns.flat(), members));
}

/** Who played the game, as someone who only watched it would say. */
export function playersOf(turns: Turns, members: Members, bots: BySeat<Level>): BySeat<Player> {
  return named(usualLineup(turns, members), members, bots);
}

/** The game for each person who played in it, from the seat that they last played. */
export function ownGamesOf(
  ending: Pick<OwnGame, 'game' | 'commitment' | 'finishedAt'>,
  turns: Turns,
  members: Members,
  bots: BySeat<Level>,
): Map<PersonId, OwnGame> {
  const all = turns.flat();
  const usual = usualLineup(turns, members);
  const games = new Map<PersonId, OwnGame>();
  for (const { id } of members) {
    const seat = all.findLast(({ person }) => person === id)?.seat ?? SEATS.find((each) => usual[each] === id);
    if (!seat) continue;
    const lineup: Lineup = { ...usual, [seat]: id };
    games.set(id, { ...ending, seat, players: named(lineup, members, bots), standIns: standInsOf(turns, lineup) });
  }
  return games;
}
