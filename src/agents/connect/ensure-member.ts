import type { Client } from '../../client/client.ts';
import { ApiError } from '../../client/request.ts';
import { runtimeName } from '../../domain/member.ts';
import type { Member } from '../../domain/schemas/member.ts';
import { ConnectError } from './connect-error.ts';

/** Adds the agent unless the board has it. The client must act as a person. */
export async function ensureMember(
  client: Client,
  handle: string,
  runtime: string,
): Promise<{ member: Member; added: boolean }> {
  const member = await client.getMember(handle).catch((error) => {
    if (!(error instanceof ApiError && error.problem.status === 404)) throw error;
  });
  if (!member) {
    const name = handle === runtime ? runtimeName(runtime) : undefined;
    return { member: await client.addMember({ handle, kind: 'agent', runtime, name }), added: true };
  }
  const objection = objectionTo(member, runtime);
  if (objection) throw new ConnectError(`${handle} ${objection}. Name another agent with --as.`);
  return { member: member.runtime ? member : await client.editMember(handle, { runtime }), added: false };
}

function objectionTo(member: Member, runtime: string): string | undefined {
  if (member.kind === 'person') return "is a person, and an agent's words must not be filed as theirs";
  if (member.retired) return 'is retired';
  return member.runtime && member.runtime !== runtime ? `runs on ${runtimeName(member.runtime)}` : undefined;
}
