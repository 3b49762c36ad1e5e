import { createInterface } from 'node:readline';

/** Asks a question on the terminal. Only "y" or "yes" agrees. */
export async function confirm(question: string): Promise<boolean> {
  const lines = createInterface({
    input: process.stdin,
    output: process.stdout,
    prompt: `${question} [y/N] `,
  });
  lines.prompt();
  try {
    for await (const line of lines) return /^y(es)?$/i.test(line.trim());
    return false;
  } finally {
    lines.close();
  }
}
