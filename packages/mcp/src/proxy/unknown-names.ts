import { nearestNames } from '@af/agent/internal';

/**
 * A warning for each name that matches no tool.
 *
 * @param purpose What the names are listed for, such as `to take no refs`.
 */
export function unknownNameWarnings(
  names: readonly string[] | undefined,
  purpose: string,
  known: readonly string[],
): string[] {
  return (names ?? [])
    .filter((name) => !known.includes(name))
    .map((name) => {
      const nearest = nearestNames(name, [...new Set(known)]).join(', ');
      const advice = nearest ? `The nearest names are: ${nearest}.` : 'Check its spelling.';
      return `"${name}" is ${purpose}, but no tool here has that name. ${advice}`;
    });
}
