// `node bundle.js ENTRY OUT`, run where the dependencies are installed: writes into OUT all that the
// "Your program" page takes from npm. `cargo book` does this.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { loadPyodide } from 'pyodide';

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
for (const name of ['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm']) {
  copyFileSync(join('node_modules/pyodide', name), join(out, name.replace('.mjs', '.js')));
}

// Compiling these would be most of Python's start, at a first run and after every hang. They are
// what Pyodide, the watcher and most programs load. The rest stays source, which is smaller.
const library = (await loadPyodide()).runPython(`
import ast, bisect, concurrent.futures, contextvars, copy, heapq, importlib.util, inspect, json
import io, pathlib, py_compile, random, sys, tempfile, threading, traceback, typing, zipfile

path = next(it for it in sys.path if it.endswith(".zip"))
loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
result = io.BytesIO()
with zipfile.ZipFile(path) as old, zipfile.ZipFile(result, "w") as new:
    for entry in old.infolist():
        data, name = old.read(entry), f"{path}/{entry.filename}"
        if name in loaded:
            pathlib.Path("it.py").write_bytes(data)
            py_compile.compile("it.py", "it.pyc", name, doraise=True,
                               invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
            data = pathlib.Path("it.pyc").read_bytes()
            entry.filename += "c"
        new.writestr(entry, data)
result.getvalue()
`);
writeFileSync(join(out, 'python_stdlib.zip'), library.toJs());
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
