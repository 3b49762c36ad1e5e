import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** `{ executablePath }`, or `{ missing }`, which says how to get one. */
export function findChromium() {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = [process.env.AF_CHROMIUM, ...onPath].find((path) => path && existsSync(path));
  if (executablePath) return { executablePath };
  return { missing: 'Install Chromium (apt-get install chromium), or set AF_CHROMIUM to its path.' };
}
