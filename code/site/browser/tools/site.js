// The built site, served under a sub-path, and a browser to open it with.

import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join, resolve } from 'node:path';
import { chromium } from 'playwright-core';
import sirv from 'sirv';

export const ROOT = resolve(import.meta.dirname, '../../../..');
export const SITE = resolve(process.env.PRUNING_SITE ?? join(ROOT, 'target/site'));

const SUB_PATH = '/some/folder/';
/** An empty page on the site's host, from which a test can clear what the site has stored. */
const BLANK = '<!DOCTYPE html><link rel="icon" href="data:,">';
/** The first has no browser window to set up for each test, and needs half the time. */
const BROWSERS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

/** Serves the site on a free port. */
export async function serveSite() {
  if (!existsSync(SITE)) throw new Error(`There is no ${SITE}. Run \`cargo book build\` first.`);
  // As on a real host, a browser fetches the theme and the WebAssembly once, not for each page.
  const files = sirv(SITE, { maxAge: 3600 });
  const server = createServer((request, response) => {
    if (request.url === '/blank') return void response.writeHead(200, { 'content-type': 'text/html' }).end(BLANK);
    if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', () => listening(null)));
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    base: `http://127.0.0.1:${port}${SUB_PATH}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/**
 * Starts the Chromium that `PRUNING_CHROMIUM` names, or else the first on PATH.
 * @param {string[]} flags
 */
export function launchBrowser(...flags) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.PRUNING_CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error('Put chromium on PATH, or name it in PRUNING_CHROMIUM.');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic', ...flags] });
}
