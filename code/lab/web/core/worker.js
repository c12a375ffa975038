// Runs the labs' WebAssembly off the page's thread.

import { connect } from './wasm.js';

/** By problem. @type {Record<string, () => void>} */
const instances = {};
let asked = '';

onmessage = ({ data: { module, request, file = '' } }) => {
  try {
    asked = `${JSON.stringify(request)}\n${file}`;
    instances[request.problem] ??= connect(module, (said) => (said ? postMessage(said) : asked));
    instances[request.problem]();
  } catch {
    // After a trap the module's memory cannot be trusted.
    delete instances[request.problem];
    postMessage({ crashed: true });
  }
};
