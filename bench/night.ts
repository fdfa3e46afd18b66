/** The part of `npm run bench:server` that plays an online night, with every player a real client from their own address. */
import { setTimeout as sleep } from 'node:timers/promises';
import { household, scratchFolder, startProcess } from '../scripts/server-process.ts';
import { gatherNight, NightGoer } from '../src/server/testing/night-players.ts';
import { Player } from '../src/server/testing/players.ts';

const MAX_SEATING_MS = 2000;
/** Of a night of seven, so that the seating is as much work as usual. */
const ROUNDS_PLAYED = 3;
const FORMAT = { rounds: 7, rules: { stickTheDealer: true, handsToPlay: 2 } };
/** People give their names some time before the organiser starts. */
const LOBBY_MS = 5000;

/** Each round is timed from the organiser's press until the last player has connected to their table and has their cards. */
export async function holdNight(size: number): Promise<void> {
  console.log(`\nA night of ${size} players, who play as fast as they can`);
  const server = await startProcess(scratchFolder(), ['--bot-pause', '0', '--log-level', 'warn']);
  const people = Array.from({ length: size }, (_, index) => new NightGoer(server.url, household(index)));
  const [organiser] = people;
  await gatherNight(people, FORMAT);
  globalThis.gc?.();
  await sleep(LOBBY_MS);
  let holds = true;
  for (let round = 0; round < ROUNDS_PLAYED; round++) {
    const began = performance.now();
    void organiser.send({ type: 'start', rounds: round });
    const seat = async (person: NightGoer, index: number): Promise<Player> => {
      await person.until(() => person.round === round);
      const player = await person.sit(new Player(server.url, household(index)));
      await player.until(() => player.known.game.hands.length > 0);
      return player;
    };
    const players = await Promise.all(people.map(seat));
    const seated = performance.now() - began;
    await Promise.all(players.map((player) => player.playUntil()));
    const played = performance.now();
    await Promise.all(people.map((person) => person.until(() => person.known.online.stage === 'break')));
    const ranked = performance.now() - played;
    for (const player of players) player.close();
    holds &&= seated < MAX_SEATING_MS;
    console.log(
      `  round ${round + 1}: every seat shown in ${seated.toFixed(0)} ms, the standings ${ranked.toFixed(0)} ms after the last card`,
    );
    await sleep(1000);
  }
  const megabytes = (await server.usage()).maxRSS / 1024;
  console.log(
    `Peak memory ${megabytes.toFixed(0)} MB: ${holds ? 'holds' : 'does not hold'} (within ${MAX_SEATING_MS} ms)`,
  );
  await server.stop('SIGKILL');
  for (const person of people) person.close();
}
