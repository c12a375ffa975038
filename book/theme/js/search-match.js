// What a search finds, and in what order.
//
// Korean joins particles to words and spaces its compounds freely, so Hangul is found inside a
// word and across spaces. A Latin word is found only where a word starts, and an abbreviation
// in capitals only as a whole word.
'use strict';

window.searchFor = (() => {
  const HANGUL = /\p{Script=Hangul}/u;
  const IN_COMPOUND = /(\p{Script=Hangul})\s*(?=\p{Script=Hangul})/gu;
  /** Where a problem's number begins, and where Hangul meets another script. */
  const SEAM = /\p{L}(?=\d{4})|[\w+](?=\p{Script=Hangul})|\p{Script=Hangul}(?=\w)/gu;
  const PUNCTUATION = /["“”]|[?!,.](?=\s|$)/g;
  const ABBREVIATION = /^[A-Z]{2,3}$/;
  const LONGEST_TERM = 4;
  /** The page that is named for a query, or that the glossary gives, comes before all that use it. */
  const HOME_WEIGHT = 100;
  /** What a section keeps of its points for each term that it lacks. */
  const LACK_WEIGHT = 0.3;
  /** The chapters teach a thing. These only repeat it, and come last unless a query names them. */
  const REPEATS = /^(teaching\/|glossary|credits)/;

  const squash = (/** @type {string} */ text) => text.toLowerCase().replace(/[\s-]/g, '');
  const sum = (/** @type {number[]} */ numbers) => numbers.reduce((total, each) => total + each, 0);

  /** @param {string} text */
  function patternOf(text) {
    const literal = text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replace(/'/g, "['’]");
    return literal.replace(IN_COMPOUND, '$1\\s?').replace(/[ -]/g, '[ -]');
  }

  /**
   * Where any of the patterns is in `text`.
   * @param {string} text
   * @param {RegExp} pattern
   * @returns {[start: number, end: number][]}
   */
  function places(text, pattern) {
    const whole = [...text.matchAll(pattern)].filter(({ 0: found, index }) => {
      const seam = `${text[index - 1] ?? ''}${found[0]}`;
      const straddles = /\s/.test(found) && /^\p{Script=Hangul}{2}/u.test(seam);
      return !straddles && !/^([a-z]{2}|\d{2})/i.test(seam);
    });
    return whole.map(({ 0: found, index }) => [index, index + found.length]);
  }

  /**
   * A query's terms: names that the index knows, of one word or several, and the stems of the rest.
   * Text pasted on macOS may spell Hangul letter by letter (NFD).
   * @param {string} query
   * @param {SearchIndex} index
   */
  function termsOf(query, { names, endings, fillers }) {
    const entriesOf = (/** @type {string} */ text) =>
      names.filter(({ same }) => same.some((name) => squash(name) === squash(text)));
    const isName = (/** @type {string} */ text) => entriesOf(text).length > 0;
    /** The word, then the word less each ending that it has, the shortest stem first. */
    const formsOf = (/** @type {string} */ word) => {
      const lengths = endings.filter((it) => word.endsWith(it)).map((it) => it.length);
      return [word, ...lengths.sort((a, b) => b - a).map((length) => word.slice(0, -length))];
    };

    const words = query.normalize('NFC').replace(PUNCTUATION, ' ').replace(SEAM, '$& ').match(/\S+/g) ?? [];
    const stems = [];
    for (let rest = [...words]; rest.length > 0; ) {
      const runs = rest.slice(0, LONGEST_TERM).map((_, last) => formsOf(rest.slice(0, last + 1).join(' ')));
      const length = runs.findLastIndex((forms) => forms.some(isName)) + 1;
      const [word] = rest;
      rest = rest.slice(length || 1);
      // Korean may run a name and the next word together.
      const heads = HANGUL.test(word) ? [...word].map((_, end) => word.slice(0, end)).slice(2) : [];
      const head = heads.findLast(isName);
      const isStem = (/** @type {string} */ form) => form.length >= (HANGUL.test(form) ? 2 : 4);
      if (length > 0) stems.push(runs[length - 1].find(isName) ?? word);
      else if (head) stems.push(head), rest.unshift(word.slice(head.length));
      else if (!formsOf(word.toLowerCase()).some((form) => !form || fillers.includes(form))) {
        stems.push(formsOf(word).slice(1).find(isStem) ?? word);
      }
    }
    return (stems.length > 0 ? stems : words).map((stem) => {
      const entries = [...new Set(entriesOf(stem).flatMap(({ same }) => same.flatMap(entriesOf)))];
      // A synonym is a whole word: "cap" must not bring "capture".
      const synonyms = entries.flatMap(({ same }) => same);
      const others = synonyms.map((name) => patternOf(name) + (/\w$/.test(name) ? 's?\\b' : ''));
      const own = patternOf(stem) + (ABBREVIATION.test(stem) ? '\\b' : '');
      const homes = entries.map(({ link }) => link?.split('#')[0]);
      return { typed: new RegExp(own, 'gi'), any: new RegExp([own, ...others].join('|'), 'gi'), homes };
    });
  }

  return (query, index) => {
    const terms = termsOf(query, index);
    const anyTerm = new RegExp(terms.map(({ any }) => any.source).join('|') || '(?!)', 'gi');
    const titles = new Set(index.sections.filter(({ path }) => !REPEATS.test(path)).map((it) => it.chapter));
    /** Those that name none of the chapters. */
    const ownTerms = terms.filter(({ any }) => places([...titles].join('\n'), any).length === 0);

    const isTitle = (/** @type {string} */ title) => terms.length === 1 && title.replace(terms[0].any, '') === '';

    /**
     * Each term's score. Beside other terms, a problem's name or number stands for all its chapters.
     * @param {SearchSection} section
     */
    function scoresOf({ path, chapter, heading, text }) {
      const folder = path.replace(/[^/]*$/, '');
      const about = folder && index.sections.find((other) => other.path.startsWith(folder))?.chapter;
      const scoreFor = (/** @type {RegExp} */ pattern) =>
        Math.sqrt(places(text, pattern).length) + (places(heading, pattern).length > 0 ? 4 : 0);
      return terms.map(({ typed, any, homes }) => {
        const isAbout = terms.length > 1 && places(`${about} ${chapter}`, any).length > 0;
        const isHome = homes.includes(path) && heading === chapter;
        const own = scoreFor(typed) + scoreFor(any) + Number(isHome);
        return isAbout ? 4 + own / 4 : own;
      });
    }

    /**
     * @param {SearchSection} section
     */
    function weightOf({ path, chapter }) {
      if (squash(chapter) === squash(query) || isTitle(chapter)) return HOME_WEIGHT * HOME_WEIGHT;
      if (terms.every(({ homes }) => homes.includes(path))) return HOME_WEIGHT;
      const isNamed = ownTerms.some(({ any }) => places(chapter, any).length > 0);
      if (!isNamed && REPEATS.test(path)) return path.includes('/') ? 0.001 : 0.1;
      return (path.includes('/') ? 2 : 1) * (terms.some(({ homes }) => homes.includes(path)) ? 1.5 : 1);
    }

    function rank() {
      const scored = index.sections.map((section) => ({ section, scores: scoresOf(section) }));
      // A rare word says more of what is wanted than a common one.
      const rarity = terms.map((_, at) => Math.log(1 + scored.length / (1 + scored.filter(({ scores }) => scores[at]).length)));
      const hits = scored.map(({ section, scores }) => {
        const lacks = scores.filter((score) => score === 0).length;
        const points = sum(scores.map((score, at) => score * rarity[at]));
        return { section, lacks, points: weightOf(section) * points * LACK_WEIGHT ** lacks };
      });
      const fewest = Math.min(...hits.map(({ lacks }) => lacks));
      const best = hits.filter(({ lacks, points }) => points > 0 && lacks <= fewest + 1);
      const sections = best.sort((a, b) => b.points - a.points).map(({ section }) => section);
      return { sections, hasAll: fewest === 0 };
    }

    return { places: (text) => places(text, anyTerm), rank };
  };
})();
