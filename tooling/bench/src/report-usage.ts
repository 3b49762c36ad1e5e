// Preloaded into a process with `--import`. On SIGUSR2, writes the process's CPU time and resident memory to stderr.
process.on('SIGUSR2', () => {
  const { user, system } = process.cpuUsage();
  const usage = { ms: (user + system) / 1000, bytes: process.memoryUsage.rss() };
  process.stderr.write(`usage ${JSON.stringify(usage)}\n`);
});
