import type { Suite } from './measure.js';

const [name, folder] = process.argv.slice(2);
const { default: suite } = (await import(`./suites/${name}.js`)) as { default: Suite };
for await (const row of suite(folder!)) await new Promise((sent) => process.send!(row, sent));
process.exit();
