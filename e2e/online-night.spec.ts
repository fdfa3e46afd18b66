import type { Page } from '@playwright/test';
import { gatherNight, NightGoer } from '../src/server/testing/night-players.ts';
import { Player } from '../src/server/testing/players.ts';
import { button, expect, expectAccessible, hand, heading, PHONE, playToEnd, test } from './fixtures.ts';
import { guestIn } from './online-fixtures.ts';
import { PORT } from './site.ts';

const SERVER = `http://127.0.0.1:${PORT}/`;

async function join(page: Page, name: string): Promise<void> {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join the night').click();
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a player gives a name, is taken to each table, and sees what the others did with the deals', async ({
    page,
  }) => {
    const others = Array.from({ length: 7 }, () => new NightGoer(SERVER));
    const format = { isDuplicate: true, rules: { stickTheDealer: true, handsToPlay: 1 } };
    const code = await gatherNight(others, format, { breakSeconds: 600 });
    const [organiser] = others;
    // Each takes the first action on offer, which is never to go alone, so the page has a turn in every hand.
    const playing = others.map((other) =>
      other.playNight(
        () => new Player(SERVER),
        (player) => player.playUntil(undefined, () => 0),
      ),
    );

    await page.goto('./#/friends');
    await page.getByLabel('Table code').fill(code);
    await button(page, 'Join').click();
    await expect(heading(page, 'Friday')).toBeVisible();
    await join(page, 'player 2');
    await expect(page.getByRole('alert')).toContainText('Someone at this night has that name');
    await join(page, '<b>Bob</b>');
    await expect(page.getByText('You are in, as <b>Bob</b>.')).toBeVisible();
    await expectAccessible(page);

    await organiser.send({ type: 'start', rounds: 0 });
    await expect(hand(page)).not.toHaveCount(0);
    await page.goto('./');
    await page.getByRole('link', { name: /^Friday The Euchre night is on/ }).click();
    await playToEnd(page);
    await button(page, 'Standings and other tables').click();
    await expect(heading(page, /^Round 2 starts in/)).toBeVisible();
    await expect(page.getByText(/^Round 2: table \d, with/)).toBeVisible();
    await expect(page.locator('.standings tbody tr')).toHaveCount(8);
    await expectAccessible(page);
    await button(page, 'What the other tables did').click();
    await expect(page.getByRole('dialog').getByRole('row')).toHaveCount(3);
    await expectAccessible(page);

    await organiser.send({ type: 'start', rounds: 1 });
    await playToEnd(page);
    await button(page, 'Standings and other tables').click();
    await expect(heading(page, 'Final standings')).toBeVisible();
    await Promise.all(playing);
    for (const other of others) other.close();
  });
});

test('the organiser starts, pauses, replaces someone, and ends the round from another device', async ({
  page,
  browser,
}) => {
  await page.goto('./#/friends');
  await page.getByRole('link', { name: 'Make the night' }).click();
  await page.getByLabel('Name of the night').fill('Friday');
  await button(page, 'Make the night').click();
  const link = await page.getByRole('textbox', { name: 'Link to this night' }).inputValue();
  const code = link.slice(-8);
  await button(page, 'Play too').click();
  await join(page, 'Ann');
  const slow = await new NightGoer(SERVER).enter(code, 'Slow');
  await expect(heading(page, '2 players at 1 table')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Start round 1').click();
  await expect(page.locator('.plate', { hasText: 'Slow' })).toBeVisible();

  await button(page, 'Menu').click();
  await button(page, 'Pause, or manage the night').click();
  await button(page, 'Pause').click();
  await slow.until(() => slow.known.online.isPaused);
  const late = await new NightGoer(SERVER).enter(code, 'Late');
  await button(page, 'Replace someone at table 1').click();
  await page.getByLabel('The seat of').selectOption({ label: 'Slow' });
  await page.getByLabel('Goes to').selectOption({ label: 'Late' });
  await button(page, 'Replace').click();
  await late.until(() => late.place);
  await button(page, 'Carry on').click();
  await button(page, 'Move to another device').click();

  const phone = await guestIn(browser);
  await phone.goto(await page.getByRole('textbox', { name: 'Private link to your seat' }).inputValue());
  await button(phone, 'Move my seat here').click();
  await expect(page.getByText('Your seat has moved to another device.')).toBeVisible();
  await expect(phone.locator('.plate', { hasText: 'Late' })).toBeVisible();
  await button(phone, 'Menu').click();
  await button(phone, 'Pause, or manage the night').click();
  await button(phone, 'End the round').click();
  await phone.getByRole('dialog').getByRole('button', { name: 'End the round' }).click();
  await button(phone, 'Finish the night').click();
  await phone.getByRole('dialog').getByRole('button', { name: 'Finish the night' }).click();
  await expect(heading(phone, 'Final standings')).toBeVisible();
  await phone.evaluate(() => location.assign('#/nights'));
  await expect(phone.getByRole('link', { name: /^Friday.*Finished/ })).toBeVisible();
  await phone.context().close();
  for (const other of [slow, late]) other.close();
});
