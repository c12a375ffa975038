/** What the build writes into each folder that has an `en.txt` and a `ko.txt`. */
declare module '*/words.js' {
  export const t: import('./core/strings.js').Translate;
  export const build: ReturnType<typeof import('./core/dom.js').builder>;
}
