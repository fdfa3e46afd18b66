import { Player } from '../src/server/testing/players.ts';
import { button, expect, expectAccessible, gameOver, playToEnd, test } from './fixtures.ts';
import { guestIn, makeTable, seat } from './online-fixtures.ts';
import { PORT } from './site.ts';

test.use({ settings: { rules: { players: 2, deckSize: 32, stickTheDealer: true, handsToPlay: 1 } } });

test('the host makes room for a third, and the three play a game that checks out', async ({ page: ann, browser }) => {
  const [bob, cy] = [new Player(`http://127.0.0.1:${PORT}/`), await guestIn(browser)];
  try {
    const link = await makeTable(ann, './', 'Ann');
    // The one who would play, and not the partner who has that seat at a table for four.
    await expect(seat(ann, 'North')).toContainText('Otis');
    await (await bob.enter(link.slice(-8), 'Bob')).share();
    await cy.goto(link);
    await cy.getByLabel('Your name').fill('Cy');
    await button(cy, 'Join the table').click();
    await expect(seat(cy, 'North')).toContainText('Bob');
    await expect(ann.locator('.watcher')).toContainText('Cy');

    await ann.getByRole('group', { name: 'How many are playing?' }).getByText('3').click();
    await expect(cy.getByText('The game is now for 3 players. You have a seat.')).toBeVisible();
    await expect(cy.locator('.chair')).toContainText(['Cy', 'Ann', 'Bob']);
    await expectAccessible(ann);
    await button(ann, 'Start the game').click();
    await Promise.all([playToEnd(ann), playToEnd(cy), bob.playUntil()]);
    for (const page of [ann, cy]) {
      await expect(gameOver(page)).toBeVisible();
      await expect(button(page, 'The deal is verified')).toBeVisible();
      await expect(page.getByRole('link', { name: 'Review the game' })).toBeVisible();
    }

    await button(ann, 'Change seats or rules').click();
    await expect(ann.locator('.last-game')).toContainText(/Ann: \d\. Bob: \d\. Cy: \d\./);
  } finally {
    bob.close();
    await cy.context().close();
  }
});
