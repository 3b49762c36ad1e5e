import { onPath } from './programs.js';

/** `{ executablePath }`, or `{ missing }`, which says how to get one. */
export function findChromium() {
  const executablePath =
    process.env.AF_CHROMIUM || ['chromium', 'chromium-browser', 'google-chrome'].map(onPath).find(Boolean);
  if (executablePath) return { executablePath };
  return { missing: 'Install Chromium (apt-get install chromium), or set AF_CHROMIUM to its path.' };
}
