// The same searches outside the browser, to compare it with.

import { spawnSync } from 'node:child_process';
import { ROOT } from './site.js';

/**
 * Builds the programs that `selection` picks, and gives their paths by name.
 * @param {string[]} selection
 * @returns {Record<string, string>}
 */
export function buildPrograms(selection) {
  const flags = ['build', '--quiet', '--message-format=json-render-diagnostics', ...selection];
  const built = run('cargo', flags);
  if (built.status !== 0) throw new Error(built.stderr);
  const messages = jsonLines(built.stdout).filter((message) => message.executable);
  return Object.fromEntries(messages.map(({ target, executable }) => [target.name, executable]));
}

/**
 * @param {string} program
 * @param {string[]} flags
 * @param {string | Uint8Array} [input]
 */
export function run(program, flags, input = '') {
  const result = spawnSync(program, flags, { cwd: ROOT, input, encoding: 'utf8', maxBuffer: 1e8 });
  if (result.error) throw result.error;
  return result;
}

/**
 * @param {string} text
 * @returns {any[]}
 */
export function jsonLines(text) {
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/**
 * Gives a function that sends one request to `examples/native.rs`.
 * @param {string} native Its path.
 * @returns {(request: object) => any}
 */
export function nativeLab(native) {
  return (request) => {
    const [{ value, error }] = jsonLines(run(native, [], JSON.stringify(request)).stdout);
    if (error) throw new Error(error);
    return value;
  };
}
