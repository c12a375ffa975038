// `node bundle.js ENTRY OUT`, run where the dependencies are installed: writes into OUT all that the
// "Your program" page takes from npm. `cargo book` does this.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

const [entry, out] = process.argv.slice(2);
const read = (/** @type {string} */ path) => readFileSync(path, 'utf8');
mkdirSync(out, { recursive: true });

const { metafile } = buildSync({
  stdin: { contents: read(entry), resolveDir: '.' },
  outfile: join(out, 'codemirror.js'),
  bundle: true,
  minify: true,
  format: 'esm',
  metafile: true,
});

// Not every host knows that `.mjs` is JavaScript.
for (const name of ['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm', 'python_stdlib.zip']) {
  copyFileSync(join('node_modules/pyodide', name), join(out, name.replace('.mjs', '.js')));
}
const { info } = JSON.parse(read('node_modules/pyodide/pyodide-lock.json'));
writeFileSync(join(out, 'pyodide-lock.json'), JSON.stringify({ info, packages: {} }));

/** @type {(name: string, text: string) => string} */
const notice = (name, text) => `${'='.repeat(80)}\n${name}\n\n${text.trim()}\n\n`;
/** @type {(folder: string) => string} */
const named = (folder) => {
  const { name, version, repository } = JSON.parse(read(join(folder, 'package.json')));
  return `${name} ${version}\nSource: ${repository.url ?? repository}`;
};
const bundled = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
);
// Pyodide's package has no licence file of its own.
const kept = (/** @type {string} */ name) => read(`licences/${name}.txt`);
const notices = [
  notice(named('node_modules/pyodide'), kept('pyodide')),
  notice(`Python ${info.python}, as Pyodide builds it for WebAssembly`, kept('python')),
  notice('What is compiled into Pyodide and its Python', kept('bundled')),
  ...[...new Set(bundled)].map((folder) => notice(named(folder), read(join(folder, 'LICENSE')))),
];
writeFileSync(join(out, 'LICENSES.txt'), notices.join(''));
