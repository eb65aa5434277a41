import type { Root } from 'hast';

/** The part of a Worker that the queue uses. It says "ready" once, then answers each text with its tree. */
export type Parser = Pick<Worker, 'postMessage' | 'terminate' | 'onmessage' | 'onerror'>;

interface Job {
  text: string;
  resolve: (tree: Root | null) => void;
}

/** Parses one text at a time. One that overruns or throws gets null, and the rest get a fresh worker. */
export function parseQueue(start: () => Parser, deadlineMs: number): (text: string) => Promise<Root | null> {
  const waiting: Job[] = [];
  let parser: Parser | undefined;
  let ready = false;
  let running: Job | undefined;
  let deadline: ReturnType<typeof setTimeout> | undefined;

  function advance(): void {
    if (running || waiting.length === 0) return;
    parser ??= listenTo(start());
    // The clock starts once the worker has loaded, so that a slow network is not blamed on a text.
    if (!ready) return;
    // Shortest first: a slow text then delays nothing but longer ones.
    running = waiting.sort((a, b) => a.text.length - b.text.length).shift();
    deadline = setTimeout(abandon, deadlineMs);
    parser.postMessage(running?.text);
  }

  function listenTo(started: Parser): Parser {
    started.onerror = abandon;
    started.onmessage = ({ data }: MessageEvent<Root | null | 'ready'>): void => {
      if (data === 'ready') ready = true;
      finish(data === 'ready' ? null : data);
    };
    return started;
  }

  function abandon(): void {
    if (parser) parser.onmessage = null;
    parser?.terminate();
    parser = undefined;
    if (!ready) for (const job of waiting.splice(0)) job.resolve(null);
    ready = false;
    finish(null);
  }

  function finish(tree: Root | null): void {
    clearTimeout(deadline);
    running?.resolve(tree);
    running = undefined;
    advance();
  }

  return (text) =>
    new Promise((resolve) => {
      waiting.push({ text, resolve });
      advance();
    });
}
