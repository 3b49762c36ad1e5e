// A stdio MCP server that outlives its input, and takes a while to clean up: node cleaning-server.js LOG_FILE
import { appendFileSync } from 'node:fs';
import './plain-server.js';

const log = (step) => appendFileSync(process.argv[2], `${step}\n`);
setInterval(() => {}, 1000);
process.stdin.on('end', () => log('input closed'));
// A second SIGTERM would end the process at once.
process.once('SIGTERM', () => {
  log('SIGTERM');
  setTimeout(() => (log('cleaned up'), process.exit()), 300);
});
