import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { packetJsonSchema } from './packet-schema.ts';
import { ENGLISH, fixture } from './testing/packets.ts';

const published = z.fromJSONSchema(JSON.parse(JSON.stringify(packetJsonSchema())));
const faults = (text) => published.safeParse(parse(text)).error?.issues.map((issue) => issue.path[0]);

test('the complete English packet is valid, and each of its keys is described', () => {
  expect(faults(ENGLISH)).toBeUndefined();
  expect(Object.keys(packetJsonSchema().properties)).toEqual(
    expect.arrayContaining(Object.keys(parse(ENGLISH))),
  );
});

test('refuses what the reader does not trust', () => {
  expect(faults(fixture('38-packet-unknown-version.json'))).toEqual(['version']);
  expect(faults(fixture('39-packet-no-next-step.yaml'))).toEqual(['next_steps']);
  expect(faults(ENGLISH.replace('09:30:00Z', '09:30:00'))).toContain('deadline');
});
