/** Tells data from the notes, transcripts and logs that are valid YAML by chance. */
import { isCollection, isMap, isScalar, parseAllDocuments, visit } from 'yaml';

/** Every scalar stays a string, and a repeated key is no error. */
export const AS_WRITTEN = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false } as const;

const MIN_KEYS = 3;
const SENTENCE = /^\S+( +\S+){3}|\p{L}[.!?]$|[。！？]/u;

/**
 * Data has keys that are single words and seldom repeat, and values that are mostly not sentences. People start the
 * labels of their notes with capitals, so such keys count only if they nest deeply.
 *
 * @param sample The start of a text. It may end anywhere, so errors are not counted.
 */
export function looksLikeData(sample: string): boolean {
  const count = { keys: 0, oddKeys: 0, capitalised: 0, values: 0, sentences: 0, depth: 0 };
  // Many tools answer in lines of `name: value`, which code expects as text.
  let isNested = false;
  for (const document of parseAllDocuments(sample, AS_WRITTEN)) {
    visit(document, {
      Map(_place, { items }, path) {
        const keys = items.map(({ key }) => (isScalar(key) ? String(key.value) : ' '));
        isNested ||= path.some(isCollection) || items.some(({ value }) => isCollection(value));
        count.keys += keys.length;
        count.oddKeys += keys.filter((key) => /\s/.test(key)).length + keys.length - new Set(keys).size;
        count.capitalised += keys.filter((key) => /^\p{Lu}/u.test(key)).length;
        count.depth = Math.max(count.depth, path.filter(isMap).length + 1);
      },
      Scalar(place, { type, value }) {
        if (place === 'key') return;
        count.values++;
        if (type === 'PLAIN' && SENTENCE.test(String(value))) count.sentences++;
      },
    });
  }
  const { keys, oddKeys, capitalised, values, sentences, depth } = count;
  const mayBeNotes = capitalised > keys / 2 && depth < 3;
  return (
    isNested &&
    keys >= MIN_KEYS &&
    oddKeys <= keys / 5 &&
    !mayBeNotes &&
    sentences <= values * (depth < 3 ? 0.5 : 0.7)
  );
}
