import { parseArgs } from 'node:util';
import { InputError } from '../base/error.js';
import { didYouMean } from '../base/nearest.js';
import type { Command } from './command.js';

/** Splits a command's words into its arguments and flags, refusing what it does not take. */
export function parseArguments(name: string, command: Command, words: string[]) {
  const seeHelp = `See \`thrice ${name} --help\`.`;
  const refuse = (message: string, remedy = seeHelp) => new InputError({ message, remedy });
  const options = Object.fromEntries(
    Object.entries(command.flags).map(([flag, { value, repeatable = false }]) => [
      flag,
      { type: value ? 'string' : 'boolean', multiple: repeatable } as const,
    ]),
  );
  const { values, positionals, tokens } = parseArgs({ args: words, options, strict: false, tokens: true });

  const seen = new Set<string>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const flag = Object.hasOwn(command.flags, token.name) ? command.flags[token.name] : undefined;
    const shown = `\`${token.rawName}\``;
    if (!flag) {
      const known = Object.keys(command.flags).map((other) => `--${other}`);
      throw refuse(`Unknown flag ${shown}.`, didYouMean(token.rawName, known));
    }
    const lacksValue = token.value === undefined || (!token.inlineValue && token.value.startsWith('--'));
    if (flag.value && lacksValue) throw refuse(`${shown} needs a value: ${flag.value}.`);
    if (!flag.value && token.inlineValue) throw refuse(`${shown} takes no value.`);
    if (flag.value && !flag.repeatable && seen.has(token.name)) throw refuse(`${shown} is given twice.`);
    seen.add(token.name);
  }

  const [fewest, most] = command.arity;
  if (positionals.length < fewest || positionals.length > most) {
    const fault = positionals.length < fewest ? 'Too few' : 'Too many';
    throw refuse(`${fault} arguments.`, `Usage: \`${`thrice ${name} ${command.usage}`.trim()}\`.`);
  }
  return { args: positionals, flags: values as Parameters<Command['run']>[1] };
}
