import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { api } from '../../lib/api.ts';
import { t } from '../../lib/text/t.ts';
import { toast } from '../../lib/toast.ts';
import { useWrite } from '../../lib/use-write.ts';

export function SampleMark(): ReactNode {
  const text = t.board.sample;
  const removal = useWrite({ run: () => api.removeSample(), onSuccess: () => toast(text.removed) });
  return (
    <>
      <Badge tone="accent" icon={FlaskConical}>
        {text.mark}
      </Badge>
      <Button
        variant="ghost"
        size="sm"
        title={text.removeHint}
        disabled={removal.isPending}
        onClick={() => removal.mutate()}
      >
        {text.remove}
      </Button>
    </>
  );
}
