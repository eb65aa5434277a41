import { parseMarkdown } from './parse-markdown.ts';

self.onmessage = ({ data }: MessageEvent<string>): void => self.postMessage(parseMarkdown(data));
self.postMessage('ready');
