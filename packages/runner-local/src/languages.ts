export interface Language {
  readonly name: string;
  readonly command: string;
  readonly args: readonly string[];
  readonly fileName: string;
}

export const LANGUAGES = {
  python: {
    name: 'Python',
    command: process.platform === 'win32' ? 'python' : 'python3',
    // Unbuffered, so that what a killed program printed is not lost.
    args: ['-u', '-X', 'utf8'],
    fileName: 'main.py',
  },
  javascript: {
    name: 'JavaScript on Node.js',
    command: process.execPath,
    args: ['--no-warnings'],
    // With no type given, Node takes the program for CommonJS or for an ES module by its syntax.
    fileName: 'main.js',
  },
} satisfies Record<string, Language>;
