import { expect, test } from 'vitest';
import { parseHtml } from '../src/parsers/html.js';
import { read } from './support.js';

test.each([
  ['superscripts', '9<sup>50</sup> 10<sup>2</sup>5 a<sup>[1]</sup>b', '9^50 10^(2)5 a^[1]b'],
  ['subscripts', 'H<sub>2</sub>O log<sub>2</sub>8 101<sub>2</sub>', 'H2O log_(2)8 101_2'],
  ['text that a style raises', '<style>.c{vertical-align:super}</style>9<span class=c>50</span>', '9^50'],
  ['the hidden attribute', '9<span hidden>5<b>0</b></span>', '9[hidden: 50]'],
  [
    'an inline style',
    '9<i style="color:red; DISPLAY: none !important">5</i> <i style="opacity:0">0</i>',
    '9[hidden: 5] [hidden: 0]',
  ],
  [
    'each line of a hidden block',
    '<div style="visibility:hidden"><p>a<p>b</div>c',
    '[hidden: a]\n[hidden: b]\nc',
  ],
  [
    'the rule that wins',
    `<style>main .tab.on{display:block} .tab{display:none} @media print{.on{display:none!important}} .on::after{display:none}</style>
     <main><p class="tab on">a<p class=tab>b<p class=tab style="display:block">c</main>`,
    'a\n[hidden: b]\nc',
  ],
  ['boxes side by side', '<span style="display:inline-block">9</span>50<button>1</button>', '9 50 1'],
  ['links side by side', '<a href=#a>1</a><a href=#b>2</a>', '1 2'],
  ['text that a style strikes', '<span style="text-decoration:line-through">99</span>79', '~~99~~79'],
  ['struck blocks', '<del><p>a<p>b</p></del>', '~~a~~\n~~b~~'],
  [
    'a filled form',
    `<input name=qty value=3><input type=checkbox checked>Gift<input type=radio>Post<input type=hidden value=token>
     <input type=password value=secret><textarea name=note></textarea>`,
    '[field qty: 3] ☒ Gift ☐ Post [field: •••] [field note, empty]',
  ],
  [
    'a choice',
    '<select name=size><option>S<option selected>M<option>L</select>',
    '[field size: M] [not selected: S; L]',
  ],
  [
    'numbered lists',
    '<ol type=a start=26><li>x<li>y</ol><ol reversed type=I><li>x<li>y</ol><ol><li value=7>x<li>y</ol>',
    'z. x\naa. y\nII. x\nI. y\n7. x\n8. y',
  ],
  ['a heading that is an item', '<ol start=4><li><h2>Fees</h2></ol>', '## 4. Fees'],
  [
    'MathML',
    '<math><semantics><mrow><mn>3</mn><mfrac><mn>1</mn><mn>2</mn></mfrac><msup><mn>9</mn><mn>50</mn></msup></mrow><annotation>x</annotation></semantics></math>',
    '[equation: 3 1/2 9^50]',
  ],
  [
    'pictures and frames',
    '<img alt=Yes><img alt=""><img src=a.png><svg><text>42</text></svg><svg></svg><iframe src=/prices></iframe>',
    '[image: Yes] [image, not read] [image: 42] [embedded page /prices, not read]',
  ],
  ['a symbol font', '<font face=Wingdings>ü</font> <span style="font-family:Symbol">m</span>g', '✓ μg'],
  ['tags that are never closed', `${'<font>'.repeat(12_000)}deep`, 'deep'],
])('%s', (_, html, text) => {
  expect(parseHtml(html).text).toBe(text);
});

test('digits that a style sheet elsewhere may set apart have a note', () => {
  expect(parseHtml('<b class=whole>9</b><b class=cents>50</b>').notes).toEqual([
    expect.stringContaining('9 and 50'),
  ]);
  expect(parseHtml('<b>9</b>50 <p class=a>1<p class=b>2').notes).toEqual([]);
});

test('a page of no stated type is read in its own charset', async () => {
  const page = Buffer.from('<html><meta charset="windows-1252"><p>5 \x80', 'latin1');
  expect(await read(page)).toMatchObject({ text: '5 €', notes: [] });
});
