import type { Page, WebSocketRoute } from '@playwright/test';
import { LAUNCH_OPTIONS, PLAIN_HOST } from './browser.ts';
import { button, cardsOf, expect, expectAccessible, gameOver, hand, move, moves, playToEnd, test } from './fixtures.ts';
import { guestIn, makeTable, seat } from './online-fixtures.ts';
import { PORT } from './site.ts';
import { startStaticHost } from './static-host.ts';

async function sitDown(page: Page, name: string): Promise<void> {
  await button(page, 'Join the table').waitFor();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join the table').click();
  await expect(page.getByText(/^Waiting for .* to start|You are watching/)).toBeVisible();
}

/** Puts a switch in a page's line to the server. */
async function lineOf(page: Page): Promise<{ cut(): Promise<void>; mend(): void }> {
  let current: WebSocketRoute | undefined;
  let isCut = false;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    if (isCut) return socket.close();
    current = socket;
    socket.connectToServer();
    return undefined;
  });
  return {
    async cut() {
      isCut = true;
      await current?.close();
    },
    mend() {
      isCut = false;
    },
  };
}

test.describe('four browsers', () => {
  test.use({ settings: { rules: { stickTheDealer: true, pointsToWin: 5 } } });

  test('play a whole game, with one dropping out and coming back', async ({ page: ann, playwright }) => {
    test.slow();
    const browsers = await Promise.all([1, 2, 3].map(() => playwright.chromium.launch(LAUNCH_OPTIONS)));
    try {
      const [bob, cy, di] = await Promise.all(browsers.map(guestIn));
      const everyone = [ann, bob, cy, di];
      const line = await lineOf(di);
      const link = await makeTable(ann, './', 'Ann');
      for (const [index, name] of ['Bob', '<i>Cy</i>', '阿嬤'].entries()) {
        await everyone[index + 1].goto(link);
        await sitDown(everyone[index + 1], name);
      }
      await expect(seat(ann, 'West')).toContainText('<i>Cy</i>');
      await expectAccessible(ann);
      await button(ann, 'Start the game').click();
      for (const page of everyone) await expect(hand(page)).toHaveCount(5);
      const dealt = await Promise.all(everyone.map(cardsOf));
      expect(new Set(dealt.flat()).size).toBe(20);

      await line.cut();
      await expect(di.getByText('Reconnecting…')).toBeVisible();
      await expect(button(bob, /^Bot in \d:\d\d/)).toBeVisible();
      line.mend();
      await expect(button(bob, /^Bot in/)).toBeHidden();
      await di.reload();
      await expect.poll(() => cardsOf(di)).toEqual(dealt[3]);

      // She goes again, mid-game, and a bot plays for her until she is back.
      const others = Promise.all([ann, bob, cy].map(playToEnd));
      for (let turn = 0; turn < 8; turn++) await move(di);
      await di.goto('about:blank');
      await button(bob, /^Bot in/).click();
      await button(bob, 'Let a bot play now').click();
      await expect(ann.locator('.plate', { hasText: '阿嬤' })).toContainText('Hard bot');
      await di.goto(link);
      await expect(di.getByText('A bot stood in for you')).toBeVisible();
      await Promise.all([others, playToEnd(di)]);

      const results = await Promise.all([ann, bob, cy].map((page) => gameOver(page).textContent()));
      expect(results[0]).toBe(results[1]);
      expect(results[0]).not.toBe(results[2]);
      for (const page of everyone) await expect(button(page, /^All \d+ deals are verified/)).toBeVisible();
      await expectAccessible(ann);

      await di.getByRole('link', { name: 'Review the game' }).click();
      await expect(di.getByRole('heading', { name: 'Review', exact: true })).toBeVisible();
      await button(ann, 'Rematch').click();
      await expect(bob.getByText('Ann wants a rematch.')).toBeVisible();
      for (const page of [bob, cy]) await button(page, 'Rematch').click();
      await expect(ann.getByText(/^Rematch: waiting for \W*阿嬤\W*$/)).toBeVisible();
      await button(di, 'Back to the table').click();
      await button(di, 'Rematch').click();
      for (const page of everyone) await expect(hand(page)).toHaveCount(5);
      await di.goto(new URL('#/history', link).href);
      await expect(di.locator('a[href^="#/review/"]')).toHaveCount(1);
    } finally {
      await Promise.all(browsers.map((browser) => browser.close()));
    }
  });
});

test('a move made while the line is down is said to be waiting, and is then played', async ({ page }) => {
  const line = await lineOf(page);
  await makeTable(page, './', 'Ann');
  await button(page, 'Start with 3 bots').click();
  const cards = hand(page).and(moves(page));
  do await moves(page).first().waitFor();
  while ((await cards.count()) === 0 && (await move(page)));
  const chosen = await cards.first().getAttribute('aria-label');
  await line.cut();
  await expect(page.getByText('Reconnecting…')).toBeVisible();
  await cards.first().click();
  await expect(page.locator('.prompt')).toContainText('It will be sent once you are connected.');
  await expect(moves(page)).toHaveCount(0);
  line.mend();
  await expect.poll(() => cardsOf(page)).not.toContain(chosen);
});

