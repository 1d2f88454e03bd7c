// Copies commands and conversations. A browser's own copy of two trials would mix them and leave out what is folded.

import type { Json } from '../../../base/json.js';
import type { AlignedStep, TrialStep } from '../../alignment.js';
import type { Column } from './conversation.js';
import { byId, fileName, h, OUTCOMES, textOf } from './dom.js';

/** The whole text of the step that a cell shows. */
export const cellTexts = new WeakMap<Element, string>();

export function stepText(step: TrialStep | undefined, { turns }: Column): string {
  if (!step) return '';
  const { attachments = [], retrieved_context = [], state } = turns[step.turn] ?? {};
  const line = (label: string, value?: Json) => (value === undefined ? [] : [`${label}: ${textOf(value)}`]);
  if (step.kind === 'call') {
    const { name, args, result, error } = step.call;
    const call = `${name} ${JSON.stringify(args) ?? ''}`.trimEnd();
    return [...line('Call', call), ...line('Result', result), ...line('Error', error)].join('\n');
  }
  if (step.kind === 'agent') return [...line('Agent', step.text), ...line('State', state)].join('\n');
  const files = attachments.map((file) => `Attached: ${fileName(file)}`);
  return [`User: ${step.text}`, ...files, ...retrieved_context.map((text) => `Retrieved: ${text}`)].join('\n');
}

/** A whole trial: which it is, its conversation, and its scores. */
export function trialText(id: string, column: Column, steps: AlignedStep[]): string {
  const { name, letter, error, scores } = column.trial;
  const verdicts = scores.flatMap(({ evaluator, letter, reason, parts = [] }) => [
    `${evaluator} ${OUTCOMES[letter]}${reason ? `: ${reason}` : ''}`,
    ...parts.map((part) => `- ${part.label} (${OUTCOMES[part.letter]}) ${part.reason ?? ''}`.trimEnd()),
  ]);
  const said = steps.map((step) => stepText(step[column.position], column));
  const paragraphs = [said, [error, ...verdicts]].map((lines) => lines.filter(Boolean).join('\n'));
  return [`${id} · ${name}: ${OUTCOMES[letter]}`, ...paragraphs].filter(Boolean).join('\n\n');
}

function copyOnClick(button: HTMLElement, text: () => string): HTMLElement {
  const label = button.textContent;
  button.ariaLive = 'polite';
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = 'Copied';
    } catch {
      button.textContent = 'The browser refused to copy';
    }
    setTimeout(() => button.replaceChildren(label ?? ''), 2000);
  };
  return button;
}

export const copyButton = (label: string, text: () => string): HTMLElement =>
  copyOnClick(h('button', 'copy', label), text);

export function startClipboard(): void {
  for (const button of document.querySelectorAll<HTMLElement>('.to-run .copy')) {
    copyOnClick(button, () => button.previousElementSibling?.textContent ?? '');
  }
  // A selection stays in the column in which it began.
  addEventListener('pointerdown', ({ target }) => {
    const pane = byId('detail');
    if (pane) pane.dataset.selecting = (target as Element).closest('.trials td')?.className ?? '';
  });
  addEventListener('copy', (event) => {
    const selection = getSelection();
    const start = selection?.anchorNode;
    const column = (start instanceof Element ? start : start?.parentElement)?.closest('.trials td')?.className;
    if (!selection || !column) return;
    const cells = [...document.querySelectorAll(`.trials td.${column}`)].filter((cell) =>
      selection.containsNode(cell, true),
    );
    const texts = cells.flatMap((cell) => cellTexts.get(cell) || []);
    // Within one step, exactly what was selected is copied.
    if (texts.length < 2) return;
    event.clipboardData?.setData('text/plain', texts.join('\n'));
    event.preventDefault();
  });
}
