/** What mdBook's own scripts define. */
declare const path_to_root: string;
declare class ClipboardJS {
  constructor(button: Element, options: { text: () => string });
  on(outcome: 'success' | 'error', listener: () => void): void;
}
declare const hljs: {
  getLanguage(name: string): unknown;
  highlight(
    language: string,
    code: string,
    ignoreIllegals: boolean,
    continuation?: unknown,
  ): { value: string; top: unknown };
};

/** From words.js. */
declare var themeText: (key: string, values?: Record<string, string | number>) => string;

/** The text under one heading, as the build writes it into search-index.js. */
interface SearchSection {
  path: string;
  id: string;
  chapter: string;
  heading: string;
  text: string;
}

interface SearchIndex {
  sections: SearchSection[];
  /** The names of one thing, and where it is explained: the glossary's rows, and other synonyms. */
  names: { same: string[]; link?: string | null }[];
  /** Particles and other endings, which a query's words may shed. */
  endings: string[];
  /** Words that say nothing of what is wanted. */
  fillers: string[];
}

interface Window {
  searchIndex?: SearchIndex;
  /** From search-match.js. */
  searchFor(query: string, index: SearchIndex): Search;
}

interface Search {
  /** Where the query's terms are in a text. */
  places(text: string): [start: number, end: number][];
  /** The sections that hold all or most terms, the best first, and whether any holds all. */
  rank(): { sections: SearchSection[]; hasAll: boolean };
}
