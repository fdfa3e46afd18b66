import type { Server } from '../src/server/server.ts';
import { Player } from '../src/server/testing/players.ts';
import { button, expect, expectAccessible, pressFirstMove, reachDecision, test } from './fixtures.ts';
import { ownServer } from './online-fixtures.ts';

let server: Server;
test.afterEach(() => server.close());

test("Quick game deals at once, a newcomer takes a bot's seat, and phrases queue and can be muted", async ({
  page,
}) => {
  server = await ownServer({ openTables: true });
  await page.goto(server.local);
  await page.getByRole('link', { name: 'Quick game' }).click();
  await reachDecision(page);

  const other = new Player(server.local);
  const { table } = await other.ask({ type: 'quick', token: other.token });
  await other.enter(table);
  const { name } = other.me;
  await expect(page.getByText(`${name} has come, and will play from the next hand.`)).toBeVisible();
  await expect(async () => {
    if (!other.me.seat) await page.evaluate(pressFirstMove);
    expect(other.me.seat).toBe('N');
  }).toPass({ intervals: [50], timeout: 60_000 });
  await expect(page.locator('.plate', { hasText: name })).toContainText('Partner');

  for (const phrase of ['Hello, everyone!', 'Well played!']) {
    await button(page, 'Say').click();
    await button(page, phrase).click();
  }
  await other.until(() => other.known.room.people[0].said?.phrase === 'wellPlayed');
  await button(page, 'Say').click();
  await expectAccessible(page);
  // The words would soon go by themselves, so time stands still.
  await page.clock.setFixedTime(Date.now());
  await other.send({ type: 'say', phrase: 'ouch' });
  const words = page.getByText(`${name}: Ouch!`);
  await expect(words).toBeAttached();
  await page.getByRole('checkbox', { name: `Mute ${name}` }).click();
  await expect(words).not.toBeAttached();
  other.close();
});

test.describe('a browser that keeps the app offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('gets Quick game as a new version, once its server has open tables', async ({ page }) => {
    server = await ownServer({});
    await page.goto(server.local);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await expect(page.getByRole('link', { name: 'Quick game' })).toHaveCount(0);
    const port = Number(new URL(server.local).port);
    await server.close();
    server = await ownServer({ port, openTables: true });
    await page.reload();
    await button(page, 'Update to the new version').click();
    await expect(page.getByRole('link', { name: 'Quick game' })).toBeVisible();
  });
});
