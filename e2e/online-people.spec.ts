/** Who is at a private table, and what they are told of one another. */
import { Player } from '../src/server/testing/players.ts';
import { GLANCE_EVERY_MS } from '../src/web/data/glance.ts';
import { button, cardsDealt, expect, expectAccessible, gameOver, hand, heading, playToEnd } from './fixtures.ts';
import { begin, bobAt, giveName, guestIn, makeTable, seat, test } from './online-fixtures.ts';
import { PORT } from './site.ts';

test("a name must be readable and one's own, and a removal outlasts a reload", async ({
  page,
  host: { ann, link },
}) => {
  await page.goto(link);
  for (const [name, answer] of [
    ['\u2800', 'Type a name'],
    ['ANN', 'Someone at this table has that name'],
    ['श्रीमती लक्ष्मीबाई त्रिपाठी शर्मा', 'Waiting for Ann'],
  ]) {
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Join the table').click();
    await expect(page.getByText(answer)).toBeVisible();
  }
  await expect(seat(page, 'North')).toContainText('You');
  expect((await seat(page, 'North').boundingBox()).y).toBeGreaterThan((await seat(page, 'South').boundingBox()).y);

  await ann.send({ type: 'remove', person: 1 });
  await expect(page.getByRole('alert')).toContainText('The host has removed you');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('The host has removed you');
  await expect(button(page, /again/)).toHaveCount(0);
});

test('the host locks the table, moves to a phone in mid-game, and is still the host there', async ({
  page,
  browser,
}) => {
  const link = await makeTable(page, './', 'Ann');
  const bob = await new Player(`http://127.0.0.1:${PORT}/`).enter(link.slice(-8), 'Bob');
  await bob.share();
  await page.getByRole('checkbox', { name: 'Lock the table' }).click();
  await expect(page.getByText('The table is locked')).toBeVisible();
  await button(page, 'Start with 2 bots').click();
  const dealt = await cardsDealt(page);
  await button(page, 'Menu').click();
  await button(page, 'Move to another device').click();
  const seatCode = await page.locator('.invite-code').innerText();
  await expectAccessible(page);

  const phone = await guestIn(browser);
  await phone.goto(link);
  await expect(phone.getByRole('alert')).toContainText('The host has locked this table');
  await phone.getByRole('link', { name: 'Move my seat here' }).click();
  await phone.getByLabel('Seat code').fill(seatCode);
  await button(phone, 'Move my seat here').click();
  expect(await cardsDealt(phone)).toEqual(expect.arrayContaining(dealt));
  await expect(page.getByRole('alert')).toContainText('Your seat has moved');

  await bob.send({ type: 'remove', person: 1 });
  await expect(phone.getByText('Bob has left the table.')).toBeVisible();
  await button(phone, 'Menu').click();
  await expect(button(phone, 'End this game')).toBeVisible();
  bob.close();
  await phone.context().close();
});

test('a rematch waits for a reload, and everyone is told when the host ends the game', async ({ page, host }) => {
  const { ann, link } = host;
  await begin(page, host);
  await Promise.all([ann.playUntil(), playToEnd(page)]);
  await ann.send({ type: 'ready', step: ann.known.step });
  await page.goto('about:blank');
  await ann.until(() => bobAt(ann).away);
  await page.goto(link);
  await expect(page.getByText('Ann wants a rematch.')).toBeVisible();
  await button(page, 'Rematch').click();
  await ann.until(() => !ann.isOver);
  await ann.share();
  await expect(hand(page)).not.toHaveCount(0);
  await ann.send({ type: 'reopen' });
  await expect(page.getByRole('alert')).toHaveText('Ann ended the game before it was finished.');
});

test('a watcher holds no cards, and has not won or lost a game by taking a seat after it', async ({ page, host }) => {
  const { ann, link } = host;
  // A bot opposite her could go alone, and end the game before it was watched.
  const cy = await new Player(`http://127.0.0.1:${PORT}/`).enter(link.slice(-8), 'Cy');
  await cy.share();
  await ann.send({ type: 'start' });
  await page.goto(link);
  await page.getByLabel('Your name').fill('Bob');
  await button(page, 'Join the table').click();
  await expect(page.getByText('You are watching', { exact: true })).toBeVisible();
  const backAt = (name: string) => page.getByRole('group', { name }).locator('.card').nth(2).boundingBox();
  expect((await backAt('Ann')).width).toBeLessThan(1.5 * (await backAt('Cy')).width);

  await Promise.all([ann.playUntil(), cy.playUntil()]);
  await ann.send({ type: 'sit', person: 2, seat: 'W' });
  await expect(button(page, 'Rematch')).toBeVisible();
  await expect(heading(page, / won$|^A tie$/)).toBeVisible();
  await expect(gameOver(page)).toHaveCount(0);
  cy.close();
});

test('Your tables names the players and marks a live table, and an empty one does not invite', async ({
  page,
  browser,
  host: { ann, link },
}) => {
  await page.goto(link);
  await giveName(page);
  await page.clock.install();
  await page.goto('./#/friends');
  const entry = page.getByRole('link', { name: /^Ann’s table/ });
  await expect(entry).toContainText(/Live.*Ann is there now/);
  ann.close();
  await page.clock.runFor(GLANCE_EVERY_MS);
  await expect(entry).toContainText(/With Ann.*last visited/);

  const cy = await guestIn(browser);
  await cy.goto(new URL(link, page.url()).href);
  await expect(cy.getByText('Nobody is at this table now.')).toBeVisible();
  await cy.context().close();
});
