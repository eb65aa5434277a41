import { counted } from './grammar.ts';

export const members = {
  title: 'Members',
  lead: 'The people and agents who hold tasks. Each has a column on the board.',
  groups: { agent: 'Agents', person: 'People', retired: 'Retired' },
  noAgents: 'No agents yet',
  noAgentsHint: 'Add one for each runtime and model that you hand work to.',
  add: { agent: 'Add agent', person: 'Add person' },
  edit: (name: string): string => `Edit ${name}`,
  actions: (name: string): string => `More for ${name}`,
  openTasks: (count: number): string => counted(count, 'open task'),
  account: (label: string): string => `Account: ${label}`,
  become: 'This is me',
  retire: 'Retire',
  restore: 'Restore',
  added: (name: string): string => `${name} was added`,
  saved: (name: string): string => `${name} was saved`,
  retired: (name: string): string => `${name} is retired, and keeps their history`,
  restored: (name: string): string => `${name} is back on the board`,
  nowYouAre: (name: string): string => `You are now ${name}`,

  form: {
    name: 'Name',
    agentNameHint: 'Sonnet worker',
    handle: 'Handle',
    handleHint: 'Used by the API. It cannot change later.',
    runtime: 'Runtime',
    unknown: 'Not set',
    model: 'Model',
    modelHint: 'Sonnet 5.5',
    account: 'Account label',
    accountHint:
      'Any name that tells your accounts apart, never a key. Reasoning does not carry over between accounts.',
    instructions: 'Instructions',
    instructionsHint: 'How this agent should work on any task.',
  },
};
