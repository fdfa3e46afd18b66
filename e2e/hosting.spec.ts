import type { Locator, Page } from '@playwright/test';
import type { Server, ServerOptions } from '../src/server/server.ts';
import { PLAIN_HOST } from './browser.ts';
import { button, expect, expectAccessible, test } from './fixtures.ts';
import { ownServer } from './online-fixtures.ts';

const adapter = (address: string) => [{ address, mac: '3c:52:82:11:22:33', family: 'IPv4' as const, internal: false }];
const networkSwitch = (page: Page): Locator => page.getByRole('checkbox', { name: 'Let others on my network join' });
const link = (page: Page): Locator => page.getByRole('textbox', { name: 'Link to this table' });

let server: Server;
test.afterEach(() => server.close());

async function makeTable(page: Page, options: Partial<ServerOptions>, host = '127.0.0.1'): Promise<void> {
  server = await ownServer(options);
  await page.goto(`${server.local.replace('127.0.0.1', host)}#/friends`);
  await page.getByLabel('Your name').fill('Ann');
  await button(page, 'Make a table').click();
  await link(page).waitFor();
}

test('the switch puts a network address in the link, and the host may pick another', async ({ page }) => {
  test.skip(process.platform === 'darwin', 'More of loopback stands in for the network, and macOS has none.');
  const adapters = { 'VirtualBox Host-Only Network': adapter('127.0.0.3'), 'Wi-Fi': adapter('127.0.0.2') };
  await makeTable(page, { adapters: () => adapters });
  await expect(networkSwitch(page)).not.toBeChecked();
  await expect(page.getByText('the link works only on this computer')).toBeVisible();
  await expect(page.locator('.qr-code, .invite .primary')).toHaveCount(0);
  await expectAccessible(page);
  await networkSwitch(page).click();
  await expect(page.locator('.qr-code, .invite .primary')).toHaveCount(2);
  await expect(link(page)).toHaveValue(/^http:\/\/127\.0\.0\.2:\d+\/#\/table\//);

  await page.getByText('If they cannot connect').click();
  await page.getByLabel('Try another address').selectOption('127.0.0.3');
  await expect(link(page)).toHaveValue(/127\.0\.0\.3/);
  await expectAccessible(page);

  await page.reload();
  await expect(networkSwitch(page)).toBeChecked();
  adapters['VirtualBox Host-Only Network'] = [];
  await expect(page.getByRole('alert')).toContainText('address has changed');
  await networkSwitch(page).click();
  await expect(link(page)).toHaveValue(/127\.0\.0\.1/);
});

test('a computer that is on no network says so', async ({ page }) => {
  await makeTable(page, { adapters: () => ({}) });
  await expect(page.getByText('This computer is not on a network')).toBeVisible();
  await expect(networkSwitch(page)).toBeDisabled();
});

for (const host of ['127.0.0.1', PLAIN_HOST]) {
  test(`an invitation from ${host} leads to the public address`, async ({ page }) => {
    await makeTable(page, { publicUrl: 'https://cards.example.org/euchre/' }, host);
    await expect(link(page)).toHaveValue(/^https:\/\/cards\.example\.org\/euchre\/#\/table\/\d+$/);
    await expect(networkSwitch(page)).toBeHidden();
  });
}
