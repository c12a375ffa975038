// Starts a WebAssembly module in a worker. `src/abi.rs` is the other side.

/**
 * Gives the function that runs the module.
 * @param {WebAssembly.Module} module
 * @param {(message: any) => string | void} answer
 */
export function connect(module, answer) {
  let pending = new Uint8Array();
  /** @type {(start: number, length: number) => Uint8Array} */
  const bytes = (start, length) =>
    new Uint8Array(/** @type {WebAssembly.Memory} */ (exports.memory).buffer, start >>> 0, length);
  /** @type {Record<string, (start: number, length: number) => unknown>} */
  const host = {
    now: () => performance.now() / 1000,
    send(start, length) {
      const message = JSON.parse(new TextDecoder().decode(bytes(start, length)));
      pending = new TextEncoder().encode(answer(message) ?? '');
      return pending.length;
    },
    receive: (start) => bytes(start, pending.length).set(pending),
  };
  const { exports } = new WebAssembly.Instance(module, { host });
  return /** @type {() => void} */ (exports.run);
}
