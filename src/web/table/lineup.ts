/** Who is in a game on this device, for the screens that speak of one without showing its table. */
import { playersOf, type SoloGame, shownScore } from '../data/solo-game.ts';
import { type Seating, seatingOf, tally, teamsOf } from './seating.ts';

/** A shared device is nobody's own, so there everyone goes by name. */
export function seatingIn(solo: SoloGame): Seating {
  const { game, seat, people } = solo;
  return seatingOf({ game, seat: people ? null : seat, players: playersOf(solo), isShared: Boolean(people) });
}

/** "Us 7, Them 4", as the screen last had it. */
export function shownTally(solo: SoloGame): string {
  const seating = seatingIn(solo);
  const [teams, shown] = [teamsOf(seating), shownScore(solo)];
  return tally(
    seating.shape.teams.map((team) => shown[teams.indexOf(team)]),
    seating,
  );
}