test.describe('over plain HTTP', () => {
  test.use({ settings: { rules: { stickTheDealer: true, handsToPlay: 1 } } });

  test('a guest joins by code, a latecomer watches, and the deal is verified @main', async ({ page: ann, browser }) => {
    const site = `http://${PLAIN_HOST}:${PORT}/`;
    const link = await makeTable(ann, site, 'Ann');
    expect(await ann.evaluate(() => isSecureContext)).toBe(false);
    expect(link).toMatch(new RegExp(`^${site}#/table/\\d{8}$`));
    await button(ann, 'Copy the link').click();
    await expect(ann.getByText('Link copied.')).toBeVisible();

    const bob = await guestIn(browser);
    await bob.goto(`${site}#/friends`);
    await bob.getByLabel('Table code').fill('0000 0000');
    await button(bob, 'Join').click();
    await expect(bob.getByText('No table has this code.')).toBeVisible();
    await bob.getByLabel('Table code').fill(await ann.locator('.invite-code').innerText());
    await button(bob, 'Join').click();
    await sitDown(bob, 'Bob');
    await seat(bob, 'East').click();
    await expect(seat(ann, 'East')).toContainText('Bob');

    await seat(ann, 'East').click();
    await button(ann, 'Remove Bob').click();
    await button(ann, 'Remove Bob').click();
    await expect(bob.getByText('The host has removed you')).toBeVisible();
    await button(ann, 'Let back in').click();
    await expect(button(ann, 'Let back in')).toBeHidden();
    await bob.reload();
    await button(bob, 'Join again').click();
    await sitDown(bob, 'Bob');
    await button(ann, 'Change the rules or timer').click();
    await ann.getByLabel('120 s').check();
    await button(ann, 'Done').click();
    await expect(bob.getByText('After 120 seconds')).toBeVisible();
    await button(ann, 'Start with 2 bots').click();
    await expect(ann.getByRole('timer')).toBeVisible();

    const cy = await guestIn(browser);
    await cy.goto(link);
    await sitDown(cy, 'Cy');
    await expect(hand(cy)).toHaveCount(0);
    await button(cy, 'Say').click();
    await button(cy, 'Hello, everyone!').click();
    await expect(ann.getByRole('log').getByText('Cy: Hello, everyone!')).toBeVisible();
    await expectAccessible(ann);

    await Promise.all([playToEnd(ann), playToEnd(bob)]);
    await expect(button(bob, 'The deal is verified')).toBeVisible();
    await expect(button(cy, 'Deals partly checked')).toBeVisible();
    await button(ann, 'Change seats or rules').click();
    await button(ann, 'Leave the table').click();
    await ann.getByRole('dialog').getByRole('button', { name: 'Leave the table' }).click();
    await expect(button(ann, 'Play')).toBeVisible();
    await expect(button(bob, 'The deal is verified')).toBeVisible();
    await button(bob, 'Go to the seats').click();
    await expect(button(bob, 'Start with 3 bots')).toBeVisible();
    await Promise.all([bob, cy].map((page) => page.context().close()));
  });
});

test('a player who comes back in another browser is given their seat with one tap', async ({ page: ann, browser }) => {
  const link = await makeTable(ann, './', 'Ann');
  const [phone, tablet] = [await guestIn(browser), await guestIn(browser)];
  await phone.goto(link);
  await sitDown(phone, 'Bob');
  await button(ann, 'Start with 2 bots').click();
  await expect(hand(phone)).not.toHaveCount(0);
  await phone.context().close();
  await button(ann, /^Bot in/).waitFor();

  await tablet.goto(link);
  await sitDown(tablet, 'bob');
  await expect(tablet.getByText(/Ann\W* can give you a free seat/)).toBeVisible();
  await button(ann, 'Give back the seat').click();
  await expect(hand(tablet)).not.toHaveCount(0);
  await expect(button(ann, /^(Bot in|Give back|Choose a seat)/)).toHaveCount(0);
  await tablet.context().close();
});

test('a static host explains that it has no server, and solo play goes on', async ({ page }) => {
  const host = await startStaticHost();
  try {
    for (const path of ['#/table/48291307', '#/friends']) {
      await page.goto(host.url + path);
      await expect(page.getByRole('alert')).toContainText('has no server behind it');
    }
    await page.getByRole('link', { name: 'Play the bots' }).click();
    await expect(moves(page).first()).toBeVisible();
  } finally {
    host.stop();
  }
});

test('offline, Play with friends says so, and works again once the connection is back', async ({ page, context }) => {
  await page.goto('./#/friends');
  await expect(button(page, 'Make a table')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Back').click();
  await context.setOffline(true);
  await page.getByRole('link', { name: 'Play with friends' }).click();
  await expect(page.getByRole('alert')).toContainText('You are offline');
  await context.setOffline(false);
  await button(page, 'Try again').click();
  await expect(button(page, 'Make a table')).toBeVisible();
});

test('a page that is older than the server is told to update', async ({ page }) => {
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => server.send(String(message).replace(/"protocol":\d+/, '"protocol":0')));
  });
  await page.goto('./#/table/48291307');
  await expect(button(page, 'Update')).toBeVisible();
});
