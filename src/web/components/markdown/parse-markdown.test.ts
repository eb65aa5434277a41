import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseMarkdown } from './parse-markdown.ts';

const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
const textOf = (source) =>
  nodesOf(parseMarkdown(source))
    .map((node) => node.value ?? '')
    .join('');
const elementsOf = (source) => nodesOf(parseMarkdown(source)).filter((node) => node.type === 'element');
const tagsOf = (source) => elementsOf(source).map((node) => node.tagName);

describe('parseMarkdown', () => {
  it.each([
    'src/__tests__/a_b.ts',
    '__init__.py and __main__.py',
    'Override __init__ and self.__dict__',
    'Match src/**/*.ts but not lib/**/*.ts',
    '**/*.test.ts and **/fixtures/**',
    '*.ts, *.{js,jsx} and *.test.*',
    '*_test.go or test_*',
    'app/[id]/_layout_.tsx and _app_.tsx',
    String.raw`tools\win\_x.ps1 on \\host\share\.cache\*`,
    '~/a ~/b',
    'Promise<Result<void>> and Map<string, T[]>',
    'count(*) + count(*) = 2*3*4',
    'handlers[name](event) and hooks[0]()',
    'setup.py and README.md',
    '[id]: https-only',
    '<script>alert(1)</script> <!-- hidden --> &lt;',
    '[click](javascript:alert(1)) ![x](data:image/png;base64,AAAA) [y](//example.com)',
  ])('shows %s to the letter', (source) => {
    expect(textOf(source)).toBe(source);
    expect(tagsOf(source)).toEqual(['p']);
  });

  it.each([
    ['**bold**', 'strong'],
    ['__bold words__', 'strong'],
    ['**src/__tests__/a_b.ts**.', 'strong'],
    ['**Note:** read this', 'strong'],
    ['_emphasis_, in src/_a_/b.ts', 'em'],
    ['(*emphasis*)', 'em'],
    ['~~gone~~', 's'],
    ['`a_b`', 'code'],
    ['one\ntwo', 'br'],
    ['https://example.com/__a__/b', 'a'],
  ])('formats %j', (source, tag) => {
    expect(tagsOf(source)).toEqual(['p', tag]);
  });

  it('turns an image into a link, and never nests links', () => {
    expect(elementsOf('![chart](https://example.com/a.png)')[1]).toMatchObject({
      tagName: 'a',
      properties: { href: 'https://example.com/a.png' },
    });
    expect(tagsOf('[![build](https://example.com/a.svg)](https://example.com)')).toEqual(['p', 'a']);
  });

  it.each([
    ['quotes', '>'.repeat(256_000)],
    ['lists', `${'- '.repeat(128_000)}x`],
    ['emphasis', `${'*'.repeat(100_000)}a${'*'.repeat(100_000)}`],
    ['items', '- a\n'.repeat(64_000)],
  ])('gives up on a flood of %s', (_, source) => {
    expect(parseMarkdown(source)).toBeNull();
  });

  it('yields no image, handler or unsafe link for any mix of syntax', () => {
    const pieces = [
      '[',
      '](',
      ')',
      '![',
      '<',
      '>',
      'javascript:',
      'https://a.b',
      '*',
      '_',
      '`',
      '\n',
      ' ',
      'img',
    ];
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 20 }), (parts) => {
        for (const { tagName, properties } of elementsOf(parts.join(''))) {
          expect(tagName).not.toBe('img');
          if (tagName === 'a') expect(properties.href).toMatch(/^https:\/\//);
        }
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});
