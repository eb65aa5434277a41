import { openStream, RETRY_MS, SILENCE_MS, type Signal, type Stream } from './stream.ts';

const NAME = 'tasuki:events';

/**
 * One stream for all tabs, as a browser allows only six connections to a server. The tab that holds the
 * lock listens and passes on what it hears; when it closes, the lock goes to the next.
 */
export function shareStream(receive: (signal: Signal) => void): void {
  // Locks exist only on localhost and over HTTPS.
  if (!navigator.locks) {
    openStream(receive);
    return;
  }

  const channel = new BroadcastChannel(NAME);
  let stream: Stream | undefined;
  let queued: AbortController | undefined;
  let last = { at: Date.now(), lost: false };

  function lead(): Promise<never> {
    stream = openStream((signal) => {
      channel.postMessage(signal);
      receive(signal);
    });
    return new Promise(() => {});
  }

  function seekLock(steal: boolean): void {
    queued?.abort();
    const request = new AbortController();
    queued = request;
    navigator.locks.request(NAME, steal ? { steal } : { signal: request.signal }, lead).catch(() => {
      if (request.signal.aborted) return;
      if (!stream) {
        // The browser refuses locks here, as it does when site data is blocked.
        stream = openStream(receive);
        return;
      }
      stream.close();
      stream = undefined;
      last = { at: Date.now(), lost: false };
      seekLock(false);
    });
  }

  channel.onmessage = ({ data }: MessageEvent<Signal | 'report'>) => {
    if (data === 'report') return stream?.report();
    last = { at: Date.now(), lost: data.type === 'lost' };
    receive(data);
  };

  // The leader may be a hidden tab, whose timers crawl, or which a phone has put to sleep.
  setInterval(() => {
    if (stream || document.hidden) return;
    if (Date.now() - last.at > SILENCE_MS) seekLock(true);
    else if (last.lost) channel.postMessage('report');
  }, RETRY_MS);

  seekLock(false);
  channel.postMessage('report');
}
