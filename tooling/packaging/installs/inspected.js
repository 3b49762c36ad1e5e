// Starts the installed af inspect, and prints the status of its page, of the page's script and of its data.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

const server = spawn('node_modules/.bin/af', ['inspect', '--store', 'inspected'], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
try {
  const [url] = /http\S+/.exec(await once(server.stdout, 'data'));
  const [, script] = /src="(.+?)"/.exec(await (await fetch(url)).text());
  for (const path of ['', script, 'api/overview']) console.log((await fetch(new URL(path, url))).status);
} finally {
  server.kill();
}
