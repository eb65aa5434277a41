import { type Route, writing } from '../http/route.ts';
import { addSample } from './add-sample.ts';
import { removeSample } from './remove-sample.ts';

export const sampleRoutes: Route[] = [
  writing({ method: 'post', path: '/sample', status: 201 }, (write) =>
    addSample(write).then(() => ({ ok: true })),
  ),
  writing({ method: 'delete', path: '/sample' }, (write) => removeSample(write).then(() => ({ ok: true }))),
];
