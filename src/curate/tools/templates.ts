export type ToolName = 'generate' | 'modify' | 'augment' | 'review';

/** An instruction, with the settings that suit it. Flags override them. */
interface Template {
  instruction: string;
  /** The fields that the model writes. */
  field?: string[];
  /** The fields that it reads. */
  from?: string[];
  scale?: string;
}

export const TEMPLATES: Record<ToolName, Record<string, Template>> = {
  generate: {
    expected: {
      field: ['expected'],
      from: ['input'],
      instruction:
        'Write the facts that a right answer to the input must contain, as briefly as you can and with no greeting.',
    },
    'expected-from-context': {
      field: ['expected'],
      from: ['input', 'reference_context'],
      instruction:
        'Write the facts that a right answer to the input must contain, as briefly as you can and with no greeting. ' +
        'Take them from the reference material alone.',
    },
    question: {
      field: ['input'],
      from: ['reference_context'],
      instruction:
        'Write one question that a real user might ask and that the reference material answers in full. ' +
        'It must make sense to someone who has not seen the material.',
    },
    assertions: {
      field: ['assertions'],
      from: ['input', 'expected'],
      instruction:
        'Write one to four statements that are true of any right reply and false of a wrong one. ' +
        'Each tests one thing, can be checked by reading the conversation, and rests on the expected answer.',
    },
    topic: {
      field: ['topic'],
      from: ['input'],
      instruction: 'Name the situation that the input is about, in one to three lower-case words.',
    },
  },
  modify: {
    proofread: { instruction: 'Correct spelling, grammar and punctuation. Change nothing else.' },
    shorten: { instruction: 'Make it as short as you can while keeping every fact, name and number.' },
    formal: { instruction: 'Rewrite it in a formal tone, keeping every fact, name and number.' },
    casual: { instruction: 'Rewrite it as someone would type it in a chat, keeping every fact, name and number.' },
  },
  augment: {
    paraphrase: {
      field: ['input'],
      instruction: 'Say the same thing as another user would. Keep every name and number, so that the answer stays.',
    },
    typos: {
      field: ['input'],
      instruction:
        'Type the same message in a hurry, with slips, missing capitals and abbreviations. ' +
        'Keep every name and number, so that the answer stays.',
    },
    details: {
      field: ['input', 'expected'],
      instruction:
        'Keep the situation, and change one detail such as a name, an amount or a time. ' +
        'Change the expected answer to match.',
    },
  },
  review: {
    clarity: {
      from: ['input'],
      scale: '1-5',
      instruction: 'Rate how sure a competent reader can be of what the input asks for. The top score is fully sure.',
    },
    fluency: {
      from: ['input'],
      scale: 'high/medium/low',
      instruction: 'Rate how grammatical the input is, and how much it reads like something that a person wrote.',
    },
    answers: {
      from: ['input', 'expected'],
      scale: 'pass/fail',
      instruction: 'Decide whether the expected answer is a direct and complete answer to the input.',
    },
    grounded: {
      from: ['expected', 'reference_context'],
      scale: 'pass/fail',
      instruction: 'Decide whether the reference material supports every fact in the expected answer.',
    },
  },
};
