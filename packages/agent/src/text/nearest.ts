const MAX_NEAREST = 3;

/** The few names that share the most pairs of letters with this one, whatever their case and separators. */
export function nearestNames(asked: string, names: readonly string[]): string[] {
  const wanted = pairsIn(asked);
  const likeness = (name: string): number => {
    const pairs = pairsIn(name);
    return [...pairs].filter((pair) => wanted.has(pair)).length / (pairs.size + wanted.size + 1);
  };
  return names.toSorted((a, b) => likeness(b) - likeness(a)).slice(0, MAX_NEAREST);
}

function pairsIn(name: string): Set<string> {
  const letters = name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  return new Set(Array.from(letters.slice(1), (_, at) => letters.slice(at, at + 2)));
}
