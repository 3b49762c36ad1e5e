import { expect, test } from 'vitest';
import { runExample } from './run-example.js';

test('the person picks, approves, and gets the room', async () => {
  expect(await runExample('pause')).toEqual([
    'Which room? Room 42',
    'Book Room 42? true',
    'Room 42 is booked.',
  ]);
});
