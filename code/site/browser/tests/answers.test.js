// The labs give what the binaries give.

import assert from 'node:assert/strict';
import { buildPrograms, jsonLines, nativeLab, run } from '../tools/native.js';
import { browserTest, eventually, expectText } from './harness.js';
import { chapter, configs, findLab, pages } from './labs.js';

// With this choice, cargo finds all that `cargo test --workspace` has built.
const programs = buildPrograms(['--workspace', '--bins', '--examples']);
const native = nativeLab(programs.native);

/** A large board of each problem. */
const LARGE = { ladder: 'random:3', tetromino: 'random:3', paths: 'walled:3' };
const PROBLEMS = Object.keys(LARGE);
const soundSteps = (problem) => native({ kind: 'about', problem }).steps.filter(({ sound }) => sound);

function judgeInput(problem, board) {
  if (/^\d/.test(board)) return board.replaceAll('/', '\n');
  const [family, seed = '1'] = board.split(':');
  return run(programs.prune, ['gen', problem, family, '--seed', seed]).stdout;
}

/** From the step's binary. A wrong idea has none, and runs in the native library. */
function expected(problem, state, maxNodes) {
  if (!programs[state.step]) return native({ kind: 'run', problem, ...state, maxNodes });
  const flags = ['--json', '--time-limit=0', `--max-nodes=${maxNodes}`];
  flags.push(...state.without.map((rule) => `--without=${rule}`));
  if (state.cap !== null) flags.push(`--max-rungs=${state.cap}`);
  return jsonLines(run(programs[state.step], flags, judgeInput(problem, state.board)).stdout)[0];
}

browserTest("every lab ends with its binary's answer and nodes", async ({ page, open }) => {
  const seen = new Set();
  for (const { path, html } of pages('en')) {
    const labs = configs(html);
    if (labs.length > 0) await open(path);
    for (const [index, { problem, state, show }] of labs.entries()) {
      const { answer, nodes } = expected(problem, state, 500_000);
      const lab = await findLab(page, index);
      if (show.includes('watch')) await lab.tab('Watch');
      else
        await page.evaluate(
          (step) => (location.hash = `lab=1&step=${step}&view=watch`),
          state.step,
        );
      await lab.at('\\d+');
      await lab.press('To the end');
      const shown = async () => {
        const [nodes, , answer] = await lab.counters();
        return [path, state.step, answer, nodes];
      };
      const numbers = [answer ?? '–', nodes].map((value) => value.toLocaleString('en-US'));
      await eventually(shown, [path, state.step, ...numbers]);
      seen.add(state.step);
    }
  }
  const missing = PROBLEMS.flatMap(soundSteps).filter(({ name }) => !seen.has(name));
  assert.deepEqual(missing, [], 'every step has a lab');
});

browserTest(
  'every step and family matches at the largest size too',
  async ({ page, open, url }) => {
    await open('en/index.html');
    const ask = (request) =>
      page.evaluate(
        async ([engine, request]) => (await import(engine)).call(request),
        [url('en/lab/core/engine.js'), request],
      );
    const work = ({ answer, witness, nodes, checks, cuts }) => ({
      answer,
      witness,
      nodes,
      checks,
      cuts,
    });

    for (const problem of PROBLEMS) {
      for (const { name } of (await ask({ kind: 'about', problem })).families) {
        const written = await ask({ kind: 'write', problem, board: `${name}:7` });
        assert.ok(written === judgeInput(problem, `${name}:7`), `${problem} ${name}`);
      }
      for (const { name: step, rules } of soundSteps(problem)) {
        for (const off of [[], rules.slice(-1)]) {
          const state = {
            step,
            board: LARGE[problem],
            without: off.map(({ name }) => name),
            cap: null,
          };
          const got = await ask({ kind: 'run', problem, ...state, maxNodes: 300_000 });
          assert.deepEqual(work(got), work(expected(problem, state, 300_000)), step);
        }
      }
    }
  },
);

browserTest("bad input gets the binary's message, and stays as typed", async ({ page, open }) => {
  await open(chapter('ladder-naive'));
  const lab = await findLab(page);
  await lab.openSource();
  for (const input of ['3 2 2\n1 1\n1 2', '3 1 2\n1.5 1', '3 2 2\n1 1', '3 1 2\n1 <b>x</b>', '']) {
    const { stderr } = run(programs['ladder-naive'], [], input);
    await lab.input.fill(input);
    await lab.press('Load this input');
    await expectText(lab.error, stderr.match(/line \d+: .*/)[0]);
    assert.equal(await lab.input.inputValue(), input);
  }
});
