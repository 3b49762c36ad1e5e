import type { JSONSchema7 } from 'ai';

export function allows(type: 'string' | 'null', property: JSONSchema7 | boolean = false): boolean {
  if (typeof property === 'boolean') return false;
  return [property.type].flat().includes(type) || (property.anyOf ?? []).some((one) => allows(type, one));
}

/** Lets each wanted argument be `null` if the tool's own schema does, and spells that union as the tool did. */
export function withNullAllowed(offered: JSONSchema7, own: JSONSchema7, wanted: string[]): JSONSchema7 {
  const properties = { ...offered.properties };
  for (const name of wanted.filter((argument) => allows('null', own.properties?.[argument]))) {
    const ref = properties[name] as JSONSchema7;
    const isAnyOf = 'anyOf' in (own.properties![name] as JSONSchema7);
    properties[name] = isAnyOf ? { anyOf: [ref, { type: 'null' }] } : { ...ref, type: ['string', 'null'] };
  }
  return { ...offered, properties };
}
