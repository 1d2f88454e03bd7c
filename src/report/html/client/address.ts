// What the reader has chosen, as it is kept after the `#` of the page's address.

/** These have to hold for one and the same trial. */
export const TRIAL_FILTERS = ['tool', 'outcome', 'side', 'evaluator'] as const;
/** `in` is the suite that the list is limited to, and `category` is a list with commas. */
export const FILTERS = ['q', 'category', 'must-pass', 'cause', 'in', 'group', ...TRIAL_FILTERS] as const;
/** `left` and `right` are the keys of the two trials that are shown, and a phone has room for the one in `show`. */
const KEYS = ['suite', 'scenario', 'left', 'right', 'show', ...FILTERS] as const;

export type Address = Partial<Record<(typeof KEYS)[number], string>>;

export function readAddress(hash = location.hash): Address {
  const parameters = new URLSearchParams(hash.slice(1));
  return Object.fromEntries(KEYS.map((key) => [key, parameters.get(key)]).filter(([, value]) => value));
}

export function hrefOf(address: Address): string {
  return `#${new URLSearchParams(KEYS.flatMap((key) => (address[key] ? [[key, address[key]]] : [])))}`;
}

/** Steps that come in bursts. The Back button undoes a whole burst, and never the choice that came before it. */
export type Burst = 'typing' | 'held key' | 'trials';

export function navigate(address: Address, burst?: Burst): void {
  const href = hrefOf(address);
  if (href === (location.hash || '#')) return;
  history[burst && history.state?.burst === burst ? 'replaceState' : 'pushState']({ burst }, '', href);
}
