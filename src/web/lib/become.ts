import type { Member } from '../../domain/schemas/member.ts';
import { chooseActor } from './actor.ts';
import { refresh } from './refresh.ts';
import { t } from './text/t.ts';
import { toast } from './toast.ts';

export function become(person: Member): void {
  chooseActor(person.handle);
  // Some answers depend on who asks.
  void refresh();
  toast(t.members.nowYouAre(person.name));
}
