// `node bench-start.js REVISION…`: how long `cargo book` takes to serve a page from a fresh clone of
// each, as a ratio to the first. CPU seconds come from /proc, so this needs Linux.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './site.js';

const TICKS = Number(execFileSync('getconf', ['CLK_TCK']));

/** @type {number | undefined} */
let first;
for (const revision of process.argv.slice(2)) {
  const cwd = mkdtempSync(join(tmpdir(), 'prune-'));
  execFileSync('tar', ['-x', '-C', cwd], {
    input: execFileSync('git', ['archive', revision], { cwd: ROOT, maxBuffer: 1e9 }),
  });
  const started = performance.now();
  const server = spawn('cargo', ['book', '--port=0'], { cwd, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
  const [said] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  if (!`${said}`.startsWith('Serving')) throw new Error(`cargo book failed at ${revision}`);
  // Its own time, and that of the children that have ended.
  const ticks = readFileSync(`/proc/${server.pid}/stat`, 'utf8').split(' ').slice(13, 17);
  const cpu = ticks.reduce((sum, each) => sum + Number(each), 0) / TICKS;
  const waited = (performance.now() - started) / 1000;
  process.kill(-Number(server.pid));
  await once(server, 'exit');
  rmSync(cwd, { recursive: true, maxRetries: 5 });
  first ??= cpu;
  console.log(`${revision}: ${waited.toFixed(0)} s, CPU ${cpu.toFixed(0)} s, ratio ${(cpu / first).toFixed(2)}`);
}
