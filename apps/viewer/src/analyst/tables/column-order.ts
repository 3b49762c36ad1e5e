/** An object lists a key such as `2024` first, so the order of a list's columns has to come from the file's text. */
import { keysOfFirstObject } from '@af/agent/internal/json';
import type { List } from './lists.js';

/** The names of a list's columns, in the file's order. */
export type HeaderOf = (list: List) => readonly string[];

/** @param text The workbook's, which has `# NAME` above each sheet and ` | ` between cells. */
export function headersInWorkbook(text: string): HeaderOf {
  return ({ name, records }) => {
    const lines = text.split('\n');
    const start = lines.findIndex((line) => [`# ${name}`, `# ${name} [hidden sheet]`].includes(line));
    const years = Object.keys(records[0]!).filter(isInteger);
    const rows = lines.slice(start + 1).map((line) => line.split(' | '));
    return (
      rows.find((cells) => cells.length > years.length && years.every((year) => cells.includes(year))) ?? []
    );
  };
}

export function headersInJson(text: string): HeaderOf {
  return ({ name }) => {
    const key = JSON.stringify(name.split('.').at(-1));
    const starts = text.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:\s*\[)?/g);
    for (const { 1: string, 2: opensList, index } of starts)
      if (opensList && string === key) return keysOfFirstObject(text.slice(index));
    return [];
  };
}

/** The list as JSON, with its columns in the file's order. A column that the header lacks goes last. */
export function listJson(list: List, headerOf: HeaderOf): string {
  const { records } = list;
  if (!Object.keys(records[0]!).some(isInteger)) return JSON.stringify(records);
  const header = headerOf(list);
  const ownKeys = (record: object): string[] => [
    ...new Set([...header.filter((name) => Object.hasOwn(record, name)), ...Object.keys(record)]),
  ];
  return JSON.stringify(records.map((record) => new Proxy(record, { ownKeys })));
}

function isInteger(name: string): boolean {
  return /^\d+$/.test(name);
}
