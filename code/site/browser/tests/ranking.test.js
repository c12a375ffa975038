// What a query finds in the built site's index. This needs no browser.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { SITE } from '../tools/site.js';

/** Gives the pages that a query finds in an edition, the best first. */
function searchIn(lang) {
  const window = {};
  for (const script of ['search-index.js', 'book/theme/js/search-match.js']) {
    runInNewContext(readFileSync(join(SITE, lang, script), 'utf8'), { window });
  }
  const sections = (query) => window.searchFor(query, window.searchIndex).rank().sections;
  return (query) => [...new Set(sections(query).map(({ path }) => path.replace('.html', '')))];
}

const find = { en: searchIn('en'), ko: searchIn('ko') };

/** Each page's queries, with `|` between them, must find it among the first `places`. */
function expectFound(lang, places, wanted) {
  const pairs = Object.entries(wanted).flatMap(([page, all]) => all.split('|').map((query) => [query, page]));
  const misses = pairs.filter(([query, page]) => !find[lang](query).slice(0, places).includes(page));
  assert.deepEqual(misses.map(([query]) => `${query}: ${find[lang](query).slice(0, 3)}`), []);
}

test('spaces in Hangul do not matter, and synonyms are known', () => {
  expectFound('ko', 3, {
    'ladder/depth-cap': '시간초과|timeout|프루닝',
    'ladder/puzzle': '사다리조작',
    'ladder/naive': '완전탐색|브루트포스',
    'tetromino/prefix-sums': '누적합',
    'tetromino/bound': '분기한정',
    'your-program': '파이썬',
    judge: '자바|윈도우|런타임에러',
    method: '시간복잡도',
  });
  expectFound('en', 3, { method: 'time complexity|big O', 'paths/memo': 'caching' });
});

test("a problem's number finds its chapter first", () => {
  for (const lang of ['en', 'ko']) {
    expectFound(lang, 1, {
      'ladder/puzzle': '백준 15684|BOJ 15684|백준15684|15684|15684번',
      'tetromino/puzzle': 'boj 14500',
    });
  }
});

test("a term's own chapter comes first, however the term is typed", () => {
  expectFound('en', 1, {
    'paths/symmetry': 'symmetry',
    'ladder/naive': 'bruteforce|what does backtracking mean',
    'paths/look-ahead': '"flood fill"?',
  });
  expectFound('ko', 1, {
    'wrong-cuts': '반례',
    'ladder/naive': '완전탐색|백트래킹이란 무엇인가요|상태공간트리란',
    'ladder/depth-cap': '가지치기|가지치기란|가지치기를 하는 이유',
    'tetromino/dfs': 'DFS가 뭐야',
  });
});

test("beside other words, a problem's name or number stands for its chapters", () => {
  for (const lang of ['en', 'ko']) {
    expectFound(lang, 3, { 'ladder/depth-cap': '사다리조작 시간초과|사다리조작시간초과|15684 TLE' });
    assert.match(find[lang]('백준 15684 파이썬')[0], /^ladder\//);
    assert.match(find[lang]('14500 python')[0], /^tetromino\//);
  }
});

test("a match starts a word, and the teachers' pages come last unless they are named", () => {
  assert.ok(find.en('TLE').includes('ladder/depth-cap'));
  assert.deepEqual(find.en('ttle'), []);
  for (const query of ['nodes', 'bound', 'ladder', 'students']) {
    const forTeachers = find.en(query).map((path) => path.startsWith('teaching/'));
    assert.deepEqual(forTeachers, forTeachers.toSorted(), query);
  }
  expectFound('en', 1, { 'teaching/worksheet': 'worksheet|Worksheets', 'teaching/key': 'worksheet key' });
  expectFound('ko', 1, { 'teaching/worksheet': '활동지|학습지', 'teaching/key': '활동지 정답' });
});
