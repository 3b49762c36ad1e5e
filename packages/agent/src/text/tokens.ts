import { estimateTokenCount } from 'tokenx';

/** Base64, hashes and ids mix digits into letters. Taken for words, they would count at a quarter of their cost. */
const OPTIONS = {
  languageConfigs: [{ pattern: /^(?=[\da-z]{8,}$)(?:\d+[a-z]|[a-z]+\d)/i, averageCharsPerToken: 1.6 }],
};

/** About how many tokens a model reads. It depends on nothing but the text. */
export function estimateTokens(text: string): number {
  return estimateTokenCount(text, OPTIONS);
}

const SAMPLES = 8;
const SAMPLE_CHARS = 1000;

/** The same in a bounded time, from pieces that are spread evenly over a long text. */
export function sampleTokens(text: string): number {
  const share = text.length / (SAMPLES * SAMPLE_CHARS);
  if (share <= 1) return estimateTokens(text);
  const starts = Array.from({ length: SAMPLES }, (_, index) => Math.floor(index * SAMPLE_CHARS * share));
  const sampled = starts.reduce((sum, at) => sum + estimateTokens(text.slice(at, at + SAMPLE_CHARS)), 0);
  return Math.round(sampled * share);
}
